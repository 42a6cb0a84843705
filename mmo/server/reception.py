"""Logging in, dropping out, coming back and leaving."""

import logging
import secrets
import zlib
from datetime import timedelta
from functools import partial
from typing import NamedTuple

import sqlalchemy as sa

from mmo.host.arrivals import free_arrival
from mmo.host.host import Host
from mmo.net.link import digest
from mmo.net.messages import PROTOCOL, RELEASE, Farewell, Hello, RecoveryCode, Version, Welcome
from mmo.net.words import folded, is_name, plain
from mmo.protocol.allowance import Allowance
from mmo.protocol.commands import Disconnect, Intend, Join, Leave, Reconnect
from mmo.protocol.intentions import Move
from mmo.server.archive import Archive
from mmo.server.decoding import decode_hello
from mmo.server.door import Door, Peer
from mmo.server.feed import Feed
from mmo.server.limits import Allowances, Limits
from mmo.server.nearness import is_cell
from mmo.server.regions import Regions, too_soon
from mmo.server.roster import Roster
from mmo.server.scribe import Scribe
from mmo.server.session import Session
from mmo.server.worlds import Worlds
from mmo.storage.server import acquaintances, bans, characters
from mmo.storage.server.acquaintances import Acquaintances
from mmo.storage.server.characters import Character

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"  # none is easily mistaken for another; 20 of them are 95 bits
_log = logging.getLogger(__name__)


class _Admission(NamedTuple):
    character: Character
    known: Acquaintances
    recovery_code: str  # if a new one was made
    town_wait: timedelta | None  # if the town was refused


class Reception:
    def __init__(
        self,
        host: Host,
        door: Door,
        roster: Roster,
        worlds: Worlds,
        archive: Archive,
        scribe: Scribe,
        regions: Regions,
        limits: Limits,
    ) -> None:
        self._host, self._door, self._roster, self._worlds = host, door, roster, worlds
        self._archive, self._scribe, self._regions, self._limits = archive, scribe, regions, limits
        content = host.content.to_json()
        self._content, self._digest = zlib.compress(content), digest(content)
        self._newcomers = Allowances(limits.newcomers)
        self._dropped: dict[Session, None] = {}
        self._waiting: set[Peer] = set()

    def greet(self, peer: Peer, message: bytearray) -> None:
        """A stranger's message. Raises `MalformedError`."""
        if peer in self._waiting:
            return self._door.dismiss(peer, "malformed")
        hello = decode_hello(message)
        if not isinstance(hello, Hello):
            both = f"{_label(Version(PROTOCOL, RELEASE))}; {_label(hello)}"
            return self._door.dismiss(peer, "version", both)
        self._waiting.add(peer)
        self._scribe.do(partial(self._look_up, peer.address, hello), partial(self._admit, peer, hello))
        return None

    def tick(self) -> None:
        """A player whose connection has ended stays in place for a while."""
        now = self._door.now
        while self._door.ended:
            peer = self._door.ended.pop()
            self._waiting.discard(peer)
            if session := self._roster.by_peer.pop(peer, None):
                _log.info("%s dropped (%s).", session.name, peer.ended)
                session.peer, session.dropped_at, self._dropped[session] = None, now, None
                self._host.submit(Intend(session.player.id, Move(0.0, 0.0)))
                self._host.submit(Disconnect(session.player.id))
                self._roster.tell_party(session, "party_dropped")
        while (longest := next(iter(self._dropped), None)) and now - longest.dropped_at > self._limits.grace:
            self.see_off(longest, "lost")

    def see_off(self, session: Session, reason: str, detail: str = "") -> None:
        self._hang_up(session, reason, detail)
        self._archive.store_choices(session)
        self._roster.tell_party(session, "party_left")
        self._roster.remove(session)
        self._host.submit(Leave(session.player.id))
        _log.info("%s left (%s).", session.name, reason)

    def renew_recovery_code(self, session: Session) -> None:
        code = _new_code()
        store = partial(characters.set_recovery_code, character=session.character, code=_bare(code))
        self._scribe.do(store, lambda _: self._roster.send(session, RecoveryCode(code)))

    def _hang_up(self, session: Session, reason: str, detail: str = "") -> None:
        self._dropped.pop(session, None)
        if peer := session.peer:
            del self._roster.by_peer[peer]
            session.peer = None
            self._door.dismiss(peer, reason, detail)

    def _look_up(self, address: str, hello: Hello, connection: sa.Connection) -> _Admission | Farewell:
        """On the scribe's thread."""
        code = ""
        if hello.recovery_code:
            character = characters.with_recovery_code(connection, _bare(hello.recovery_code))
            if not character:
                return Farewell("wrong_code")
            if not character.banned:
                characters.set_secret(connection, character.id, hello.secret)
                characters.set_recovery_code(connection, character.id, _bare(code := _new_code()))
        elif not (character := characters.with_secret(connection, hello.secret)):
            if hello.returning:
                return Farewell("forgotten")
            name = plain(hello.name) or f"Wanderer {secrets.randbelow(10**6)}"
            if refusal := self._refuse_newcomer(connection, address, name):
                return refusal
            character = characters.create(
                connection, name, folded(name), hello.secret, _bare(code := _new_code())
            )
        if character.banned:
            return Farewell("banned")
        if not is_cell(character.cell):  # a damaged one would fail every newcomer who is compared with it
            character = character._replace(cell="")
        wait = None
        if is_cell(hello.cell):
            wait = self._regions.choose(connection, character.id, hello.cell, address, self._door.now)
            character = character if wait else character._replace(cell=hello.cell)
        return _Admission(character, acquaintances.of(connection, character.id), code, wait)

    def _refuse_newcomer(self, connection: sa.Connection, address: str, name: str) -> Farewell | None:
        if not is_name(name):
            return Farewell("bad_name")
        if characters.with_name(connection, folded(name)):
            return Farewell("name_taken", name)
        if len(self._roster.by_player) >= self._limits.players:
            return Farewell("full")
        if address and bans.covers(connection, address):
            return Farewell("address_banned")
        if address and not self._newcomers.spend(address, self._door.now):
            return Farewell("too_many")
        return None

    def _admit(self, peer: Peer, hello: Hello, verdict: _Admission | Farewell) -> None:
        self._waiting.discard(peer)
        if isinstance(verdict, Farewell):
            return self._door.dismiss(peer, verdict.reason, verdict.detail)
        session = self._roster.named(verdict.character.name)
        if peer.ended or not (session or len(self._roster.by_player) < self._limits.players):
            return self._door.dismiss(peer, "full")
        if session:
            if not session.peer:
                self._roster.tell_party(session, "party_back")
            self._hang_up(session, "replaced")
            self._host.submit(Reconnect(session.player.id))
        else:
            session = self._enter(hello, verdict)
        session.peer, session.cell, self._roster.by_peer[peer] = peer, verdict.character.cell, session
        session.address, session.feed = peer.address, Feed()
        content = b"" if hello.content == self._digest else self._content
        self._door.admit(peer, headroom=len(content))
        self._door.send(peer, Welcome(session.name, content))
        if verdict.recovery_code:
            self._door.send(peer, RecoveryCode(verdict.recovery_code))
        if verdict.town_wait:
            self._door.send(peer, too_soon(verdict.town_wait))
        self._roster.send_circle(session)
        _log.info("%s joined.", session.name)
        return None

    def _enter(self, hello: Hello, admission: _Admission) -> Session:
        character, known, limits = admission.character, admission.known, self._limits
        role = self._host.content.starting_role(hello.role, character.role)
        world = self._worlds.for_newcomer(character.cell, known)
        spot = free_arrival(world.zone)
        at = None if spot == world.zone.arrival else (spot.x, spot.z)
        number = self._host.submit(Join(character.name, role, at, character.progress, world.zone.id))
        allowances = Allowance(limits.intentions, self._door.now), Allowance(limits.requests, self._door.now)
        session = Session(
            character.id, character.name, self._host.realm.players[number], character.cell, known, *allowances
        )
        self._roster.add(session)
        return session


def _new_code() -> str:
    return "-".join("".join(secrets.choice(CODE_LETTERS) for _ in range(5)) for _ in range(4))


def _bare(code: str) -> str:
    return "".join(filter(str.isalnum, code.upper()))


def _label(version: Version) -> str:
    return f"{plain(version.release)} (protocol {version.protocol})"
