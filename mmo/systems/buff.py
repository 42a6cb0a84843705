"""Statuses: they change stats by percentages, may repeat effects, and run out."""

from collections.abc import Callable
from dataclasses import dataclass, field

from esper import add_component, component_for_entity, get_components, try_component

from mmo.content.models.combat import Percentages, Status
from mmo.engine.actor import Actor
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.engine.zone import ContentChanged, Vanishing, Zone
from mmo.protocol.clock import NEVER, ticks
from mmo.protocol.events import Died, StatusEnded, StatusStarted
from mmo.systems.signals import ApplyEffects, ApplyStatus, EndStatusesFrom, Restore, Sheltered, StatsChanged

NO_REASONS: dict[str, tuple[str, ...]] = dict.fromkeys(Percentages.model_fields, ())


@dataclass(slots=True, eq=False)
class Running:
    status: str
    source: int
    ability: str
    ends: int
    repeats: int
    wakes: int = NEVER
    stacks: int = 1


@dataclass(slots=True)
class Buffs:
    """Each source's status runs and repeats on its own, but only the highest stack's percentages count."""

    running: dict[tuple[str, int], Running] = field(default_factory=dict)
    damage: float = 1.0
    healing: float = 1.0
    damage_taken: float = 1.0
    health: float = 1.0
    shield: float = 1.0
    speed: float = 1.0
    reasons: dict[str, tuple[str, ...]] = field(default_factory=NO_REASONS.copy)  # content paths, by factor


class BuffSystem(System):
    def __init__(self, zone: Zone) -> None:
        super().__init__(zone)
        self._given: dict[int, dict[Running, Actor]] = {}  # by source: each status, and who bears it

    def equip(self, actor: Actor) -> None:
        if buffs := try_component(actor.entity, Buffs):
            for running in buffs.running.values():
                self._given.setdefault(running.source, {})[running] = actor
                self._schedule(actor, buffs, running)
        elif actor.kind != "gate":
            add_component(actor.entity, Buffs())

    @listens
    def apply(self, request: ApplyStatus) -> None:
        target, tick = request.target, self.zone.tick
        status = self.zone.content.statuses.get(request.status)  # a ground mark may outlive a reload
        if status is None or not target.alive or (target.immune and status.harmful):
            return
        buffs, by = component_for_entity(target.entity, Buffs), request.source.id if request.source else 0
        ends = tick + max(1, ticks(status.duration)) if status.duration else NEVER
        if running := buffs.running.get((request.status, by)):
            running.ends = ends  # the repeats keep their rhythm
            if running.stacks < status.stacks:
                running.stacks += 1
                self._add_up(target, buffs)
        else:
            running = Running(request.status, by, request.ability, ends, self._next_repeat(status))
            buffs.running[request.status, by] = running
            self._given.setdefault(by, {})[running] = target
            if status.changes:
                self._add_up(target, buffs)
        if ends < running.wakes or running.wakes == NEVER:
            self._schedule(target, buffs, running)
        self.emit(StatusStarted(self.zone.time, by, target.id, request.status))

    @listens
    def end_from_source(self, request: EndStatusesFrom) -> None:
        source = request.source.id
        for actor in dict.fromkeys(self._given.get(source, {}).values()):
            buffs = component_for_entity(actor.entity, Buffs)
            self._end(actor, buffs, lambda running, _: running.source == source)

    @listens
    def end_harmful(self, signal: Sheltered) -> None:
        if buffs := try_component(signal.player.entity, Buffs):
            self._end(signal.player, buffs, lambda _, status: status.harmful)

    @listens
    def end_at_death(self, event: Died) -> None:
        if actor := self.zone.actors.get(event.target):
            self.end_at_reset(Restore(actor))

    @listens
    def end_at_reset(self, request: Restore) -> None:
        if buffs := try_component(request.actor.entity, Buffs):
            self._end(request.actor, buffs, lambda _, status: status.harmful or status.duration is not None)

    @listens
    def lose_track(self, signal: Vanishing) -> None:
        if buffs := try_component(signal.actor.entity, Buffs):
            for running in buffs.running.values():
                self._strike_off(running)

    @listens
    def add_up_all(self, _: ContentChanged) -> None:
        statuses = self.zone.content.statuses
        for _entity, (actor, buffs) in get_components(Actor, Buffs):
            for key in [key for key in buffs.running if key[0] not in statuses]:
                self._strike_off(buffs.running.pop(key))
            for running in buffs.running.values():
                running.repeats = min(running.repeats, self._next_repeat(statuses[running.status]))
                running.stacks = min(running.stacks, statuses[running.status].stacks)
                self._schedule(actor, buffs, running)
            self._add_up(actor, buffs)

    def _next_repeat(self, status: Status) -> int:
        return self.zone.tick + max(1, ticks(status.every)) if status.effects else NEVER

    def _schedule(self, actor: Actor, buffs: Buffs, running: Running) -> None:
        running.wakes = min(running.ends, running.repeats)
        if running.wakes != NEVER:
            self.zone.at(running.wakes, self._wake, actor, buffs, running)

    def _wake(self, actor: Actor, buffs: Buffs, running: Running) -> None:
        tick, key = self.zone.tick, (running.status, running.source)
        if not actor.present or buffs.running.get(key) is not running or tick < running.wakes:
            return
        status = self.zone.content.statuses[running.status]
        if tick >= running.repeats:
            running.repeats = self._next_repeat(status)
            if status.effects:
                source, origin = self.zone.actors.get(running.source), f"statuses.{running.status}.effects"
                self.emit(
                    ApplyEffects(source, actor, status.effects, running.ability or running.status, origin)
                )
        if tick >= running.ends:
            self._end(actor, buffs, lambda other, _: other is running)
        else:
            self._schedule(actor, buffs, running)

    def _end(self, actor: Actor, buffs: Buffs, ends: Callable[[Running, Status], bool]) -> None:
        statuses = self.zone.content.statuses
        ended = [running for running in buffs.running.values() if ends(running, statuses[running.status])]
        for running in ended:
            self._strike_off(buffs.running.pop((running.status, running.source)))
            self.emit(StatusEnded(self.zone.time, running.source, actor.id, running.status))
        if any(statuses[running.status].changes for running in ended):
            self._add_up(actor, buffs)

    def _strike_off(self, running: Running) -> None:
        del self._given[running.source][running]
        if not self._given[running.source]:
            del self._given[running.source]

    def _add_up(self, actor: Actor, buffs: Buffs) -> None:
        totals, buffs.reasons = dict.fromkeys(NO_REASONS, 100.0), NO_REASONS.copy()
        stacks: dict[str, int] = {}
        for running in buffs.running.values():
            stacks[running.status] = max(running.stacks, stacks.get(running.status, 0))
        for status, times in stacks.items():
            for stat, percent in self.zone.content.statuses[status].changes:
                totals[stat] += percent * times
                buffs.reasons[stat] += (f"statuses.{status}.percent.{stat}",) * times
        for stat, total in totals.items():
            setattr(buffs, stat, max(0.0, total / 100))
        self.emit(StatsChanged(actor))
