"""A live, read-only look at one actor. It holds the components, so it works whichever zone is entered."""

from typing import Any

from esper import components_for_entity

from mmo.engine.actor import Actor
from mmo.engine.zone import Zone
from mmo.protocol.clock import NEVER, TICKS_PER_SECOND
from mmo.protocol.view import Kind, RunningStatus
from mmo.systems.brain import Brain, Mode
from mmo.systems.buff import Buffs
from mmo.systems.cooldown import Cooldowns
from mmo.systems.health import Health
from mmo.systems.movement import Pilot
from mmo.systems.respawn import Respawn
from mmo.systems.role import Loadout
from mmo.systems.shield import Shield
from mmo.systems.targeting import Target
from mmo.systems.threat import Threat


class LiveActor:
    """An `ActorState`."""

    __slots__ = (
        "actor", "brain", "buffs", "cooldowns", "grudges", "id", "kind", "leader", "life", "loadout", "name",
        "pilot", "respawn", "selection", "ward", "zone",
    )  # fmt: skip

    def __init__(self, zone: Zone, actor: Actor, leader: int = 0) -> None:
        zone.enter()
        components: tuple[Any, ...] = components_for_entity(actor.entity)
        parts = {type(component): component for component in components}
        self.zone, self.actor = zone, actor
        self.id, self.name, self.leader = actor.id, actor.name, leader
        self.kind: Kind = actor.kind
        self.life: Health = parts.get(Health) or Health()
        self.ward: Shield = parts.get(Shield) or Shield()
        self.buffs: Buffs = parts.get(Buffs) or Buffs()
        self.selection: Target = parts.get(Target) or Target()
        self.cooldowns: Cooldowns = parts.get(Cooldowns) or Cooldowns()
        self.loadout: Loadout | None = parts.get(Loadout)
        self.pilot: Pilot | None = parts.get(Pilot)
        self.respawn: Respawn | None = parts.get(Respawn)
        self.brain: Brain | None = parts.get(Brain)
        self.grudges: Threat | None = parts.get(Threat)

    @property
    def scene(self) -> str:
        return self.actor.scene

    @property
    def groups(self) -> frozenset[str]:
        return self.actor.groups

    @property
    def role(self) -> str:
        return self.loadout.role if self.loadout else ""

    @property
    def model(self) -> str:
        if self.loadout:
            return self.zone.content.roles[self.loadout.role].model
        return (self.actor.node.actor and self.actor.node.actor.model) or self.actor.scene

    @property
    def x(self) -> float:
        return self.actor.x

    @property
    def y(self) -> float:
        return self.actor.y

    @property
    def z(self) -> float:
        return self.actor.z

    @property
    def yaw(self) -> float:
        return self.actor.yaw

    @property
    def radius(self) -> float:
        return self.actor.radius

    @property
    def height(self) -> float:
        return self.actor.height

    @property
    def alive(self) -> bool:
        return self.actor.alive

    @property
    def health(self) -> float:
        return self.life.level(self.zone.tick)

    @property
    def max_health(self) -> float:
        return self.life.maximum

    @property
    def shield(self) -> float:
        return self.ward.level(self.zone.tick)

    @property
    def max_shield(self) -> float:
        return self.ward.maximum

    @property
    def target(self) -> int:
        return self.selection.actor.id if self.selection.actor else 0

    @property
    def fighting(self) -> bool:
        if self.brain:
            return self.brain.mode is Mode.FIGHTING
        mortal = self.kind == "player" and self.actor.alive and self.life.maximum > 0
        return mortal and self.life.refills_from > self.zone.tick

    @property
    def statuses(self) -> list[RunningStatus]:
        return [
            RunningStatus(
                it.status, it.source, None if it.ends == NEVER else it.ends / TICKS_PER_SECOND, it.stacks
            )
            for it in self.buffs.running.values()
        ]

    @property
    def threat(self) -> dict[int, float]:
        return self.grudges.table(self.zone.tick, self.zone.rules.aggro) if self.grudges else {}
