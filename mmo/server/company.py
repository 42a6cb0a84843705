"""Friends, mutes, blocks and the town. Players hear of a change once it is on disk."""

from datetime import timedelta
from functools import partial

import sqlalchemy as sa

from mmo.net.messages import SetTie
from mmo.net.words import folded
from mmo.server.limits import Limits
from mmo.server.nearness import is_cell
from mmo.server.parties import Parties
from mmo.server.regions import Regions, too_soon
from mmo.server.roster import Roster
from mmo.server.scribe import Scribe
from mmo.server.session import Session
from mmo.server.worlds import Worlds
from mmo.storage.server import acquaintances, characters
from mmo.storage.server.acquaintances import Acquaintances


class Company:
    def __init__(
        self,
        roster: Roster,
        worlds: Worlds,
        parties: Parties,
        regions: Regions,
        scribe: Scribe,
        limits: Limits,
    ) -> None:
        self._roster, self._worlds, self._parties = roster, worlds, parties
        self._regions, self._scribe, self._limits = regions, scribe, limits

    def set_tie(self, session: Session, wish: SetTie) -> None:
        known = session.known
        tied = len(known.friends) + len(known.asked) + len(known.muted) + len(known.blocked)
        if wish.on and tied >= self._limits.ties:
            return self._roster.tell(session, "too_many_ties")

        def told(changed: dict[str, Acquaintances]) -> None:
            if not changed:
                return self._roster.tell(session, "nobody_named", wish.name)
            [other] = changed.keys() - {session.name}
            if wish.tie == "friend" and other in changed[session.name].friends:
                self._roster.tell(session, "friends", other)
                if (friend := self._roster.named(other)) and session.name not in friend.known.friends:
                    self._roster.tell(friend, "friends", session.name)
            else:
                self._roster.tell(session, f"{wish.tie}_{'on' if wish.on else 'off'}", other)
            return self._refresh(changed)

        return self._scribe.do(partial(_set_tie, session, wish), told)

    def _refresh(self, changed: dict[str, Acquaintances]) -> None:
        for session in self._roster.among(changed):
            session.known = changed[session.name]
            session.invited_by = {
                name: end for name, end in session.invited_by.items() if name not in session.known.blocked
            }
            self._roster.send_circle(session)
            if any(it.name in session.known.blocked for it in self._roster.party_of(session)):
                self._parties.leave(session)

    def visit(self, session: Session, name: str) -> None:
        friend = self._roster.named(name)
        if not (friend and friend.name in session.known.friends):
            self._roster.tell(session, "no_friend_online", name)
        elif friend.player.world is session.player.world:
            self._roster.tell(session, "same_world", friend.name)
        elif not session.player.in_tavern:
            self._roster.tell(session, "only_from_tavern")
        elif self._worlds.has_blocked_in(session, friend.player.world):
            self._roster.tell(session, "blocked_there", friend.name)
        elif not self._worlds.visit(session, friend.player.world):  # being blocked there is not let on
            self._roster.tell(session, "world_full", friend.name)

    def set_town(self, session: Session, cell: str, now: float) -> None:
        if cell and not is_cell(cell):
            return self._roster.tell(session, "town_unknown")

        def told(wait: timedelta | None) -> None:
            if wait:
                return self._roster.send(session, too_soon(wait))
            moved, session.cell = cell and cell != session.cell, cell
            self._roster.tell(session, "town_set" if cell else "town_removed")
            self._roster.send_circle(session)
            if moved and session.peer:
                self._worlds.reconsider(session)
            return None

        character, address = session.character, session.address
        return self._scribe.do(lambda it: self._regions.choose(it, character, cell, address, now), told)


def _set_tie(session: Session, wish: SetTie, connection: sa.Connection) -> dict[str, Acquaintances]:
    me, other = session.character, characters.with_name(connection, folded(wish.name))
    if not other or other.id == me:
        return {}
    (acquaintances.tie if wish.on else acquaintances.untie)(connection, me, other.id, wish.tie)
    if (wish.tie, wish.on) in (("friend", False), ("block", True)):
        acquaintances.untie(connection, me, other.id, "friend")
        acquaintances.untie(connection, other.id, me, "friend")
    elif wish.tie == "friend":
        acquaintances.untie(connection, me, other.id, "block")
    return {
        session.name: acquaintances.of(connection, me),
        other.name: acquaintances.of(connection, other.id),
    }
