import logging
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from mmo.cli.options import AllowCode, Mods, Settings, recipe_from
from mmo.cli.terminal import give_up, say
from mmo.home import home


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 7878,
    public: Annotated[
        str,
        typer.Option(
            metavar="HOST", help="Let other computers in. HOST is the name or address that they reach."
        ),
    ] = "",
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", file_okay=False, help="For the key and the database.")
    ] = None,
    certificate: Annotated[
        Path | None, typer.Option(metavar="FILE", exists=True, dir_okay=False, help="Your own, as PEM.")
    ] = None,
    key: Annotated[
        Path | None,
        typer.Option(metavar="FILE", exists=True, dir_okay=False, help="Its private key, if apart."),
    ] = None,
    players: Annotated[int | None, typer.Option(min=1, max=10_000, help="The most at one time.")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same worlds.")] = None,
    attached: Annotated[
        bool, typer.Option("--attached", help="Speak only when asked, and stop when standard input ends.")
    ] = False,
    mods: Mods = None,
    settings: Settings = None,
    allow_code: AllowCode = False,
) -> None:
    """Host a shared world. Type `help` for the operator's commands."""
    from mmo.net.invite import HOST
    from mmo.server.limits import Limits
    from mmo.server.opening import OpeningError, Premises, open_server

    public = public.strip("[]")
    if public and not HOST.fullmatch(public):
        raise typer.BadParameter("give a host name or an address, without a port", param_hint="--public")
    if key and not certificate:
        raise typer.BadParameter("it needs --certificate", param_hint="--key")
    content = recipe_from(mods, settings, allow_code).load().content
    premises = Premises(
        data or home() / "server", port, public, certificate, key, Limits(players) if players else Limits()
    )
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(message)s")
    logging.getLogger("mmo").setLevel(logging.INFO)
    try:
        with open_server(content, premises, _say, seed) as (server, invite):
            for ending in (signal.SIGINT, signal.SIGTERM):
                signal.signal(ending, lambda *_: server.stop())
            if sys.platform != "win32":
                signal.signal(signal.SIGTTIN, signal.SIG_IGN)  # or reading would stop `mmo serve &`
            Thread(target=_read_commands, args=(server.commands.put, attached), daemon=True).start()
            _say(f"invite: {invite}")
            if premises.interface and not attached:
                _say("Only this computer can join. To let others in, start with --public HOST.")
            if not attached:
                _say("Type help for the commands.")
            server.run(reporting=not attached)
    except OpeningError as error:
        give_up(str(error))
    if server.scribe.lost:
        give_up(f"Stopped, but {server.scribe.lost} changes could not be saved.")
    _say("Saved and stopped.")


def _say(line: str) -> None:
    with suppress(OSError, UnicodeError):  # a closed terminal is no reason to stop the game
        say(line)


def _read_commands(obey: Callable[[str], None], attached: bool) -> None:
    # Unbuffered, since a thread that waits inside `sys.stdin` holds a lock that Python needs to exit.
    with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as lines:
        for line in lines:
            obey(line.decode(errors="replace"))
    if attached:
        obey("stop")
