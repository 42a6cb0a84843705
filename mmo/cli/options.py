"""The options that several commands share."""

from collections.abc import Collection
from pathlib import Path
from typing import Annotated

import typer

from mmo.cli.terminal import check_output
from mmo.content import Recipe
from mmo.content.faults import did_you_mean, printable

Mods = Annotated[
    list[Path] | None, typer.Option("--mod", metavar="DIR", help="Merge a mod over the content. Repeatable.")
]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="PATH=VALUE", help="Change one value. Repeatable.")
]
AllowCode = Annotated[
    bool, typer.Option("--allow-code", help="Accept mods that bring Python. It can do all that you can.")
]
Seed = Annotated[int, typer.Option(help="The same seed gives the same run.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document and nothing else.")]


def recipe_from(mods: list[Path] | None, settings: list[str] | None, allow_code: bool = False) -> Recipe:
    recipe = Recipe.of(mods or (), allow_code=allow_code)
    for setting in settings or ():
        path, equals, value = setting.partition("=")
        if not equals:
            raise typer.BadParameter(f"write PATH=VALUE, not `{printable(setting)}`", param_hint="--set")
        recipe = recipe.setting_from_yaml(path, value)
    return recipe


def one_of(name: str, known: Collection[str], what: str) -> str:
    """Wrong usage, with a hint, unless `name` is known."""
    if name not in known:
        raise typer.BadParameter(printable(f"there is no {what} `{name}`{did_you_mean(name, known)}"))
    return name


def a_replay_to_write(file: Path | None) -> Path | None:
    if file:
        from mmo.replay.file import MARK

        check_output(file, MARK, "replay")
    return file
