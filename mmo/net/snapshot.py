"""A view on the wire. What players see alike is encoded once, and each gets their own part with it."""

import zlib
from collections.abc import Mapping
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
_PLACE = np.dtype({"names": ["x_to_yaw"], "formats": [("<f4", 4)], "offsets": [4], "itemsize": POSE.itemsize})
_WINDOW = -15  # bare deflate, which looks back over several tableaux


Identity = tuple[int, Kind, str, str, frozenset[str], int]  # a `Figure` up to `leader`, which seldom changes
Condition = tuple[float, float, str, float, float, int, tuple[RunningStatus, ...]]  # and on to `statuses`


class Figure(Struct, array_like=True, gc=False):
    """An `ActorState`. A tableau has it in three parts: its `Identity`, its `Condition` and its pose."""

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
    x: float
    y: float
    z: float
    yaw: float
    health: float
    shield: float
    alive: bool
    fighting: bool


class Tableau(Struct, array_like=True, gc=False):
    """A zone as some of its players see it. Deflate finds what the last one had too."""

    zone: int
    scene: str
    tier: str
    opened: float
    poses: bytes
    identities: list[Identity] | None  # in the order of the poses; None if they are as in the last tableau
    conditions: Raw  # in the same order; decoded only if somebody looks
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


def identity(it: ActorState) -> Identity:
    return it.id, it.kind, it.scene, it.name, it.groups, it.leader


def condition(it: ActorState) -> tuple[object, ...]:
    return it.radius, it.height, it.role, it.max_health, it.max_shield, it.target, it.statuses


def figure(it: ActorState) -> tuple[object, ...]:
    return (
        *identity(it),
        *condition(it),
        it.x,
        it.y,
        it.z,
        it.yaw,
        it.health,
        it.shield,
        it.alive,
        it.fighting,
    )


def pack_poses(poses: NDArray[np.void]) -> bytes:
    """Byte by byte across all actors, which puts like next to like."""
    poses = poses.copy()
    places = poses.view(_PLACE)["x_to_yaw"]
    places[:] = np.rint(places * GRID) / GRID
    return poses.view(np.uint8).reshape(-1, POSE.itemsize).T.tobytes()


def unpack_poses(packed: bytes) -> NDArray[np.void]:
    return np.frombuffer(packed, np.uint8).reshape(POSE.itemsize, -1).T.copy().view(POSE).reshape(-1)


class Packer:
    """One deflate stream of tableaux. Whoever reads it must have read it from its start."""

    def __init__(self) -> None:
        self._stream = zlib.compressobj(4, wbits=_WINDOW, memLevel=6)  # a small table stays in the cache
        self._introduced: Mapping[int, ActorState] | None = None

    def introduce(self, actors: Mapping[int, ActorState]) -> list[Identity] | None:
        """A view hands out the same mapping for as long as nobody has come, gone or been redefined."""
        known, self._introduced = self._introduced, actors
        return None if actors is known else [identity(it) for it in actors.values()]

    def pack(self, tableau: Tableau) -> bytes:
        return self._stream.compress(msgspec.msgpack.encode(tableau)) + self._stream.flush(zlib.Z_SYNC_FLUSH)


class Unpacker:
    _decoder = msgspec.msgpack.Decoder(Tableau)

    def __init__(self) -> None:
        self._stream = zlib.decompressobj(_WINDOW)
        self._identities: list[Identity] = []

    def unpack(self, packed: bytes) -> Tableau:
        """Its `identities` are filled in."""
        tableau = self._decoder.decode(self._stream.decompress(packed, LARGEST_TABLEAU))
        if tableau.identities is None:
            tableau.identities = self._identities
        self._identities = tableau.identities
        return tableau
