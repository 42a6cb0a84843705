"""Hearthgate. `Game` runs it headless."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mmo.collector import uncollected

if TYPE_CHECKING:
    from mmo.content import ContentError
    from mmo.game import Game

__all__ = ["ContentError", "Game"]


def __getattr__(name: str) -> Any:
    """Imports on first use, so that a command loads only what it runs."""
    if name not in __all__:
        raise AttributeError(f"module 'mmo' has no attribute {name!r}")
    with uncollected():
        return getattr(import_module("mmo.game" if name == "Game" else "mmo.content"), name)
