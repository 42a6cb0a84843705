"""A view on the wire. What players see alike is encoded once, and each gets their own part with it."""

import zlib
from dataclasses import fields

import msgspec
import numpy as np
from msgspec import Raw, Struct
from numpy.typing import NDArray

from mmo.physics.body import Body
from mmo.protocol.catalogue import AnyBoard, AnyEvent
from mmo.protocol.gait import Gait
from mmo.protocol.intentions import Message
from mmo.protocol.view import POSE, ActorState, Kind, Mark, Progress, RunningStatus

BoardChanges = tuple[int | AnyBoard, ...] | None  # a number is the place of a board in the last list

BODY_FIELDS = tuple(field.name for field in fields(Body))
GRID = 256  # steps to a metre or a radian, so that the low bits of a place are zeros that deflate away
LARGEST_TABLEAU = 8_000_000  # bytes, inflated
_PLACED = np.dtype(
    {"names": ["place"], "formats": [("<f4", 4)], "offsets": [4], "itemsize": POSE.itemsize}
)  # x to yaw
_WINDOW = -15  # bare deflate, which looks back over several tableaux


class Figure(Struct, array_like=True, gc=False):
    """An `ActorState`. In a tableau the fields from `x` on are left out, since its pose has them."""

    id: int
    kind: Kind
    scene: str
    name: str
    groups: frozenset[str]
    leader: int
    radius: float
    height: float
    role: str
    max_health: float
    max_shield: float
    target: int
    statuses: tuple[RunningStatus, ...]
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    yaw: float = 0.0
    health: float = 0.0
    shield: float = 0.0
    alive: bool = True
    fighting: bool = False


class Tableau(Struct, array_like=True, gc=False):
    """A zone as some of its players see it. It is whole, and deflate finds what the last one had too."""

    zone: int
    scene: str
    tier: str
    opened: float
    poses: bytes
    figures: Raw  # in the order of the poses; decoded only if somebody looks
    marks: tuple[Mark, ...]
    events: Raw
    late: dict[int, int]  # in a room, the ticks by which each body lags behind what moves there
    boards: BoardChanges  # in a room, where each reader has a tableau of their own, and so they deflate too


class Standing(Struct, array_like=True, gc=False):
    progress: Progress
    tiers: tuple[str, ...]


class Snapshot(Message, frozen=True):
    """A field that is None has not changed."""

    tick: int
    me: int
    afresh: bool  # whether the deflate stream starts over
    tableau: bytes
    acknowledged: int
    owed: int  # ticks by which the body lags behind the zone, since frames came late
    waiting: int  # frames that the host has, but has not applied
    body: tuple[bool | int | float, ...]
    gait: Gait
    respawns: float | None
    sheltered: bool
    threat: dict[int, float]
    party: tuple[int | Figure, ...]  # the id of each who is in the tableau
    events: tuple[AnyEvent, ...]  # those that only this player sees
    ready: dict[str, float] | None
    standing: Standing | None
    boards: BoardChanges


def describe(it: ActorState) -> tuple[object, ...]:
    """The first fields of a `Figure`."""
    return (
        it.id, it.kind, it.scene, it.name, it.groups, it.leader, it.radius, it.height,
        it.role, it.max_health, it.max_shield, it.target, it.statuses,
    )  # fmt: skip


def describe_fully(it: ActorState) -> tuple[object, ...]:
    return (*describe(it), it.x, it.y, it.z, it.yaw, it.health, it.shield, it.alive, it.fighting)


def pack_poses(poses: NDArray[np.void]) -> bytes:
    """Byte by byte across all actors, which puts like next to like."""
    poses = poses.copy()
    places = poses.view(_PLACED)["place"]
    places[:] = np.rint(places * GRID) / GRID
    return poses.view(np.uint8).reshape(-1, POSE.itemsize).T.tobytes()


def unpack_poses(packed: bytes) -> NDArray[np.void]:
    return np.frombuffer(packed, np.uint8).reshape(POSE.itemsize, -1).T.copy().view(POSE).reshape(-1)


class Packer:
    """One deflate stream of tableaux. Whoever reads it must have read it from its start."""

    def __init__(self) -> None:
        self._stream = zlib.compressobj(4, wbits=_WINDOW)

    def pack(self, tableau: Tableau) -> bytes:
        return self._stream.compress(msgspec.msgpack.encode(tableau)) + self._stream.flush(zlib.Z_SYNC_FLUSH)


class Unpacker:
    _decoder = msgspec.msgpack.Decoder(Tableau)

    def __init__(self) -> None:
        self._stream = zlib.decompressobj(_WINDOW)

    def unpack(self, packed: bytes) -> Tableau:
        return self._decoder.decode(self._stream.decompress(packed, LARGEST_TABLEAU))
