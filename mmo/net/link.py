"""A client's line to a server. It needs no window."""

import socket
import ssl
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import sha256
from threading import Event, Thread

import msgspec
from cryptography import x509

from mmo.content import Content, ContentError
from mmo.content.recipe import from_json
from mmo.net.invite import Invite, fingerprint
from mmo.net.line import Line
from mmo.net.messages import LONGEST_REQUEST, Farewell, Goodbye, Hello, News, Welcome
from mmo.net.remote import RemoteView
from mmo.net.snapshot import Snapshot, Unpacker
from mmo.protocol.intentions import Message

PATIENCE = 15.0  # seconds for each step of joining
_HEARTBEAT = 1.0  # seconds
LARGEST_CONTENT = 64_000_000  # bytes, inflated
_LONGEST_NEWS = 16_000_000  # bytes
_MOST_RECORDS = 1000  # in one call, so that no server can keep the client reading
_decoder = msgspec.msgpack.Decoder(Snapshot | News)


class LinkError(Exception):
    """The link is closed, or never opened. `reason` is a key in `data/text/farewells.yaml`."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason, self.detail = reason, detail

    def explain(self, content: Content, language: str = "en") -> str:
        words = content.text["farewells"]
        return words.get(self.reason, words["lost"]).say(language).replace("{detail}", self.detail)


def digest(content_json: bytes) -> str:
    return sha256(content_json).hexdigest()


class Link:
    """Opening it blocks until the server has answered. Nothing else does. All of it raises `LinkError`."""

    def __init__(self, invite: Invite, hello: Hello, content: Content) -> None:
        """`content` is kept if the server runs on the same, which `hello.content` lets it tell."""
        self.news: list[Message] = []  # for whoever reads it to empty
        self.view: RemoteView | None = None
        self._unpacker = Unpacker()
        self._line = Line(_secure_socket(invite), _LONGEST_NEWS)
        self._early: list[bytearray] = []
        with self._closing_on_trouble():
            self._line.send(msgspec.msgpack.encode(hello))
            self._line.socket.settimeout(PATIENCE)
            while not self._early:
                self._line.read()
                self._early = self._line.messages()
            self._line.socket.setblocking(False)
            welcome = _decode(self._early.pop(0))
            if not isinstance(welcome, Welcome):
                raise LinkError("garbled")
            self.name = welcome.name
            self.content = _inflate(welcome.content) if welcome.content else content

    @property
    def received(self) -> int:
        """Bytes so far."""
        return self._line.received

    def send(self, batch: Sequence[Message]) -> None:
        """Even an empty batch shows that the client is still there."""
        message = msgspec.msgpack.encode(batch)
        if len(message) <= LONGEST_REQUEST:
            with suppress(OSError):  # `receive` will tell, after it has read the server's reason
                self._line.send(message)
        elif len(batch) > 1:
            self.send(batch[: len(batch) // 2])
            self.send(batch[len(batch) // 2 :])
        else:
            raise ValueError(f"a {type(batch[0]).__name__} is longer than {LONGEST_REQUEST:,} bytes")

    @contextmanager
    def kept_alive(self) -> Iterator[None]:
        """For long work, during which the server would find the client silent. Leave the link alone in it."""
        done = Event()

        def beat() -> None:
            while not done.wait(_HEARTBEAT):
                self.send([])

        heart = Thread(target=beat, daemon=True)
        heart.start()
        try:
            yield
        finally:
            done.set()
            heart.join()

    def receive(self) -> list[RemoteView]:
        """The views that have arrived. All else goes to `news`."""
        views = []
        with self._closing_on_trouble():
            for message in self._arrivals():
                if isinstance(news := _decode(message), Snapshot):
                    self._unpacker = Unpacker() if news.afresh else self._unpacker
                    self.view = RemoteView(news, self._unpacker.unpack(news.tableau), self.view)
                    views.append(self.view)
                else:
                    self.news.append(news)
        return views

    def close(self, goodbye: bool = True) -> None:
        """Without a goodbye, the server keeps the player's place for a while."""
        if goodbye:
            self.send([Goodbye()])
            with suppress(LinkError):  # closing over unread input would reset the line, and lose the goodbye
                self.receive()
        self._line.socket.close()

    def _arrivals(self) -> Iterator[bytearray]:
        while self._early:
            yield self._early.pop(0)
        for _ in range(_MOST_RECORDS):
            if not self._line.read():
                break
            yield from self._line.messages()
        self._line.flush()

    @contextmanager
    def _closing_on_trouble(self) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            self._line.socket.close()
            if isinstance(error, OSError):
                raise LinkError("lost") from error
            if isinstance(error, ValueError | IndexError | RecursionError | zlib.error):
                raise LinkError("garbled") from error
            raise


def _secure_socket(invite: Invite) -> ssl.SSLSocket:
    """The invite's key stands in for a certificate authority. Nothing is sent before it is checked."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version, context.check_hostname = ssl.TLSVersion.TLSv1_3, False
    context.verify_mode = ssl.CERT_NONE
    try:
        with socket.create_connection((invite.host, invite.port), PATIENCE) as plain:
            plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            secure = context.wrap_socket(plain, server_hostname=invite.host)
    except (OSError, ValueError) as error:
        raise LinkError("unreachable", invite.address) from error
    with suppress(ValueError):
        if fingerprint(x509.load_der_x509_certificate(secure.getpeercert(True) or b"")) == invite.key:
            return secure
    secure.close()
    raise LinkError("wrong_key", invite.address)


def _decode(message: bytearray) -> Message:
    news: Message = _decoder.decode(message)
    if isinstance(news, Farewell):
        raise LinkError(news.reason, news.detail)
    return news


def _inflate(packed: bytes) -> Content:
    try:
        return from_json(zlib.decompressobj().decompress(packed, LARGEST_CONTENT), "server")
    except ContentError as error:
        raise LinkError("content", error.faults[0].message) from error
