"""Set-ups for `mmo sim`."""

from typing import Annotated, Literal

from pydantic import Field

from mmo.content.models.base import BotId, Ground, Model, Period, Refers, RoleId, SceneId
from mmo.content.models.bots import Skill


class Member(Model):
    role: RoleId
    bot: BotId | None = None
    """Other priorities than the role's own."""
    at: Ground | None = None


class Staged(Model):
    scene: Annotated[str, Refers("scenes", having="actor")]
    at: Ground


class Scenario(Model):
    """A party of bots with a job to do."""

    description: str = ""
    scene: SceneId = "world"
    party: Annotated[dict[str, Member], Field(min_length=1, max_length=200)]
    spawn: dict[str, Staged] = {}
    """Actors to add to the scene."""
    goal: Literal["dungeon", "kill"] = "dungeon"
    """`dungeon` ends when the party is home after a clear, `kill` when all of `spawn` are dead."""
    tier: Annotated[str, Refers("tiers")] | None = None
    skill: Skill = Field(default_factory=Skill)
    time_limit: Period = 900
    """Seconds until the run counts as not cleared."""
