"""What one player knows of the game at one tick. Times are seconds of game time."""

from collections.abc import Mapping, Sequence
from enum import IntFlag
from typing import Literal, Protocol

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from mmo.protocol.boards import Board
from mmo.protocol.catalogue import AnyBoard
from mmo.protocol.events import Event

Kind = Literal["player", "enemy", "portal", "gate", "dummy"]


class Flag(IntFlag):
    DEAD = 1
    AIRBORNE = 2
    HOSTILE = 4
    FIGHTING = 8
    EVADING = 16
    BOSS = 32


POSE = np.dtype(
    [
        ("id", "<u4"),
        ("x", "<f4"),
        ("y", "<f4"),
        ("z", "<f4"),
        ("yaw", "<f4"),
        ("health", "<f4"),  # a fraction of the maximum; negative for what has no health
        ("shield", "<f4"),  # likewise, above 1 while overcharged, and 0 for what has no shield
        ("model", "<u2"),  # an index into Content.scene_ids
        ("flags", "u1"),
    ]
)


class RunningStatus(Struct, frozen=True, array_like=True):
    status: str
    source: int
    ends: float | None
    stacks: int = 1


class Mark(Struct, frozen=True, array_like=True):
    """A warning on the ground: a circle (`angle` is 2π) or a cone that opens towards `yaw`."""

    source: int
    ability: str
    hostile: bool
    x: float
    z: float
    yaw: float
    radius: float
    angle: float
    starts: float
    lands: float


class Progress(Struct, frozen=True):
    """What a character has achieved. `best_times` are seconds by dungeon scene, then by tier."""

    tier: str = ""
    clears: int = 0
    best_times: dict[str, dict[str, float]] = {}
    records: tuple[AnyBoard, ...] = ()  # the tavern games' own


class ActorState(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def kind(self) -> Kind: ...
    @property
    def scene(self) -> str: ...
    @property
    def name(self) -> str:
        """A player's name. Others have none here: theirs is in their scene, in each language."""

    @property
    def groups(self) -> frozenset[str]: ...
    @property
    def role(self) -> str: ...
    @property
    def leader(self) -> int:
        """Whose companion this is, or 0."""

    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...
    @property
    def z(self) -> float: ...
    @property
    def yaw(self) -> float: ...
    @property
    def radius(self) -> float: ...
    @property
    def height(self) -> float: ...
    @property
    def alive(self) -> bool: ...
    @property
    def health(self) -> float: ...
    @property
    def max_health(self) -> float: ...
    @property
    def shield(self) -> float: ...
    @property
    def max_shield(self) -> float: ...
    @property
    def target(self) -> int: ...
    @property
    def fighting(self) -> bool: ...
    @property
    def statuses(self) -> Sequence[RunningStatus]: ...


class View(Protocol):
    """In process a view reads the live zone, so it holds only until the host's next tick."""

    @property
    def tick(self) -> int: ...
    @property
    def time(self) -> float: ...
    @property
    def lag(self) -> float:
        """How much older than `time` the others' poses are."""

    @property
    def zone(self) -> int:
        """Changes when the player travels."""

    @property
    def scene(self) -> str: ...
    @property
    def tier(self) -> str:
        """The tier of this dungeon, or empty outside one."""

    @property
    def opened(self) -> float:
        """When this dungeon's clock started."""

    @property
    def me(self) -> ActorState: ...
    @property
    def actors(self) -> Mapping[int, ActorState]: ...
    @property
    def poses(self) -> NDArray[np.void]:
        """One `POSE` record for each actor, for drawing."""

    @property
    def events(self) -> Sequence[Event]:
        """Those since the previous view."""

    @property
    def marks(self) -> Sequence[Mark]: ...
    @property
    def party(self) -> Sequence[ActorState]:
        """The other members, who may be in another zone."""

    @property
    def ready(self) -> Mapping[str, float]:
        """When each slot, and `global`, is off cooldown. A missing key is ready."""

    @property
    def threat(self) -> Mapping[int, float]:
        """The threat table of the player's target."""

    @property
    def respawns(self) -> float | None: ...
    @property
    def sheltered(self) -> bool:
        """Whether the player is in the tavern."""

    @property
    def progress(self) -> Progress: ...
    @property
    def tiers(self) -> Sequence[str]:
        """The tiers that the player has unlocked, easiest first."""

    @property
    def boards(self) -> Sequence[Board]:
        """In the tavern its room list and notices, and in a room the room's and its game's state."""

    @property
    def acknowledged(self) -> int:
        """The last numbered `Move` that the host has applied."""
