from dataclasses import dataclass
from typing import Any, Self

from esper import component_for_entity

from mmo.engine.actor import Actor
from mmo.systems.brain import Brain
from mmo.systems.buff import Buffs
from mmo.systems.cooldown import Cooldowns
from mmo.systems.targeting import Target
from mmo.systems.threat import Threat


@dataclass(slots=True)
class Thinker:
    """An awake enemy's components, looked up once and not at each thought."""

    enemy: Actor
    brain: Brain
    threat: Threat
    target: Target
    buffs: Buffs
    cooldowns: Cooldowns

    @classmethod
    def of(cls, enemy: Actor) -> Self:
        kinds: tuple[Any, ...] = (Brain, Threat, Target, Buffs, Cooldowns)
        return cls(enemy, *(component_for_entity(enemy.entity, kind) for kind in kinds))
