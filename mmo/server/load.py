"""Bots that join a server over real sockets and play there, as clients do but without a window."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from secrets import token_bytes, token_hex

from mmo.bots.autopilot import Autopilot
from mmo.bots.bot import Bot
from mmo.content import Content
from mmo.net.invite import Invite
from mmo.net.keyring import SECRET_BYTES
from mmo.net.link import PATIENCE, Link, LinkError, digest
from mmo.net.messages import PROTOCOL, RELEASE, VIEW_TICKS, AskGauge, DeleteCharacter, Gauge, Hello
from mmo.protocol.clock import TICK, ticks
from mmo.protocol.intentions import Message

ROLES = ("damage", "tank", "damage", "healer", "damage")
THINK_BEATS = 3  # a bot acts on each third view
JOINING = 8  # bots at a time
WIRE_OVERHEAD = 22 + 52  # bytes for each view: its TLS record, and its TCP and IP headers


@dataclass(frozen=True)
class Report:
    """The bytes are those that a player receives. The tick times are the server's own."""

    connected: int
    dropped: int
    seconds: float
    bytes_per_player_second: float
    views_per_second: float
    batches_per_second: float
    share_fighting: float
    tick_ms_p50: float
    tick_ms_p99: float
    tick_ms_max: float
    cpu_ms_p99: float
    ticks_per_second: float
    peak_memory_mb: float
    zones: int


class _Client:
    def __init__(self, link: Link, seed: object) -> None:
        self.link = link
        self.views = self.batches = self.looks = self.fights = 0
        self._autopilot = Autopilot(Bot(seed))

    def play(self, frames: int, thinks: bool) -> None:
        link, batch = self.link, list[Message]()
        self.views += len(link.receive())
        if thinks and link.view:
            batch = self._autopilot.think(link.view, link.content)
            self.looks += 1
            self.fights += link.view.me.fighting
        link.send(batch + [self._autopilot.next_frame() for _ in range(frames)])
        self.batches += 1


class Crowd:
    """Each bot is a new character, and deletes itself at the end. Raises `LinkError` if none can join."""

    def __init__(self, invite: Invite, content: Content, seed: int) -> None:
        self.refusals: list[LinkError] = []
        self._invite, self._content, self._seed = invite, content, seed
        self._digest = digest(content.to_json())
        self._clients: list[_Client] = []
        self._dropped = self._tick = 0
        self._due = time.perf_counter()

    def join(self, count: int) -> None:
        """Those who are in play on while the others join."""
        self._clients.append(self._connect(0))
        self._content = self._clients[0].link.content
        self._digest = digest(self._content.to_json())
        pool = ThreadPoolExecutor(JOINING)
        try:
            for joining in [pool.submit(self._connect, number) for number in range(1, count)]:
                while not joining.done():
                    self._step()
                try:
                    self._clients.append(joining.result())
                except LinkError as error:
                    self.refusals.append(error)
        finally:
            pool.shutdown(cancel_futures=True)

    def play(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        while self._clients and time.perf_counter() < end:
            self._step()

    def measure(self, seconds: float) -> Report:
        connected = len(self._clients) + self._dropped
        for client in self._clients:
            client.views = client.batches = client.looks = client.fights = 0
        before, began = {client: client.link.received for client in self._clients}, time.perf_counter()
        self.play(seconds)
        seconds, clients = time.perf_counter() - began, self._clients
        views, player_seconds = sum(it.views for it in clients), seconds * len(clients) or 1
        received = sum(it.link.received - before[it] for it in clients) + views * WIRE_OVERHEAD
        batches = sum(it.batches for it in clients)
        fighting = sum(it.fights for it in clients) / (sum(it.looks for it in clients) or 1)
        gauge = self._gauge(max(2, ticks(seconds)))
        return Report(
            connected,
            self._dropped,
            seconds,
            bytes_per_player_second=received / player_seconds,
            views_per_second=views / player_seconds,
            batches_per_second=batches / player_seconds,
            share_fighting=fighting,
            tick_ms_p50=gauge.tick_ms_p50,
            tick_ms_p99=gauge.tick_ms_p99,
            tick_ms_max=gauge.tick_ms_max,
            cpu_ms_p99=gauge.cpu_ms_p99,
            ticks_per_second=gauge.ticks_per_second,
            peak_memory_mb=gauge.peak_memory_mb,
            zones=gauge.zones,
        )

    def leave(self) -> None:
        for client in self._clients:
            client.link.send([DeleteCharacter()])
        end = time.perf_counter() + PATIENCE
        while self._clients and time.perf_counter() < end:
            self._step()
        for client in self._clients:
            client.link.close()

    def _connect(self, number: int) -> _Client:
        name, role = f"Bot {token_hex(5)}", ROLES[number % len(ROLES)]
        hello = Hello(PROTOCOL, RELEASE, token_bytes(SECRET_BYTES), name, role, content=self._digest)
        return _Client(Link(self._invite, hello, self._content), (self._seed, number))

    def _step(self) -> None:
        """One tick, in which each third bot reads and sends. Late ticks are caught up, as a client's are."""
        self._tick += 1
        beat, turn = divmod(self._tick, VIEW_TICKS)
        for place, client in enumerate(self._clients[turn::VIEW_TICKS]):
            try:
                client.play(VIEW_TICKS, thinks=(beat + place) % THINK_BEATS == 0)
            except LinkError as error:
                self._clients.remove(client)
                self._dropped += error.reason != "deleted"
        self._due = max(self._due + TICK, time.perf_counter() - 1)
        time.sleep(max(0.0, self._due - time.perf_counter()))

    def _gauge(self, last_ticks: int) -> Gauge:
        if self._clients:
            asker, end = self._clients[0].link, time.perf_counter() + PATIENCE
            asker.send([AskGauge(last_ticks)])
            while time.perf_counter() < end:
                self._step()
                if gauge := next((it for it in asker.news if isinstance(it, Gauge)), None):
                    return gauge
        raise LinkError("lost")
