"""Stores what players achieve, before they are shown it."""

from collections import defaultdict
from functools import partial

import sqlalchemy as sa

from mmo.host.host import Host
from mmo.protocol.boards import Board
from mmo.protocol.clock import ticks
from mmo.protocol.commands import Post
from mmo.protocol.events import Cleared, Event
from mmo.server.roster import Roster
from mmo.server.scribe import Scribe
from mmo.server.session import Session
from mmo.storage.records import Clear
from mmo.storage.server import acquaintances, characters
from mmo.storage.server.acquaintances import RECENT_COMPANIONS
from mmo.storage.server.tables import ledgers, records

ROUND = ticks(10)  # in which each player's role and tier are looked at once


class Archive:
    def __init__(self, host: Host, roster: Roster, scribe: Scribe) -> None:
        self._host, self._roster, self._scribe = host, roster, scribe
        self._kinds = {Cleared, *ledgers.kinds}
        self._reading_notices = False
        self.post_notices()

    def post_notices(self) -> None:
        """Hangs the stored leaderboards in the tavern. That reads every score, so one read serves many calls.

        Jobs are answered in order, so a read that is still out has seen every change answered before now.
        """
        if not self._reading_notices:
            self._reading_notices = True
            self._scribe.do(ledgers.notices, self._post)

    def tick(self) -> None:
        """After the host's tick, and before any view of it is sent."""
        present: dict[int, list[Session]] = defaultdict(list)  # by fallen boss
        here, gone = self._roster.by_player, self._roster.departed
        for event in self._host.events():
            if type(event) in self._kinds and (session := here.get(event.target) or gone.get(event.target)):
                self._store(session, event)
                if isinstance(event, Cleared):
                    present[event.source].append(session)
        gone.clear()
        for company in present.values():
            self.met(company)
        turn = self._host.realm.tick % ROUND
        for session in list(here.values())[turn::ROUND]:
            if session.choices != _choices(session):
                self.store_choices(session)

    def store_choices(self, session: Session) -> None:
        role, tier = session.choices = _choices(session)
        self._scribe.do(partial(characters.set_choices, character=session.character, role=role, tier=tier))

    def met(self, company: list[Session]) -> None:
        """These have played together."""
        if len(company) > 1:
            self._scribe.do(partial(acquaintances.gather, present=[it.character for it in company]))
            names = sorted(it.name for it in company)
            for session in company:
                others = (name for name in (*names, *session.known.companions) if name != session.name)
                session.known.companions = list(dict.fromkeys(others))[:RECENT_COMPANIONS]
                self._roster.send_circle(session)

    def _post(self, notices: list[Board]) -> None:
        self._reading_notices = False
        for notice in notices:
            self._host.submit(Post(notice))

    def _store(self, session: Session, event: Event) -> None:
        role, others = session.player.live.role, len(session.player.party) - 1

        def store(connection: sa.Connection) -> None:
            if isinstance(event, Cleared):
                clear = Clear(session.character, event.dungeon, event.tier, role, event.seconds, others)
                records.add(connection, [clear])
            else:
                ledgers.add(connection, session.character, event)

        session.unstored.append(event)
        self._scribe.do(store, lambda _: session.unstored.remove(event))


def _choices(session: Session) -> tuple[str, str]:
    return session.player.live.role, session.player.progress.tier
