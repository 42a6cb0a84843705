"""The scene components that the rules read."""

from typing import Annotated, Literal

from pydantic import Field

from mmo.content.models.base import (
    WHOLE,
    AbilityId,
    Fraction,
    IconId,
    Metres,
    Model,
    Percent,
    Refers,
    SceneId,
    Seconds,
    Size,
    StatsId,
    StatusId,
    Text,
)

EnemyScene = Annotated[str, Refers("scenes", having="enemy")]


class Solid(Model):
    """Blocks movement and sight. It stands on the node's position and stays upright."""

    shape: Literal["box", "cylinder", "ramp"] = "box"
    """A ramp rises towards +z."""
    size: Size
    """Width, height and depth. A cylinder's width is its diameter."""


class Sanctuary(Model):
    """A box, standing on the node's position, that enemies and attacks stay out of."""

    size: Size


class Marker(Model):
    """A component that only marks its node. Write it as `{}`."""


class Actor(Model):
    """Makes the node an actor. It needs one of `player`, `enemy`, `portal`, `gate` and `dummy` beside it."""

    name: Text
    stats: StatsId | None = None
    """Only a gate may do without."""
    model: SceneId | None = None
    """A player's comes from the role."""
    icon: IconId | None = None
    """Its portrait. Without one it has that of its kind."""


class Enemy(Model):
    attack: AbilityId | None = None
    """Used whenever it is ready. The enemy closes in to its range."""
    specials: dict[str, AbilityId] = {}
    """Tried in order before `attack`."""
    opening: Fraction = 0.5
    """The share of its cooldown that a special waits at the start of a fight."""
    leash: Metres = 25
    """Threat drains fast beyond this distance from home. A portal's radius replaces it."""


class Phase(Model):
    health: Percent
    """Starts when health has fallen to this."""
    status: StatusId | None = None
    specials: dict[str, AbilityId] = {}
    """Added in front of those it has."""


class Boss(Model):
    """Grows with its challengers, calls for help, and clears its dungeon by dying."""

    call: Seconds = 30
    """How long the enemies that it calls pursue a player whom they cannot see."""
    outnumbered: StatusId | None = None
    """It gives itself this status for each challenger after the first."""
    phases: dict[str, Phase] = {}


class Wave(Model):
    health: Percent
    """Released when the portal's health has fallen to this."""
    enemies: dict[EnemyScene, Annotated[int, Field(ge=0, le=500), WHOLE]]
    """How many of each scene."""


class Portal(Model):
    gate: Annotated[str, Refers("scenes", having="gate")]
    radius: Metres = 20
    """The leash of its enemies."""
    release: Metres = 3
    """How far from its centre they appear."""
    waves: dict[str, Wave] = {}


class Gate(Model):
    dungeon: Annotated[str, Refers("scenes", having="dungeon")] | None = None
    """Left out, the gate leads back to the world."""
    radius: Metres = 1.3
    """Players this close walk through."""
    doorstep: Metres = 3
    """How far in front of it returning players arrive."""


class Dummy(Model):
    """Something to practise on. Bots and auto-targeting pass it over."""

    mends: Seconds = 8
    """How long after the last hit it is whole again."""
    tab_range: Metres = 8
    """How close a player must be for Tab to take it."""


class PortalSpawner(Model):
    """Opens portals around its node."""

    portals: Annotated[dict[str, Annotated[str, Refers("scenes", having="portal")]], Field(min_length=1)]
    """Each new portal is one of these, picked at random."""


class Dungeon(Model):
    """Makes the scene a dungeon."""

    name: Text
