"""A boss calls every survivor when it is pulled, and fights harder as it weakens."""

from dataclasses import dataclass, field

from esper import add_component, component_for_entity, get_components, try_component

from mmo.engine.actor import Actor
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.engine.zone import ContentChanged
from mmo.protocol.events import Damaged, Noticed, PhaseChanged
from mmo.systems import tactics
from mmo.systems.brain import Brain
from mmo.systems.cooldown import Cooldowns
from mmo.systems.health import Health
from mmo.systems.signals import Alert, ApplyStatus, EndStatusesFrom, Restore
from mmo.systems.threat import Threat


@dataclass(slots=True)
class Boss:
    phases: list[str] = field(default_factory=list)
    has_called: bool = False


class BossSystem(System):
    def equip(self, actor: Actor) -> None:
        if actor.node.boss:
            add_component(actor.entity, Boss())

    @listens
    def call_for_help(self, event: Noticed) -> None:
        zone, boss = self.zone, self.zone.component(event.source, Boss)
        if not boss or boss.has_called or not zone.node.dungeon or event.target not in zone.actors:
            return
        boss.has_called, actor = True, zone.actors[event.source]
        anchor = component_for_entity(actor.entity, Threat).anchor
        for _entity, (enemy, threat) in get_components(Actor, Threat):
            if enemy.alive and not enemy.node.boss and actor.node.boss:
                threat.tie(enemy, anchor, tether=actor)
                threat.outside_since = None
                enemy.immune = False  # even one on its way home turns round
                self.emit(Alert(enemy, zone.actors[event.target], actor.node.boss.call))

    @listens
    def change_phase(self, event: Damaged) -> None:
        actor = self.zone.actors.get(event.target)
        if not (actor and actor.node.boss and actor.alive and (boss := try_component(actor.entity, Boss))):
            return
        health = component_for_entity(actor.entity, Health)
        for name, phase in actor.node.boss.phases.items():
            if name not in boss.phases and health.has_fallen_to(phase.health):
                boss.phases.append(name)
                self._arm(actor, boss)
                ready = component_for_entity(actor.entity, Cooldowns).ready
                tactics.delay_specials(self.zone, actor, tuple(phase.specials.values()), ready)
                self.emit(PhaseChanged(event.time, actor.id, actor.id, name))
                if phase.status:
                    self.emit(ApplyStatus(actor, actor, phase.status))

    @listens
    def reset(self, request: Restore) -> None:
        if boss := try_component(request.actor.entity, Boss):
            boss.phases, boss.has_called = [], False
            self._arm(request.actor, boss)
            self.emit(EndStatusesFrom(request.actor))

    @listens
    def arm_all(self, _: ContentChanged) -> None:
        for _entity, (actor, boss) in get_components(Actor, Boss):
            self._arm(actor, boss)

    def _arm(self, actor: Actor, boss: Boss) -> None:
        phases = actor.node.boss.phases if actor.node.boss else {}
        entered = [phases[name] for name in reversed(boss.phases) if name in phases]
        specials = tuple(special for phase in entered for special in phase.specials.values())
        brain = component_for_entity(actor.entity, Brain)
        brain.phase_specials = specials
        tactics.study(self.zone, actor, brain)
