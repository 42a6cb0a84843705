"""The only way from a client's bytes into the server."""

from typing import Any

import msgspec

from mmo.net.messages import PROTOCOL, RELEASE, Hello, Request, Version
from mmo.protocol.catalogue import AnyIntention
from mmo.protocol.intentions import Message, Move

LARGEST_NUMBER = 2**31
_version, _hello = msgspec.msgpack.Decoder(Version), msgspec.msgpack.Decoder(Hello)
_batch = msgspec.msgpack.Decoder(list[AnyIntention | Request])


class MalformedError(Exception):
    """No honest client sends this."""


def decode_hello(message: bytes | bytearray) -> Hello | Version:
    """Of another release's hello, only the version is read."""
    version: Version = _decode(_version, message)
    return _decode(_hello, message) if version == Version(PROTOCOL, RELEASE) else version


def decode_batch(message: bytes | bytearray) -> list[Message]:
    """Every number in it is finite and of a size that the rules can reckon with, whichever game it is for."""
    batch: list[Message] = _decode(_batch, message)
    for it in batch:
        if type(it) is Move:  # nearly all that comes
            sound = abs(it.dx) + abs(it.dz) + abs(it.yaw) + abs(it.frame) < LARGEST_NUMBER
        else:
            sound = _is_sound(it)
        if not sound:
            raise MalformedError
    return batch


def _decode(decoder: msgspec.msgpack.Decoder[Any], message: bytes | bytearray) -> Any:
    try:
        return decoder.decode(message)
    except (ValueError, RecursionError) as error:
        raise MalformedError from error


def _is_sound(value: object) -> bool:
    match value:
        case int() | float():
            return abs(value) < LARGEST_NUMBER
        case msgspec.Struct():
            return all(map(_is_sound, msgspec.structs.astuple(value)))
        case dict():
            return all(map(_is_sound, value.items()))
        case tuple() | list() | set() | frozenset():
            return all(map(_is_sound, value))
    return True
