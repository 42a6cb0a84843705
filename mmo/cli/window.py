"""What the commands that open the window share."""

import math
from collections.abc import Callable
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mmo.cli.terminal import give_up, say, writing
from mmo.collector import lasting
from mmo.content import Content, Recipe

if TYPE_CHECKING:
    from mmo.client.app import App
    from mmo.client.connection import Connection
    from mmo.replay import Recorder
    from mmo.solo import SoloConnection

_PICTURES = (".png", ".jpg", ".jpeg", ".bmp", ".webp")


class QualityName(StrEnum):
    low = "low"
    medium = "medium"
    high = "high"


def _a_number(seconds: float | None) -> float | None:
    if seconds is not None and math.isnan(seconds):
        raise typer.BadParameter("it must be a number")
    return seconds


def _a_picture(file: Path | None) -> Path | None:
    if file and file.suffix.lower() not in _PICTURES:
        raise typer.BadParameter(f"the name must end in one of {', '.join(_PICTURES)}")
    return file


Quality = Annotated[QualityName | None, typer.Option(help="Override the setting for this run.")]
Seconds = Annotated[
    float | None,
    typer.Option(min=0, metavar="N", callback=_a_number, help="Skip the title and quit after N seconds."),
]
Screenshot = Annotated[
    Path | None,
    typer.Option(metavar="FILE", dir_okay=False, callback=_a_picture, help="Save the last frame."),
]


def run_window(
    recipe: Recipe,
    content: Content,
    start: Callable[["App"], object],
    quality: QualityName | None = None,
    seconds: float | None = None,
    screenshot: Path | None = None,
    *,
    role: str | None = None,
    seed: int | None = None,
    autoplay: bool = False,
    record: Path | None = None,
) -> None:
    """`start` shows the first screen. The last four describe the solo game behind the title's Play."""
    recorders: list[Recorder] = []

    def solo() -> "Connection":
        connection = _solo_connection()(app.content, role, seed, autoplay, saved=True)
        if record:
            recorders.append(connection.recorder)
        return connection

    app = _open_app(recipe, content, solo, quality)
    try:
        start(app)
        app.run(seconds)
        picture = app.photograph() if screenshot else None
    finally:
        app.close()
        if record:
            _save(recorders, record)
    if screenshot and picture:
        with writing(screenshot):
            picture.save(screenshot)


@lasting()
def _open_app(
    recipe: Recipe, content: Content, solo: Callable[[], "Connection"], quality: QualityName | None
) -> "App":
    try:
        from mmo.client.window import Window

        window = Window()  # before the sound driver loads, which may have complaints of its own
    except ImportError as error:
        give_up(f"Hearthgate needs a display and OpenGL 3.3, but a system library is missing: {error}")
    except OSError as error:
        give_up(str(error))

    from mmo.cli.add_ons import add_ons
    from mmo.client.app import App

    return App(window, content, solo, quality.value if quality else None, add_ons(recipe))


@cache
@lasting()
def _solo_connection() -> "type[SoloConnection]":
    from mmo.solo import SoloConnection  # not needed for the title

    return SoloConnection


def _save(recorders: "list[Recorder]", file: Path) -> None:
    """One file for each game that was played."""
    from mmo.replay import ReplayError
    from mmo.replay.folder import unused

    for number, recorder in enumerate(recorders):
        path = unused(file) if number else file
        try:
            recorder.save(path)
        except ReplayError as error:
            give_up(str(error))
        say(f"Saved {path}{', which ends early: no replay can be longer' * recorder.full}.", err=True)
