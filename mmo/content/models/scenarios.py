"""Set-ups for `mmo sim`, and what `mmo balance` expects of them."""

from typing import Annotated, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from mmo.content.models.base import (
    WHOLE,
    AbilityId,
    Amount,
    BotId,
    Ground,
    Model,
    Period,
    Refers,
    RoleId,
    SceneId,
)
from mmo.content.models.bots import Skill

Metric = Literal[
    "cleared",
    "duration",
    "deaths",
    "lowest_health",
    "damage",
    "dps",
    "damage_taken",
    "healing",
    "shielding",
    "threat",
    "tank_aggro",
]
SHARES = ("cleared", "lowest_health", "tank_aggro")  # the metrics that run from 0 to 1
Statistic = Literal["mean", "min", "p5", "p50", "p95", "max"]


class Member(Model):
    """One bot of the party."""

    role: RoleId
    bot: BotId | None = None
    """Other priorities than the role's own."""
    skill: Skill | None = None
    """Another skill than the scenario's."""
    at: Ground | None = None
    """Left out, it starts at the scene's arrival point."""


class Staged(Model):
    """An enemy, portal or gate that is added to the scene."""

    scene: Annotated[str, Refers("scenes", having="actor")]
    at: Ground

    @field_validator("scene")
    @classmethod
    def _is_no_player(cls, scene: str, info: ValidationInfo) -> str:
        if ("scenes", scene, "player") in (info.context or ()):
            raise ValueError("players are not spawned; put them in `party`")
        return scene


class Expectation(Model):
    """Bounds on a metric."""

    metric: Metric
    of: Statistic = "mean"
    """`min` and `max` make a bound hold for every run."""
    ability: AbilityId | None = None
    """Counts only this ability's `damage`, `healing`, `shielding` or `threat`."""
    at_least: Amount | None = None
    at_most: Amount | None = None
    times: Annotated[str, Refers("scenarios")] | None = None
    """Another scenario. The bounds are then multiples of its result."""

    @model_validator(mode="after")
    def _can_be_met_and_missed(self) -> Self:
        if self.at_least is None and self.at_most is None:
            raise ValueError("an expectation needs `at_least` or `at_most`")
        if self.at_most is not None and (self.at_least or 0) > self.at_most:
            raise ValueError("`at_least` is above `at_most`")
        if self.ability and self.metric not in ("damage", "healing", "shielding", "threat"):
            raise ValueError(f"`{self.metric}` is not counted by ability")
        if self.metric in SHARES and not self.times and max(self.at_least or 0, self.at_most or 0) > 1:
            raise ValueError(f"`{self.metric}` is a share from 0 to 1, so 90 % is 0.9")
        return self


class Scenario(Model):
    """A party of bots with a job to do."""

    description: str = ""
    scene: SceneId = "world"
    party: Annotated[dict[str, Member], Field(min_length=1, max_length=200)]
    spawn: dict[str, Staged] = {}
    goal: Literal["dungeon", "kill"] = "dungeon"
    """`dungeon` ends when the party is home after a clear. `kill` ends when all of `spawn` are dead, or all
    of the party."""
    tier: Annotated[str, Refers("tiers")] | None = None
    """The difficulty of dungeons, and of the enemies in `spawn`."""
    skill: Skill = Field(default_factory=Skill)
    time_limit: Period = 900
    """Seconds until the run counts as not cleared."""
    runs: Annotated[int, Field(ge=1, le=1_000_000), WHOLE] = 30
    """How many seeds are played unless `--runs` says otherwise."""
    expect: dict[str, Expectation] = {}
    """What `mmo balance` checks."""

    @model_validator(mode="after")
    def _has_something_to_kill(self) -> Self:
        if self.goal == "kill" and not self.spawn:
            raise ValueError("`goal: kill` needs something in `spawn`")
        return self
