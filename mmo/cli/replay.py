from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mmo.cli.options import AllowCode, AsJson, Mods, Settings, recipe_from
from mmo.cli.terminal import give_up, print_json, say
from mmo.cli.window import Quality, Screenshot, Seconds, run_window
from mmo.protocol.clock import TICKS_PER_SECOND, ticks

if TYPE_CHECKING:
    from mmo.replay import Playback


def replay(
    file: Annotated[Path, typer.Argument(help="From `mmo play --record`, `mmo sim` or the pause menu.")],
    start: Annotated[float, typer.Option("--from", min=0, metavar="SECONDS", help="Start here.")] = 0,
    check: Annotated[
        bool, typer.Option("--check", help="Say how far it reproduces, with no window.")
    ] = False,
    as_json: AsJson = False,
    quality: Quality = None,
    seconds: Seconds = None,
    screenshot: Screenshot = None,
    mods: Mods = None,
    settings: Settings = None,
    allow_code: AllowCode = False,
) -> None:
    """Watch a recorded run, and take over if you like.

    It plays by the content that it carries. Name a mod for its Python, or to edit it after taking over.
    """
    from mmo.replay import Playback, ReplayError, read_replay
    from mmo.solo import ReplayConnection

    try:
        recorded = read_replay(file)
    except ReplayError as error:
        give_up(str(error))
    recipe = recipe_from(mods, settings, allow_code)
    content = recipe.first_edition.content
    try:
        playback = Playback(recorded, content)
        if check or as_json:
            return _check(playback, as_json)
        connection = ReplayConnection(playback)
    except ReplayError as error:
        give_up(f"{file} cannot be played: {error}")
    connection.seek(ticks(min(recorded.seconds, start)))
    return run_window(recipe, content, lambda app: app.play(connection), quality, seconds, screenshot)


def _check(playback: "Playback", as_json: bool) -> None:
    while not (playback.over or playback.divergence):
        playback.step()
    recorded, astray = playback.replay, playback.divergence
    if as_json:
        report = {
            "made_with": recorded.made_with,
            "seed": int(recorded.seed),
            "seconds": recorded.seconds,
            "replaced": playback.replaced,
            "reproduces": astray is None,
            "reproduces_until": astray.agreed / TICKS_PER_SECOND if astray else recorded.seconds,
        }
        print_json(report)
    else:
        say(f"{recorded.seconds:.1f} s with seed {recorded.seed}, from {recorded.made_with}.")
        if playback.replaced:
            say(f"This version has put in its own {', '.join(playback.replaced)}.")
        say(str(astray) if astray else "It reproduces to the end.")
    raise typer.Exit(1 if astray else 0)
