"""YAML files in, validated and frozen definitions out."""

from collections.abc import Iterable, Mapping
from os import PathLike

from mmo.content.faults import ContentError
from mmo.content.models.content import Content
from mmo.content.recipe import Recipe

__all__ = ["Content", "ContentError", "Recipe", "load"]


def load(mods: Iterable[str | PathLike[str]] = (), overrides: Mapping[str, object] | None = None) -> Content:
    """The shipped content with these mods and settings merged over it."""
    return Recipe.of(mods, overrides).load().content
