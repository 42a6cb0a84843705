from contextlib import ExitStack
from dataclasses import asdict
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from mmo.cli.join import read_invite
from mmo.cli.options import AsJson, Seed
from mmo.cli.terminal import give_up, print_json, say
from mmo.collector import uncollected
from mmo.content import load


def _a_duration(seconds: float) -> float:
    if not 0 <= seconds <= 600:
        raise typer.BadParameter("it must be from 0 to 600")
    return seconds


def loadtest(
    invite: Annotated[
        str, typer.Argument(help="Of your own server. Without one, a fresh server is started.")
    ] = "",
    players: Annotated[int, typer.Option(min=1, max=5000, metavar="N")] = 50,
    seconds: Annotated[float, typer.Option(metavar="S", callback=_a_duration, help="To measure for.")] = 60,
    warm_up: Annotated[
        float,
        typer.Option(metavar="S", callback=_a_duration, help="To play first, on the way to the fights."),
    ] = 5,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Fill a server with bots that play over real sockets, and report how it holds up."""
    from mmo.net.child import ChildServer
    from mmo.net.link import LinkError
    from mmo.server.load import Crowd
    from mmo.server.opening import allow_files

    target, content = read_invite(invite) if invite else None, load()
    allow_files(players + 100)
    try:
        with ExitStack() as stack:
            if not target:
                folder = stack.enter_context(TemporaryDirectory())
                server = ChildServer(["--port", "0", "--data", folder, "--seed", str(seed)])
                stack.callback(server.stop)
                target = server.invite.result()
            crowd = Crowd(target, content, seed)
            stack.callback(crowd.leave)
            crowd.join(players)
            # A collection would make all bots fall silent and then send at once, as no real players do.
            stack.enter_context(uncollected())
            crowd.play(warm_up)
            report = {name: round(value, 2) for name, value in asdict(crowd.measure(seconds)).items()}
    except LinkError as error:
        give_up(error.explain(content))
    if as_json:
        print_json(report)
    else:
        for name, value in report.items():
            say(f"{name.replace('_', ' '):<24} {value:>10,}")
    if crowd.refusals:
        give_up(f"{len(crowd.refusals)} could not join. {crowd.refusals[0].explain(content)}")
    if report["dropped"]:
        give_up(f"{report['dropped']} were dropped.")
