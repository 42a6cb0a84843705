"""`data/rules.yaml` and `data/tiers.yaml`: the numbers that belong to no single actor."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from mmo.content.models.base import (
    WHOLE,
    Amount,
    Metres,
    Model,
    Period,
    Positive,
    Refers,
    RoleId,
    Seconds,
    Speed,
    StatusId,
    Text,
)


class MovementRules(Model):
    sprint: Annotated[float, Field(ge=1, le=10)]
    """Times the walking speed."""
    acceleration: Positive
    """Metres a second, each second, on the ground."""
    air_acceleration: Amount
    gravity: Annotated[float, Field(gt=0, le=1000)]
    jump_speed: Speed
    step_height: Metres
    """The highest ledge that can be walked onto."""
    steepest_slope: Annotated[float, Field(ge=0, lt=90)]
    """Degrees. Players slide off anything steeper."""
    winded: Seconds
    """How long dealing damage ends sprinting."""


class ClimbingRules(Model):
    pace: Annotated[float, Field(gt=0, le=10)]
    """Times the walking speed."""
    grab_after: Seconds
    """How long a body on the ground pushes at a wall before it takes hold. In the air it does at once."""
    reach: Annotated[float, Field(ge=0.05, le=1)]
    """Metres. Lips and recesses up to this deep are climbed past."""
    mantle_speed: Annotated[float, Field(gt=0, le=100)]
    push: Speed
    """Away from a wall on letting go."""


class CombatRules(Model):
    global_cooldown: Seconds
    early_press: Seconds
    """A press this early is held and fires on time."""
    lingers: Seconds
    """How long a player stays in combat after the last blow or pursuer."""
    respawn: Seconds
    corpse: Seconds
    """How long a dead enemy lies."""
    tab_range: Metres
    auto_target_range: Metres
    health_per_challenger: Amount
    """Percent of health that a portal or boss gains for each further player."""


class AggroRules(Model):
    healing: Amount
    """Threat for each point of healing."""
    decay: Amount
    """Threat lost a second."""
    doubling: Period
    """Seconds in which the decay doubles outside the leash."""
    switch: Annotated[float, Field(ge=100, le=1e6)]
    """Percent of the current target's threat that another must pass, and that a taunt grants."""
    alert: Seconds
    """How long an alerted pack or wave pursues a player whom it cannot see."""
    no_route: Seconds
    """How long an enemy waits for a route before it goes home."""
    stuck: Seconds
    """After this long on the way home, an enemy is put there."""
    homeward_speed: Positive
    """Times the enemy's speed."""


class PortalRules(Model):
    most: Annotated[int, Field(ge=0, le=100), WHOLE]
    """Portals and gates in one world."""
    first: Seconds
    every: Period
    nearest: Metres
    """From the centre of the world."""
    farthest: Metres
    apart: Metres
    """From other portals and gates."""
    from_players: Metres
    clearance: Metres
    """Free ground around a portal."""

    @model_validator(mode="after")
    def _ring_has_width(self) -> Self:
        if self.nearest > self.farthest:
            raise ValueError("`nearest` must not be above `farthest`")
        return self


class DungeonRules(Model):
    homecoming: Seconds
    """From the boss's death until everyone is at the tavern."""
    closes: Period
    """A gate closes when its dungeon has stood empty for this long."""


class Rules(Model):
    player: Annotated[str, Refers("scenes", having="player")]
    """The scene that every player is made from."""
    role_keys: tuple[RoleId, ...]
    """The roles on Alt+1, Alt+2 and so on. Those not listed follow in alphabetical order."""
    party_size: Annotated[int, Field(ge=1, le=40), WHOLE]
    movement: MovementRules
    combat: CombatRules
    aggro: AggroRules
    portals: PortalRules
    dungeon: DungeonRules


class Tier(Model):
    """A dungeon difficulty. Clearing one unlocks the next in the file."""

    name: Text
    status: StatusId | None = None
    """A permanent status on every enemy in the dungeon."""
