"""The replay file: one line that names the format, then a MessagePack map in an xz stream."""

import lzma
import platform
import re
from importlib.metadata import version
from itertools import pairwise
from operator import eq
from os import PathLike
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct

from mmo.content.faults import printable
from mmo.home import is_replaceable, write_whole
from mmo.protocol.clock import TICKS_PER_SECOND

FORMAT = 1
MAX_BYTES = 128_000_000  # unpacked
MAX_COMMANDS = 2_000_000
MAX_AT_ONCE = 20_000  # commands between two ticks
MAX_TICKS = 12 * 3600 * TICKS_PER_SECOND

MARK = b"Hearthgate replay "
_HEADING = re.compile(MARK + rb"\d{1,6}\n")
_Tick = Annotated[int, Meta(ge=0, le=MAX_TICKS)]
_Name = Annotated[str, Meta(max_length=500)]


class ReplayError(Exception):
    """Says in one line what is wrong."""

    def __str__(self) -> str:
        return printable(super().__str__())


class Replay(Struct, frozen=True):
    made_with: _Name
    seed: Annotated[str, Meta(pattern=r"^-?[0-9]{1,500}$")]  # text, since a seed may not fit into 64 bits
    scene: _Name
    content: bytes  # the JSON of `Content` at the start
    ticks: _Tick
    stamps: Annotated[list[_Tick], Meta(max_length=MAX_COMMANDS)]  # the tick after which each command came
    commands: Annotated[list[Raw], Meta(max_length=MAX_COMMANDS)]  # read one by one: some may be unknown
    digests: Annotated[dict[_Tick, _Name], Meta(max_length=MAX_TICKS // TICKS_PER_SECOND + 1)]

    def __post_init__(self) -> None:
        if len(self.stamps) != len(self.commands) or any(a > b for a, b in pairwise(self.stamps)):
            raise ValueError("the commands are out of order")
        if any(map(eq, self.stamps, self.stamps[MAX_AT_ONCE:])):
            raise ValueError(f"more than {MAX_AT_ONCE:,} commands come between two ticks")

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_PER_SECOND


def this_build() -> str:
    """All that a run's exact course may depend on."""
    return (
        f"Hearthgate {version('mmo')}, Python {platform.python_version()}, "
        f"{platform.system()} {platform.machine()}"
    )


def write_replay(replay: Replay, path: str | PathLike[str]) -> None:
    """It replaces an older replay, but no other file."""
    file = Path(path)
    packed = lzma.compress(msgspec.msgpack.encode(replay), preset=2)
    try:
        if not is_replaceable(file, MARK):
            raise ReplayError(f"{file} is not a replay, so it was left alone")
        write_whole(file, b"%b%d\n%b" % (MARK, FORMAT, packed))
    except OSError as error:
        raise ReplayError(f"{file} cannot be written: {error.strerror}") from None


def read_replay(path: str | PathLike[str]) -> Replay:
    """A later format may add keys, which are passed over, but never changes those of format 1."""
    try:
        with Path(path).open("rb") as stream:
            if not _HEADING.fullmatch(stream.readline(30)):
                raise ReplayError(f"{path} is not a Hearthgate replay")
            packed = stream.read(MAX_BYTES)
        unpacker = lzma.LZMADecompressor(lzma.FORMAT_XZ, memlimit=MAX_BYTES)
        body = unpacker.decompress(packed, MAX_BYTES + 1)
        if len(body) > MAX_BYTES:
            raise ReplayError(f"{path} unpacks to more than {MAX_BYTES:,} bytes")
        if not unpacker.eof:
            raise ReplayError(f"{path} is damaged: its end is missing")
        return msgspec.msgpack.decode(body, type=Replay)
    except OSError as error:
        raise ReplayError(f"{path} cannot be read: {error.strerror}") from None
    except (lzma.LZMAError, msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ReplayError(f"{path} is damaged: {error}") from None
