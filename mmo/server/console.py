"""The operator's commands."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import sqlalchemy as sa

from mmo.net.words import folded, plain
from mmo.storage.server import characters
from mmo.storage.server.characters import Character

if TYPE_CHECKING:
    from mmo.server.server import Server

HELP = "Commands: status, who, kick NAME, ban NAME, unban NAME, bans, delete NAME, stop"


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
            case ["ban" | "unban" | "delete" as verb, name]:
                then = {"ban": self._ban, "unban": self._unban, "delete": self._delete}[verb]
                server.scribe.do(
                    partial(_change, verb, name), lambda it: then(it) if it else self._unknown(name)
                )
            case ["bans"]:
                server.scribe.do(
                    characters.banned_names, lambda names: self._say(", ".join(names) or "Nobody is banned.")
                )
            case ["stop"]:
                server.stop()
            case _:
                self._say(HELP)

    def _ban(self, character: Character) -> None:
        if session := self._server.roster.named(character.name):
            if session.peer:
                self._server.reception.shunned[character.name] = session.peer.address
            self._server.reception.see_off(session, "banned")
        self._say(f"Banned {character.name}.")

    def _unban(self, character: Character) -> None:
        self._server.reception.shunned.pop(character.name, None)
        self._say(f"{character.name} may join again.")

    def _delete(self, character: Character) -> None:
        self._server.forget(character.name)
        self._say(f"Deleted {character.name} and all that was stored about them.")

    def _unknown(self, name: str) -> None:
        self._say(f"There is no character named {name}.")


def _change(verb: str, name: str, connection: sa.Connection) -> Character | None:
    character = characters.with_name(connection, folded(name))
    if character and verb == "delete":
        characters.delete(connection, character.id)
    elif character:
        characters.set_banned(connection, character.id, verb == "ban")
    return character
