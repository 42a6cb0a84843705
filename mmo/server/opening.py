"""From a folder and an address to a server that is ready."""

import socket
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from secrets import randbits

import sqlalchemy as sa

from mmo.content import Content
from mmo.net.invite import PORT, Invite
from mmo.server.certificate import credentials, own_certificate
from mmo.server.limits import Limits
from mmo.server.server import Server
from mmo.storage.database import Database, NewerError
from mmo.storage.server.tables import SCHEMA

LOOPBACK = "127.0.0.1"
_PATIENCE = 5.0  # seconds for a lock on the database, such as a backup's


class OpeningError(Exception):
    """The message says what the operator can do about it."""


@dataclass(frozen=True)
class Premises:
    """`public` is only written into the invite. It is never looked up."""

    folder: Path
    port: int = PORT
    public: str = ""
    certificate: Path | None = None
    key: Path | None = None
    limits: Limits = field(default_factory=Limits)

    @property
    def interface(self) -> str:
        """Where to listen. Empty is everywhere, since the public name may be a router's."""
        if self.public.lower() in ("", "localhost", LOOPBACK):
            return LOOPBACK
        return "::1" if self.public == "::1" else ""


@contextmanager
def open_server(
    content: Content, premises: Premises, say: Callable[[str], object], seed: int | None = None
) -> Iterator[tuple[Server, Invite]]:
    folder, limits = premises.folder, premises.limits
    with ExitStack() as stack:
        with _explained(f"The folder {folder} cannot be used"):
            folder.mkdir(0o700, parents=True, exist_ok=True)
            lock = stack.enter_context(closing(sqlite3.connect(folder / "running.lock", timeout=0)))
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            raise OpeningError(
                f"Another server is using {folder}. Give this one its own with --data."
            ) from error
        with _explained(f"The certificate {premises.certificate or folder / 'key.pem'} cannot be used"):
            tls, key = credentials(premises.certificate or own_certificate(folder), premises.key)
        with _explained(f"The database in {folder} cannot be used"):
            database = Database(folder / "server.sqlite", SCHEMA, _PATIENCE)
            if kept := database.open():
                say(f"The database was damaged. It is kept as {kept}, and the server starts afresh.")
        with _explained(f"Port {premises.port} cannot be used", "Choose another with --port."):
            listener = stack.enter_context(_listen(premises.interface, premises.port, limits.players))
        allow_files(limits.players + limits.strangers + 100)
        server = Server(content, database, listener, tls, limits, randbits(31) if seed is None else seed, say)
        stack.callback(server.close)
        yield server, Invite(premises.public.lower() or LOOPBACK, listener.getsockname()[1], key)


def _listen(interface: str, port: int, backlog: int) -> socket.socket:
    both = not interface and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if both or ":" in interface else socket.AF_INET
    return socket.create_server((interface, port), family=family, backlog=backlog, dualstack_ipv6=both)


def allow_files(count: int) -> None:
    """Each socket is an open file, and shells allow as few as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 < soft < count:
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(count, hard) if hard > 0 else count, hard))


@contextmanager
def _explained(trouble: str, advice: str = "") -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, sqlite3.Error, sa.exc.DBAPIError, NewerError) as error:
        cause = getattr(error, "strerror", None) or getattr(error, "orig", error)
        brief = str(cause).partition(" (while")[0]  # the rest repeats the address
        raise OpeningError(f"{trouble}: {brief}. {advice}".strip()) from error
