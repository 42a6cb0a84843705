"""The connections, all served between two ticks. Whoever breaks a limit is cut off.

All sockets are read in one go and written in another, since system calls amid the game's code slow down both.
"""

import selectors
import socket
import ssl
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network

from msgspec import Struct
from msgspec.msgpack import encode

from mmo.net.line import Line, TooLongError
from mmo.net.messages import LONGEST_REQUEST, Farewell
from mmo.protocol.allowance import Allowance
from mmo.server.limits import Allowances, Limits

_SELECTOR_SIZE = 500  # sockets; on Windows one selector takes no more than 512
_SEND_BUFFER = 65_536  # bytes that the system holds for a client, so that a slow reader shows soon
_READS = 4  # rounds over the sockets in one tick, each taking one record from those that have any


@dataclass(slots=True, eq=False)
class Peer:
    """One connection."""

    line: Line
    address: str  # empty if the limits by address spare it
    messages: Allowance
    octets: Allowance
    backlog: int  # the most bytes that may wait for it
    heard: float
    secure: bool = False
    stranger: bool = True
    ended: str = ""  # why


class Door:
    def __init__(self, listener: socket.socket, tls: ssl.SSLContext, limits: Limits) -> None:
        listener.setblocking(False)
        self.ended: list[Peer] = []  # since somebody last emptied this
        self._listener, self._tls, self._limits = listener, tls, limits
        sockets = limits.players + limits.strangers
        self._selectors = [selectors.DefaultSelector() for _ in range(sockets // _SELECTOR_SIZE + 1)]
        self._peers: dict[Peer, selectors.BaseSelector] = {}
        self._strangers: dict[Peer, None] = {}  # oldest first
        self._behind: dict[Peer, float] = {}  # with unsent bytes, and when any last left
        self._addresses: Counter[str] = Counter()
        self._arrivals = Allowances(limits.arrivals)
        self.now = self._swept = 0.0  # the time of this tick, and of the last look for idlers

    def receive(self, now: float) -> Iterator[tuple[Peer, bytearray]]:
        self.now = now
        self._accept()
        for selector in self._selectors:
            for _ in range(_READS):
                if not (ready := selector.get_map() and selector.select(0)):
                    break
                for peer, messages in [(key.data, self._read(key.data)) for key, _events in ready]:
                    for message in messages:
                        if not peer.ended:
                            yield peer, message
        if now - self._swept >= 1:
            self._sweep()

    def admit(self, peer: Peer, headroom: int) -> None:
        """`headroom` is added to the backlog that it may have."""
        peer.stranger, peer.heard, peer.backlog = False, self.now, peer.backlog + headroom
        self._strangers.pop(peer, None)

    def send(self, peer: Peer, message: Struct) -> None:
        """It leaves with the next `flush`."""
        if not peer.ended:
            peer.line.post(encode(message))
            self._behind.setdefault(peer, self.now)

    def flush(self) -> None:
        behind, self._behind = self._behind, {}
        for peer, since in behind.items():
            unsent, waiting = peer.line.unsent, len(peer.line.unsent)
            try:
                peer.line.flush()
            except OSError:
                self._cut(peer, "lost")
            else:
                if len(unsent) > peer.backlog or self.now - since > self._limits.silence:
                    self._cut(peer, "slow")
                elif unsent:
                    self._behind[peer] = self.now if len(unsent) < waiting else since

    def dismiss(self, peer: Peer, reason: str, detail: str = "") -> None:
        """`reason` is a key in `data/text/farewells.yaml`."""
        if peer.secure and not peer.ended:
            with suppress(OSError):
                peer.line.send(encode(Farewell(reason, detail)))
                # Closing over unread input would reset the line, and lose the farewell.
                for _ in range(_READS):
                    peer.line.read()
        self._cut(peer, reason)

    def close(self) -> None:
        for peer in list(self._peers):
            self.dismiss(peer, "shutdown")
        for selector in self._selectors:
            selector.close()
        self._listener.close()

    def _accept(self) -> None:
        limits = self._limits
        for _ in range(limits.handshakes):
            try:
                plain, (host, *_rest) = self._listener.accept()
            except OSError:  # nobody is waiting, or they must wait for a free file
                return
            address = _address(host, limits.spare_loopback)
            crowded = self._addresses[address] >= limits.per_address
            if address and (crowded or not self._arrivals.spend(address, self.now)):
                plain.close()
                continue
            if len(self._strangers) >= limits.strangers:  # idlers must not keep out someone who means it
                self.dismiss(next(iter(self._strangers)), "silent")
            with plain, suppress(OSError):
                plain.setblocking(False)
                plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                plain.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
                secure = self._tls.wrap_socket(plain, server_side=True, do_handshake_on_connect=False)
                self._watch(Line(secure, LONGEST_REQUEST), address)

    def _watch(self, line: Line, address: str) -> None:
        limits, now = self._limits, self.now
        messages, octets = Allowance(limits.messages, now), Allowance(limits.octets, now)
        peer = Peer(line, address, messages, octets, limits.backlog, heard=now)
        selector = self._peers[peer] = min(self._selectors, key=lambda it: len(it.get_map()))
        selector.register(peer.line.socket, selectors.EVENT_READ, peer)
        self._strangers[peer] = None
        self._addresses[peer.address] += 1

    def _read(self, peer: Peer) -> list[bytearray]:
        if peer.ended:
            return []
        line, before = peer.line, peer.line.received
        try:
            peer.secure = line.read() or peer.secure  # reading carries the handshake on
            messages = line.messages()
        except TooLongError:
            self.dismiss(peer, "malformed")
        except OSError:
            self._cut(peer, "lost")
        else:
            # Each read counts, so that a trickle of tiny records is a flood too.
            count, size = len(messages) or 1, line.received - before
            if peer.messages.spend(count, self.now) and peer.octets.spend(size, self.now):
                if messages and not peer.stranger:
                    peer.heard = self.now
                return messages
            self.dismiss(peer, "flooding")
        return []

    def _sweep(self) -> None:
        self._swept, long_ago = self.now, self.now - self._limits.silence
        for peer in [peer for peer in self._peers if peer.heard < long_ago]:
            self.dismiss(peer, "silent")

    def _cut(self, peer: Peer, reason: str) -> None:
        if peer.ended:
            return
        peer.ended = reason
        self._peers.pop(peer).unregister(peer.line.socket)
        peer.line.socket.close()
        self._strangers.pop(peer, None)
        self._behind.pop(peer, None)
        self._addresses[peer.address] -= 1
        if not self._addresses[peer.address]:
            del self._addresses[peer.address]
        self.ended.append(peer)


def _address(host: str, spare_loopback: bool) -> str:
    """An IPv6 household has a whole /64 to itself, so that counts as one address."""
    address = ip_address(host.partition("%")[0])
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    if address.is_loopback and spare_loopback:
        return ""
    return str(ip_network((address, 64), strict=False) if address.version == 6 else address)
