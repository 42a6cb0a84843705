"""How bots play."""

from typing import Annotated, Literal

from pydantic import Field

from mmo.content.models.base import WHOLE, Metres, Model, Percent, Seconds, StatusId


class Conditions(Model):
    """All that are given must hold."""

    health_below: Percent | None = None
    shield_below: Percent | None = None
    ally_health_below: Percent | None = None
    """The most injured ally in range, the bot included."""
    target_in: str | None = None
    """A group that the target is in, such as `boss`."""
    target_lacks: StatusId | None = None
    foes_in_area: Annotated[int, Field(ge=1), WHOLE] | None = None
    """At least this many foes would be hit by the ability's circle or cone."""
    loose_enemy: bool | None = None
    """An enemy within the ability's reach attacks somebody else."""
    in_danger: bool | None = None
    """The bot stands on a ground mark and is on its way out."""


class Priority(Model):
    use: Literal["single", "aoe", "utility", "ult"]
    when: Conditions = Field(default_factory=Conditions)


class Bot(Model):
    """A way for a bot to play a role."""

    distance: Metres
    """How close it goes to its target's edge."""
    keeps_away: Metres = 0
    """It steps back from a target that chases it and comes closer than this."""
    rest_below: Percent
    """With less health or shield than this it waits before the next fight."""
    leads: bool = False
    """Whether it goes in first when bots play together."""
    prefers: tuple[str, ...] = ()
    """Groups to attack first."""
    priorities: dict[str, Priority]
    """In a fight it presses the first of these that is ready and whose conditions hold."""


class Skill(Model):
    """How well a bot plays."""

    reaction: Seconds = 0.2
    """Seconds before it responds to a ground mark, or to an ability that has become ready."""
    missed_dodges: Percent = 10
    """The share of ground marks that it overlooks."""
