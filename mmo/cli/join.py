from contextlib import ExitStack
from typing import TYPE_CHECKING, Annotated

import typer

from mmo.cli.options import one_of
from mmo.cli.terminal import give_up, say
from mmo.cli.window import Quality, Screenshot, Seconds, run_window
from mmo.content import Recipe
from mmo.home import home

if TYPE_CHECKING:
    from mmo.client.app import App
    from mmo.net.invite import Invite


def read_invite(text: str) -> "Invite":
    from mmo.net.invite import Invite

    try:
        return Invite.parse(text)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="INVITE") from None


def join(
    invite: Annotated[str, typer.Argument(help="As `mmo serve` prints it.")],
    name: Annotated[str, typer.Option(help="For a new character. Without it, the window asks.")] = "",
    role: Annotated[str, typer.Option(help="Start in this role instead of the last one.")] = "",
    recovery_code: Annotated[
        str, typer.Option(metavar="CODE", help="Bring a character to this computer.")
    ] = "",
    quality: Quality = None,
    autoplay: Annotated[bool, typer.Option("--autoplay", help="Watch a bot play.")] = False,
    seconds: Seconds = None,
    screenshot: Screenshot = None,
) -> None:
    """Play on a server."""
    from mmo.bots.autopilot import Autopilot
    from mmo.bots.bot import Bot
    from mmo.client.online.connection import OnlineConnection
    from mmo.client.settings import chosen_language
    from mmo.net.joining import Visitor
    from mmo.net.keyring import Keyring
    from mmo.net.link import LinkError
    from mmo.net.words import folded, plain

    recipe, keyring, target = Recipe(), Keyring(home()), read_invite(invite)
    content, connection, opening = recipe.first_edition.content, None, ExitStack()
    if name or recovery_code or autoplay or seconds is not None or keyring.knows(target.key):
        visitor = Visitor(keyring, target, name, role, recovery_code)
        try:
            link = visitor.join(content)
        except LinkError as error:
            give_up(error.explain(content, chosen_language(home())))
        if name and folded(name) != folded(link.name):
            say(
                f"You are {plain(link.name)} on this server. Another character needs another MMO_HOME.",
                err=True,
            )
        connection = OnlineConnection(visitor, link, Autopilot(Bot(link.name)) if autoplay else None)
        opening.enter_context(link.kept_alive())

    def start(app: "App") -> None:
        from mmo.client.online.entrance import JoinScreen

        opening.close()
        if connection:
            app.play(connection)
        else:
            app.show_title()
            app.shell.layers.push(JoinScreen(app, str(target), role))

    try:
        if connection and role:
            one_of(role, connection.content.roles, "role")
        run_window(recipe, content, start, quality, seconds, screenshot)
    finally:
        opening.close()
        if connection:
            connection.close()
