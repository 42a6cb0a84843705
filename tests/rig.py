"""A real server on loopback, with real clients, stepped by hand so that a slow machine changes nothing."""

import socket
import time
from collections import deque
from contextlib import ExitStack, suppress
from functools import cache
from random import Random

from mmo.client.online.connection import OnlineConnection, in_background
from mmo.content import load
from mmo.net.joining import Visitor
from mmo.net.keyring import Keyring
from mmo.net.link import LinkError
from mmo.net.messages import Circle
from mmo.protocol.clock import TICK, ticks
from mmo.protocol.commands import Hurt, Place, Spawn
from mmo.protocol.events import Cleared
from mmo.server.limits import Limits
from mmo.server.opening import Premises, open_server

PATIENCE = 60  # seconds of real time, for threads and the disk
shipped = cache(load)


class Guest:
    """A client that keeps all that it is sent."""

    def __init__(self, link):
        self.link, self.name = link, link.name
        self.events, self.ended = [], None

    @property
    def view(self):
        return self.link.view

    @property
    def id(self):
        return self.view.me.id

    @property
    def circle(self):
        return self.heard(Circle)[-1]

    def heard(self, kind):
        return [it for it in (*self.link.news, *self.events) if isinstance(it, kind)]

    def send(self, *messages):
        self.link.send(messages)

    def step(self, tick):
        if not self.ended:
            if tick % 15 == 0:
                self.link.send([])
            try:
                self.events += [event for view in self.link.receive() for event in view.events]
            except LinkError as error:
                self.ended = error.reason

    def drop(self):
        self.link.close(goodbye=False)
        self.ended = "dropped"

    def leave(self):
        self.link.close()
        self.ended = "left"


class Rig(ExitStack):
    def __init__(self, folder, content=None, premises=None, **limits):
        super().__init__()
        self.folder, self.content, self.said = folder, content or shipped(), []
        premises = premises or Premises(folder / "server", port=0, limits=Limits(**limits))
        self.server, self.invite = self.enter_context(
            open_server(self.content, premises, self.said.append, 1)
        )
        self.host, self.ticks = self.server.host, 0
        self.parts = []  # each is stepped before the server

    def visitor(self, name, computer=None, invite=None, **wishes):
        return Visitor(Keyring(self.folder / (computer or name)), invite or self.invite, name, **wishes)

    def wait_for(self, work, pace=0.002):
        """Runs what blocks, while the server ticks on. The limits' clock hardly moves meanwhile."""
        future, end = in_background(work), time.monotonic() + PATIENCE
        while not future.done():
            assert time.monotonic() < end
            for part in self.parts:
                getattr(part, "hurry", lambda: None)()
            self.server.tick(self.ticks * TICK)
            time.sleep(pace)
        return future.result()

    def join(self, name, computer=None, invite=None, **wishes):
        visitor = self.visitor(name, computer, invite, **wishes)
        guest = Guest(self.wait_for(lambda: visitor.join(shipped())))
        self.parts.append(guest)
        self.callback(guest.drop)
        self.until(lambda: guest.view or guest.ended)
        return guest

    def connect(self, name, invite=None, autopilot=None):
        """The window's kind of connection. Whoever asks for it ticks it."""
        visitor = self.visitor(name, invite=invite)
        connection = OnlineConnection(visitor, self.wait_for(lambda: visitor.join(shipped())), autopilot)
        self.callback(connection.close)
        return connection

    def step(self):
        self.ticks += 1
        for part in self.parts:
            part.step(self.ticks)
        self.server.tick(self.ticks * TICK)

    def advance(self, seconds):
        for _ in range(ticks(seconds)):
            self.step()

    def until(self, condition):
        end = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert time.monotonic() < end, "it never happened"
            self.step()
            time.sleep(0.0005)
        return result

    def settle(self):
        """Until what has been sent is stored and answered."""
        self.advance(0.1)
        stored = []
        self.server.scribe.do(lambda _: None, stored.append)
        self.until(lambda: stored)
        self.advance(0.2)

    def operator(self, command):
        answers = len(self.said)
        self.server.commands.put(command)
        self.until(lambda: len(self.said) > answers)
        self.settle()
        return self.said[answers]

    def enter_dungeon(self, *guests):
        self.host.submit(Spawn("portal/gate", (0, 30), beside=guests[0].id))
        for guest in guests:
            self.host.submit(Place(guest.id, (0, 30)))
        self.until(lambda: all(guest.view.tier for guest in guests))

    def slay_boss(self, guest):
        boss = next(it for it in guest.view.actors.values() if "boss" in it.groups)
        self.host.submit(Hurt(boss.id, 1e9, by=guest.id))

    def clear_dungeon(self, guest):
        self.slay_boss(guest)
        self.until(lambda: guest.heard(Cleared))

    def proxy(self, delay=0.0, jitter=0.0):
        proxy = self.enter_context(Proxy(self.invite, delay, jitter))
        self.parts.append(proxy)
        return proxy


class Proxy(ExitStack):
    """Holds what passes either way for `delay` seconds of game time, give or take `jitter`."""

    def __init__(self, invite, delay, jitter):
        super().__init__()
        self._listener = self.enter_context(socket.create_server(("127.0.0.1", 0)))
        self._listener.setblocking(False)
        self.invite, self._port = invite._replace(port=self._listener.getsockname()[1]), invite.port
        self.delay, self._jitter, self._luck = delay, jitter, Random(1)
        self.upstream = bytearray()
        self._lanes, self._now = [], 0.0
        self.callback(self.cut)

    def cut(self):
        while self._lanes:
            self._lanes.pop()[0].close()

    def step(self, tick):
        self._now = tick * TICK
        self._pump(self._now)

    def hurry(self):
        self._pump(float("inf"))

    def _pump(self, until):
        with suppress(BlockingIOError):
            near, _ = self._listener.accept()
            far = socket.create_connection(("127.0.0.1", self._port))
            for end in (near, far):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._lanes += [(near, far, deque()), (far, near, deque())]
        for source, sink, waiting in self._lanes:
            with suppress(OSError):
                while data := source.recv(65536, socket.MSG_DONTWAIT):
                    waiting.append((self._now + self.delay + self._luck.uniform(-1, 1) * self._jitter, data))
            with suppress(OSError):
                while waiting and waiting[0][0] <= until:
                    sink.sendall(waiting.popleft()[1])
