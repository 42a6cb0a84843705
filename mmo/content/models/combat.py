"""Stats, abilities, statuses and roles."""

from functools import cached_property
from math import radians, tau
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ModelWrapValidatorHandler, model_validator

from mmo.content.models.base import (
    WHOLE,
    AbilityId,
    Amount,
    BotId,
    Colour,
    CueId,
    IconId,
    Metres,
    Model,
    Period,
    Positive,
    SceneId,
    Seconds,
    Speed,
    StatusId,
    Text,
)

Change = Annotated[float, Field(ge=-100, le=1e6)]


class Stats(Model):
    """The body of one kind of actor."""

    health: Positive
    shield: Amount = 0
    """Absorbs damage before health does."""
    speed: Speed = 0
    """Metres a second."""
    sight: Metres = 0
    """How far off an enemy notices a player."""
    radius: Annotated[float, Field(ge=0.1, le=10)] = 0.4
    height: Annotated[float, Field(ge=0.1, le=50)] = 1.8
    shield_delay: Seconds = 5
    """Seconds without damage before the shield refills."""
    shield_refill: Amount = 0
    """Percent of the maximum shield a second."""
    regeneration: Amount = 0
    """Percent of the maximum health that a player regains a second out of combat."""


class Overcharge(Model):
    percent: Positive
    """Of the maximum shield."""
    duration: Period
    """Seconds until the excess runs out."""


class Effects(Model):
    """What happens to each selected actor, in the order written."""

    damage: Amount | None = None
    heal: Amount | None = None
    shield: Amount | None = None
    """Restores shield, up to the maximum."""
    overcharge: Overcharge | None = None
    """Sets the shield above its maximum for a while."""
    status: StatusId | None = None
    taunt: Seconds | None = None
    """Forces an enemy to attack the user for this many seconds."""
    dash: Metres | None = None
    """Carries a player this far in the direction of movement, as far as walls allow."""

    @model_validator(mode="wrap")
    @classmethod
    def _keep_written_order(cls, data: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        effects = validate(data)
        if isinstance(data, dict):
            fields = vars(effects)
            for kind in data:
                fields[kind] = fields.pop(kind)
        return effects

    @cached_property
    def in_order(self) -> tuple[tuple[str, Any], ...]:
        return tuple((kind, value) for kind, value in vars(self).items() if value is not None)


class Step(Model):
    """Selects actors and applies effects to them."""

    select: Literal["self", "target", "ally", "circle", "cone"]
    """`target` is the selected foe. `ally` is the selected ally, or else the most injured one in range."""
    effects: Effects
    side: Literal["foes", "allies"] = "foes"
    """Whom a circle or cone takes in. Allies include the user."""
    around: Literal["self", "target"] = "self"
    """The centre of a circle."""
    radius: Metres = 0
    """The reach of a circle or cone."""
    angle: Annotated[float, Field(gt=0, le=360)] = 90
    """The opening of a cone in degrees. It points at the target."""
    delay: Seconds = 0
    """Marks a circle or cone on the ground for this many seconds before it takes effect."""

    @cached_property
    def opening(self) -> float:
        """In radians, so a circle has 2π."""
        return radians(self.angle) if self.select == "cone" else tau

    @model_validator(mode="after")
    def _use_only_what_fits(self) -> Self:
        fitting = {"circle": "side around radius delay", "cone": "side radius angle delay"}
        allowed = {"select", "effects", *fitting.get(self.select, "").split()}
        if unused := sorted(self.model_fields_set - allowed):
            raise ValueError(f"`{unused[0]}` has no effect with `select: {self.select}`; remove it")
        if self.select in fitting and "radius" not in self.model_fields_set:
            raise ValueError(f"a {self.select} needs a `radius`")
        return self


class Ability(Model):
    """Something that a player or an enemy does."""

    name: Text
    cooldown: Seconds
    range: Metres = 0
    """Measured to the edge of the target. An ability that is aimed at somebody needs it."""
    global_cooldown: bool = True
    """Whether a press waits for the global cooldown and starts it. Auto-attacks and enemies never do."""
    cue: CueId | None = None
    """How it looks and sounds."""
    icon: IconId | None = None
    steps: Annotated[dict[str, Step], Field(min_length=1)]

    @model_validator(mode="after")
    def _reach_its_target(self) -> Self:
        if self.aim != "none" and "range" not in self.model_fields_set:
            raise ValueError("an ability that is aimed at a target or an ally needs a `range` in metres")
        return self

    @cached_property
    def aim(self) -> Literal["foe", "ally", "none"]:
        """Whom the user must have in range."""
        steps = self.steps.values()
        if any(step.select in ("target", "cone") or step.around == "target" for step in steps):
            return "foe"
        return "ally" if any(step.select == "ally" for step in steps) else "none"

    @cached_property
    def wind_up(self) -> float:
        """The seconds that an enemy stands still, so that a mark drawn around it stays true."""
        return max(step.delay if step.around == "self" else 0.0 for step in self.steps.values())

    @cached_property
    def reach(self) -> float:
        """How near somebody must be for it to touch them."""
        return self.range if self.aim != "none" else max(step.radius for step in self.steps.values())

    @cached_property
    def attacks(self) -> bool:
        return self.aim == "foe" or any(
            step.select == "circle" and step.side == "foes" for step in self.steps.values()
        )


class Percentages(Model):
    """Changes in percent. Those of all running statuses add up."""

    damage: Change = 0
    healing: Change = 0
    damage_taken: Change = 0
    health: Change = 0
    shield: Change = 0
    speed: Change = 0


class Status(Model):
    """A lasting change to an actor. Applying it again restarts it."""

    name: Text
    duration: Period | None = None
    """Seconds; permanent if left out."""
    harmful: bool = False
    """Shown as a debuff, and ended by entering the tavern."""
    icon: IconId | None = None
    percent: Percentages = Field(default_factory=Percentages)
    stacks: Annotated[int, WHOLE, Field(ge=1, le=1000)] = 1
    """How many times `percent` can add up, as one source applies it again and again."""
    every: Period = 1
    """Seconds between repeats of `effects`."""
    effects: Effects | None = None

    @cached_property
    def changes(self) -> tuple[tuple[str, float], ...]:
        return tuple((stat, percent) for stat, percent in self.percent if percent)


class Slots(Model):
    auto: AbilityId
    single: AbilityId
    aoe: AbilityId
    utility: AbilityId
    ult: AbilityId


class Role(Model):
    """A way to play."""

    name: Text
    description: Text
    abilities: Slots
    passive: StatusId
    threat: Amount = 1
    """Threat for each point of damage."""
    model: SceneId
    colour: Colour
    icon: IconId | None = None
    bot: BotId
    """The priorities by which a bot plays it."""
    companion: str
    """The name of the companion who can be hired for it."""
