from operator import methodcaller
from pathlib import Path
from typing import Annotated

import typer

from mmo.cli.options import AllowCode, Mods, Settings, a_replay_to_write, one_of, recipe_from
from mmo.cli.window import Quality, Screenshot, Seconds, run_window
from mmo.collector import lasting


def play(
    role: Annotated[str | None, typer.Option(help="Start in this role instead of the saved one.")] = None,
    quality: Quality = None,
    autoplay: Annotated[bool, typer.Option("--autoplay", help="Watch a bot play.")] = False,
    seconds: Seconds = None,
    screenshot: Screenshot = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same world.")] = None,
    record: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", dir_okay=False, callback=a_replay_to_write, help="Save the game as a replay."
        ),
    ] = None,
    mods: Mods = None,
    settings: Settings = None,
    allow_code: AllowCode = False,
) -> None:
    """Open the game."""
    recipe = recipe_from(mods, settings, allow_code)
    with lasting():
        content = recipe.first_edition.content
    if role is not None:
        one_of(role, content.roles, "role")
    start = methodcaller("play" if autoplay or seconds is not None else "show_title")
    run_window(
        recipe,
        content,
        start,
        quality,
        seconds,
        screenshot,
        role=role,
        seed=seed,
        autoplay=autoplay,
        record=record,
    )
