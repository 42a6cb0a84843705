"""The operator's commands."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import sqlalchemy as sa

from mmo.net.words import folded, plain
from mmo.storage.server import bans, characters
from mmo.storage.server.characters import Character

if TYPE_CHECKING:
    from mmo.server.server import Server

HELP = (
    "status         players, zones and tick times",
    "who            the players' names",
    "kick NAME      send a player out; they can come back",
    "ban NAME       lock a character out, and new ones from their address",
    "unban NAME     let them in again",
    "bans           the banned names",
    "delete NAME    delete a character and all that is stored about it",
    "stop           save and exit",
)


class Console:
    def __init__(self, server: "Server", say: Callable[[str], object]) -> None:
        self._server, self._say = server, say

    def obey(self, line: str) -> None:
        """Between two ticks. What needs the database is answered a little later."""
        server = self._server
        match plain(line.replace('"', "")).split(maxsplit=1):
            case []:
                pass
            case ["status"]:
                self._say(server.status())
            case ["who"]:
                here = server.roster.by_player.values()
                names = sorted(it.name if it.peer else f"{it.name} (dropped)" for it in here)
                self._say(", ".join(names) or "Nobody is here.")
            case ["kick", name] if session := server.roster.named(name):
                server.reception.see_off(session, "kicked")
                self._say(f"Kicked {session.name}.")
            case ["kick", name]:
                self._say(f"Nobody named {name} is here.")
            case ["ban", name]:
                address = session.address if (session := server.roster.named(name)) else ""
                self._change(name, partial(bans.impose, address=address), self._banned)
            case ["unban", name]:
                self._change(name, bans.lift, lambda it: self._say(f"{it} may join again."))
            case ["delete", name]:
                self._change(name, characters.delete, self._deleted)
            case ["bans"]:
                server.scribe.do(bans.names, lambda names: self._say(", ".join(names) or "Nobody is banned."))
            case ["stop"]:
                server.stop()
            case _:
                for entry in HELP:
                    self._say(entry)

    def _change(
        self, name: str, change: Callable[[sa.Connection, int], None], then: Callable[[str], object]
    ) -> None:
        def work(connection: sa.Connection) -> Character | None:
            if character := characters.with_name(connection, folded(name)):
                change(connection, character.id)
            return character

        unknown = f"There is no character named {name}."
        self._server.scribe.do(work, lambda found: then(found.name) if found else self._say(unknown))

    def _banned(self, name: str) -> None:
        if session := self._server.roster.named(name):
            self._server.reception.see_off(session, "banned")
        self._say(f"Banned {name}.")

    def _deleted(self, name: str) -> None:
        self._server.forget(name)
        self._say(f"Deleted {name} and all that was stored about them.")
