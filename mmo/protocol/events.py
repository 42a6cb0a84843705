"""What has happened. `source` and `target` are actor ids, and 0 is nobody."""

from typing import ClassVar, Literal

from msgspec import Struct

Refusal = Literal[
    "dead",
    "cooldown",
    "global_cooldown",
    "no_target",
    "out_of_range",
    "no_line_of_sight",
    "tavern",
    "unknown_slot",
    "unknown_role",
    "not_in_tavern",
    "party_full",
    "tier_locked",
]


class Event(Struct, frozen=True, tag=True, array_like=True, gc=False):
    private: ClassVar[bool] = False  # whether only `target` sees it

    time: float
    source: int
    target: int


class AbilityUsed(Event, frozen=True):
    ability: str


class AbilityRefused(Event, frozen=True):
    """A press or another intention came to nothing. Only `source` sees this."""

    reason: Refusal
    ability: str = ""


class AreaStruck(Event, frozen=True):
    """A circle or cone took effect. `angle` is the full opening in radians, so a circle has 2π."""

    ability: str
    x: float
    z: float
    yaw: float
    radius: float
    angle: float


class Damaged(Event, frozen=True):
    """`amount` includes what the shield `absorbed` and what a killing hit had to spare.

    `origin` is the content path of the base value, and `bonuses` are the paths of the percentages applied.
    """

    amount: float
    ability: str
    absorbed: float = 0.0
    origin: str = ""
    bonuses: tuple[str, ...] = ()


class Healed(Event, frozen=True):
    """`amount` is the health restored, without the `overheal`."""

    amount: float
    ability: str
    overheal: float = 0.0
    origin: str = ""
    bonuses: tuple[str, ...] = ()


class Shielded(Event, frozen=True):
    amount: float
    ability: str


class ThreatGained(Event, frozen=True):
    """The enemy `target` holds more against the player `source`. For statistics; no view carries it."""

    amount: float
    ability: str


class StatusStarted(Event, frozen=True):
    status: str


class StatusEnded(Event, frozen=True):
    status: str


class Taunted(Event, frozen=True):
    seconds: float
    ability: str


class Dashed(Event, frozen=True):
    """`source` dashed from `(x, z)` to where it stands now."""

    x: float
    z: float
    ability: str


class Noticed(Event, frozen=True):
    """The enemy `source` took the player `target` into its threat table."""


class Evaded(Event, frozen=True):
    """The enemy `source` gave up and is on its way home."""


class Died(Event, frozen=True):
    """`target` died, at the hands of `source`."""


class Respawned(Event, frozen=True):
    """`target` lives again."""


class RoleSwitched(Event, frozen=True):
    role: str


class Spawned(Event, frozen=True):
    """`target` has appeared in the zone."""

    scene: str


class WaveReleased(Event, frozen=True):
    wave: str


class GateOpened(Event, frozen=True):
    """The portal `source` has become the gate `target`."""


class PhaseChanged(Event, frozen=True):
    phase: str


class Travelled(Event, frozen=True):
    """`target` has arrived in a zone made from the scene `zone`."""

    zone: str


class Cleared(Event, frozen=True):
    """The player `target` was in the dungeon when its boss `source` died. Only `target` sees this.

    `seconds` run from the dungeon's opening. `best` is the best time before this one, and `unlocked`
    names the tier that this clear has opened, if any.
    """

    private = True

    dungeon: str
    tier: str
    seconds: float
    best: float | None
    unlocked: str
    damage: float
    healing: float
    deaths: int


class Notice(Event, frozen=True):
    """Something to tell `target`: a key in `data/text/notices.yaml`, and plain text for its `{detail}`."""

    private = True

    key: str
    detail: str = ""
