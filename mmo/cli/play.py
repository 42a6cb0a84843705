import math
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from mmo.cli.options import Mods, Settings, one_of, recipe_from
from mmo.content.faults import printable

_PICTURES = (".png", ".jpg", ".jpeg", ".bmp", ".webp")


class QualityName(StrEnum):
    low = "low"
    medium = "medium"
    high = "high"


def play(
    role: Annotated[str | None, typer.Option(help="Start in this role instead of the saved one.")] = None,
    quality: Annotated[QualityName | None, typer.Option(help="Override the setting for this run.")] = None,
    autoplay: Annotated[bool, typer.Option("--autoplay", help="Watch a bot play.")] = False,
    seconds: Annotated[
        float | None, typer.Option(min=0, metavar="N", help="Start in the world and quit after N seconds.")
    ] = None,
    screenshot: Annotated[
        Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Save the last frame.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same world.")] = None,
    mods: Mods = None,
    settings: Settings = None,
) -> None:
    """Open the game."""
    content = recipe_from(mods, settings).load().content
    if role is not None:
        one_of(role, content.roles, "role")
    if seconds is not None and math.isnan(seconds):
        raise typer.BadParameter("it must be a number", param_hint="--seconds")
    if screenshot and screenshot.suffix.lower() not in _PICTURES:
        raise typer.BadParameter(
            f"the name must end in one of {', '.join(_PICTURES)}", param_hint="--screenshot"
        )

    try:
        from mmo.client.window import Window

        window = Window()  # before the sound driver loads, which may have complaints of its own
    except ImportError as error:
        _give_up(f"Hearthgate needs a display and OpenGL 3.3, but a system library is missing: {error}")
    except OSError as error:
        _give_up(str(error))

    from mmo.client.app import App
    from mmo.client.connection import Connection

    def connect() -> Connection:
        from mmo.solo import SoloConnection  # not needed for the title

        return SoloConnection(content, role, seed, autoplay, saved=True)

    app = App(window, content, connect, quality.value if quality else None)
    try:
        if autoplay or seconds is not None:
            app.play()
        else:
            app.show_title()
        app.run(seconds)
        picture = app.photograph() if screenshot else None
    finally:
        app.close()
    if screenshot and picture:
        try:
            screenshot.parent.mkdir(parents=True, exist_ok=True)
            picture.save(screenshot)
        except OSError as error:
            _give_up(f"Could not write {screenshot}: {error.strerror or error}.")


def _give_up(message: str) -> NoReturn:
    typer.echo(printable(message), err=True)
    raise typer.Exit(1)
