"""The order of a server's tick, and where each request goes."""

import gc
import logging
import socket
import ssl
import time
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue

from mmo.bots.bot import companion
from mmo.content import Content
from mmo.host.host import Host
from mmo.host.venue import Venue
from mmo.net import messages
from mmo.net.messages import Gauge, Request
from mmo.net.words import plain
from mmo.protocol.allowance import Allowance, Rate
from mmo.protocol.clock import TICK, TICKS_PER_SECOND, ticks
from mmo.protocol.commands import Intend
from mmo.protocol.intentions import Hire, Message, SwitchRole
from mmo.protocol.rooms import JoinRoom, OpenRoom, StartRoom
from mmo.server import chat
from mmo.server.archive import Archive
from mmo.server.broadcast import Broadcast
from mmo.server.company import Company
from mmo.server.console import Console
from mmo.server.decoding import MalformedError, decode_batch
from mmo.server.door import Door, Peer
from mmo.server.limits import Limits
from mmo.server.parties import Parties
from mmo.server.reception import Reception
from mmo.server.regions import Regions
from mmo.server.roster import Roster
from mmo.server.scribe import Scribe
from mmo.server.session import Session
from mmo.server.stopwatch import Stopwatch, peak_memory_mb
from mmo.server.worlds import Worlds
from mmo.storage.database import Database
from mmo.storage.server import characters

STATUS_TICKS = ticks(60)
FULL_COLLECTION_TICKS = ticks(300)  # it takes longer than a tick, and frees the zones that have closed
MOST_BEHIND = 1.0  # seconds that are caught up after a stall
ROLE_SWITCH_COST = 9  # further intentions, since each makes a show for the whole zone
_COSTLY = (Hire, OpenRoom, JoinRoom, StartRoom)  # intentions that make zones or bodies
_RATIONED = frozenset((*Request.__args__, *_COSTLY))
_log = logging.getLogger(__name__)


class Server:
    def __init__(
        self,
        content: Content,
        database: Database,
        listener: socket.socket,
        tls: ssl.SSLContext,
        limits: Limits,
        seed: int,
        say: Callable[[str], object],
    ) -> None:
        """`say` takes a line for the operator."""
        self.host = host = Host(content, seed, companions=companion)
        self.scribe = scribe = Scribe(database)
        self.commands: SimpleQueue[str] = SimpleQueue()  # the operator's, from any thread
        self._door = door = Door(listener, tls, limits)
        self.roster = roster = Roster(door)
        self._worlds = worlds = Worlds(host, roster, limits)
        self._archive = archive = Archive(host, roster, scribe)
        regions = Regions(limits)
        self.reception = Reception(host, door, roster, worlds, archive, scribe, regions, limits)
        self._parties = Parties(host, roster, worlds, archive)
        self._company = Company(roster, worlds, self._parties, regions, scribe, limits)
        self._broadcast = Broadcast(host, roster)
        self._console, self._say = Console(self, say), say
        self._stopwatch, self._readings = Stopwatch(), Allowance(Rate(2, 10), 0.0)
        self._stopping = False
        host.realm.on_failure = _report_failure

    def run(self, reporting: bool) -> None:
        """Ticks 30 times a second until `stop`. If `reporting`, it says its status once a minute."""
        gc.freeze()  # the content never becomes garbage
        gc.disable()  # each tick collects its own, so that none pays for the ticks before it
        due = time.perf_counter()
        while not self._stopping:
            self.tick(time.monotonic())
            if reporting and self.host.realm.tick % STATUS_TICKS == TICKS_PER_SECOND:
                self._say(self.status())
            due = max(due + TICK, time.perf_counter() - MOST_BEHIND)
            time.sleep(max(0.0, due - time.perf_counter()))

    def tick(self, now: float) -> None:
        """All that the server does, the network's work included. Limits are measured against `now`."""
        with self._stopwatch.lap():
            for peer, message in self._door.receive(now):
                try:
                    self._hear(peer, message)
                except MalformedError:
                    self._door.dismiss(peer, "malformed")
                except Exception:
                    _log.exception("A client's message could not be answered.")
                    self._door.dismiss(peer, "malformed")
            self.scribe.report()
            while not self.commands.empty():
                self._console.obey(self.commands.get())
            self.reception.tick()
            if self.host.realm.tick % TICKS_PER_SECOND == 0:
                self._parties.tidy()
                self._worlds.tidy()
            self.host.tick()
            self._archive.tick()
            self._broadcast.tick()
            self._door.flush()
            gc.collect(1 if self.host.realm.tick % FULL_COLLECTION_TICKS else 2)

    def stop(self) -> None:
        """Safe in a signal handler."""
        self._stopping = True

    def close(self) -> None:
        """Says farewell, and returns when everything is on disk."""
        self._door.close()
        for session in self.roster.by_player.values():
            self._archive.store_choices(session)
        self.scribe.close()

    def gauge(self, last_ticks: int) -> Gauge:
        realm = self.host.realm
        counts = len(self.roster.by_peer), len(realm.venues), len(realm.worlds)
        return Gauge(*counts, *self._stopwatch.figures(last_ticks), peak_memory_mb())

    def status(self) -> str:
        it = self.gauge(STATUS_TICKS)
        times = f"{it.tick_ms_p50:.1f} ms median, {it.tick_ms_p99:.1f} ms p99"
        return f"status: players {it.players}, zones {it.zones}, world copies {it.worlds}, tick {times}"

    def forget(self, name: str) -> None:
        """The character has been deleted from the database."""
        if session := self.roster.named(name):
            self.reception.see_off(session, "deleted")
        self.roster.forget(name)
        self._archive.post_notices()

    def _hear(self, peer: Peer, message: bytearray) -> None:
        """A player's id comes from the connection, so no message can act for another."""
        if not (session := self.roster.by_peer.get(peer)):
            return self.reception.greet(peer, message)
        batch = decode_batch(message)
        cost = len(batch) + ROLE_SWITCH_COST * [*map(type, batch)].count(SwitchRole)
        if not session.intentions.spend(cost, self._door.now):
            return self._door.dismiss(peer, "flooding")
        submit, player, refused = self.host.submit, session.player.id, False
        for it in batch:
            if type(it) not in _RATIONED:
                submit(Intend(player, it))
            elif type(it) is messages.Goodbye:
                return self.reception.see_off(session, "goodbye")
            elif session.requests.spend(1, self._door.now):
                self._answer(session, it)
            elif not refused:
                refused = True
                self.roster.tell(session, "too_fast")
        return None

    def _answer(self, session: Session, request: Message) -> None:
        match request:
            case messages.Say():
                chat.pass_on(self.roster, session, request, self.host.content.text.get("emotes", ()))
            case messages.AskAlong(name):
                self._parties.invite(session, plain(name))
            case messages.Answer(name, accept):
                self._parties.answer(session, plain(name), accept)
            case messages.LeaveParty():
                self._parties.leave(session)
            case messages.SetTie(name, tie, on):
                self._company.set_tie(session, messages.SetTie(plain(name), tie, on))
            case messages.Visit(name):
                self._company.visit(session, plain(name))
            case messages.SetTown(cell):
                self._company.set_town(session, cell, self._door.now)
            case messages.NewRecoveryCode():
                self.reception.renew_recovery_code(session)
            case messages.DeleteCharacter():
                delete = partial(characters.delete, character=session.character)
                self.scribe.do(delete, lambda _: self.forget(session.name))
            case messages.AskGauge(last_ticks) if self._readings.spend(1, self._door.now):
                self.roster.send(session, self.gauge(last_ticks))
            case _ if isinstance(request, _COSTLY):
                self.host.submit(Intend(session.player.id, request))


def _report_failure(venue: Venue, error: Exception) -> None:
    _log.error("A zone (%s) has failed. Its players are at the tavern.", venue.zone.scene, exc_info=error)
