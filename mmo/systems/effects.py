"""Runs an ability's steps: each selects actors, at once or after a ground mark, and applies effects."""

from math import atan2

from mmo.content.models.combat import Effects, Step
from mmo.engine.actor import Actor
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.engine.zone import Spot, Vanishing, Zone
from mmo.physics.areas import touches
from mmo.protocol.clock import TICKS_PER_SECOND, ticks
from mmo.protocol.events import AbilityUsed, AreaStruck, Died, Evaded, Taunted
from mmo.protocol.view import Mark
from mmo.systems.reach import most_injured
from mmo.systems.signals import (
    ApplyEffects,
    ApplyStatus,
    Cast,
    Dash,
    DealDamage,
    GrantShield,
    Overcharge,
    RestoreHealth,
)


class EffectSystem(System):
    def __init__(self, zone: Zone) -> None:
        super().__init__(zone)
        self.marks: dict[int, Mark] = {}
        self._marks_made = 0

    @listens
    def cast(self, request: Cast) -> None:
        zone, actor, target, name = self.zone, request.actor, request.target, request.ability
        ability = zone.content.abilities[name]
        if target and target is not actor and not (actor.vx or actor.vz):
            actor.yaw = atan2(target.x - actor.x, target.z - actor.z)
        self.emit(AbilityUsed(zone.time, actor.id, target.id if target else 0, name))
        for step_name, step in ability.steps.items():
            origin, select = f"abilities.{name}.steps.{step_name}.effects", step.select
            if select == "target" or (select == "ally" and ability.aim == "ally"):
                self._apply(actor, target or actor, step.effects, name, origin)
            elif select == "self":
                self._apply(actor, actor, step.effects, name, origin)
            elif select == "ally":
                self._apply(
                    actor, most_injured(zone, actor, ability.range) or actor, step.effects, name, origin
                )
            else:
                self._mark(request, step, origin)

    @listens
    def repeat(self, request: ApplyEffects) -> None:
        source, target = request.source, request.target
        if not source or source.sheltered == target.sheltered:
            self._apply(source, target, request.effects, request.ability, request.origin)

    @listens
    def cancel_marks_of_the_dead(self, event: Died) -> None:
        self._cancel_marks(event.target)

    @listens
    def cancel_marks_of_the_evading(self, event: Evaded) -> None:
        self._cancel_marks(event.source)

    @listens
    def cancel_marks_of_the_gone(self, signal: Vanishing) -> None:
        self._cancel_marks(signal.actor.id)

    def _cancel_marks(self, source: int) -> None:
        self.marks = {number: mark for number, mark in self.marks.items() if mark.source != source}

    def _mark(self, cast: Cast, step: Step, origin: str) -> None:
        actor, target, lands = cast.actor, cast.target or cast.actor, self.zone.tick + ticks(step.delay)
        centre = target if step.around == "target" else actor
        yaw = actor.yaw if target is actor else atan2(target.x - actor.x, target.z - actor.z)
        hostile = actor.hostile and step.side == "foes"
        when = self.zone.time, lands / TICKS_PER_SECOND
        mark = Mark(
            actor.id, cast.ability, hostile, centre.x, centre.z, yaw, step.radius, step.opening, *when
        )
        if lands == self.zone.tick:
            self._strike(actor, mark, centre.y, step, origin)
        else:
            self._marks_made += 1
            self.marks[self._marks_made] = mark
            self.zone.at(lands, self._land, self._marks_made, actor, centre.y, step, origin)

    def _land(self, number: int, actor: Actor, floor: float, step: Step, origin: str) -> None:
        if mark := self.marks.pop(number, None):
            self._strike(actor, mark, floor, step, origin)

    def _strike(self, actor: Actor, mark: Mark, floor: float, step: Step, origin: str) -> None:
        zone, centre = self.zone, Spot(mark.x, mark.z, y=floor)
        self.emit(
            AreaStruck(
                zone.time, actor.id, 0, mark.ability, mark.x, mark.z, mark.yaw, mark.radius, mark.angle
            )
        )
        side = zone.foes if actor.hostile == (step.side == "allies") else zone.players
        for other in side.near(mark.x, mark.z, mark.radius):
            if (
                other.alive
                and other.sheltered == actor.sheltered
                and touches(mark, other.x, other.z, other.radius)
                and zone.terrain.sight(centre, other)
            ):
                self._apply(actor, other, step.effects, mark.ability, origin)

    def _apply(
        self, source: Actor | None, target: Actor, effects: Effects, ability: str, origin: str
    ) -> None:
        for kind, value in effects.in_order:
            match kind:
                case "damage":
                    self.emit(DealDamage(source, target, value, ability, f"{origin}.damage"))
                case "heal":
                    self.emit(RestoreHealth(source, target, value, ability, f"{origin}.heal"))
                case "shield":
                    self.emit(GrantShield(source, target, value, ability))
                case "overcharge":
                    self.emit(Overcharge(source, target, value.percent, value.duration, ability))
                case "status":
                    self.emit(ApplyStatus(source, target, value, ability))
                case "taunt" if source and target.kind == "enemy":
                    self.emit(Taunted(self.zone.time, source.id, target.id, value, ability))
                case "dash":
                    self.emit(Dash(target, value, ability))
