"""Choosing a target: by click, by Tab, or automatically for a player who has none."""

from collections import defaultdict
from dataclasses import dataclass, field
from math import pi

from esper import add_component, component_for_entity

from mmo.engine.actor import Actor
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.engine.zone import Vanishing, Zone
from mmo.physics.areas import gap, off_course
from mmo.protocol.events import Damaged, Died, Noticed
from mmo.systems.health import Health
from mmo.systems.movement import Pilot
from mmo.systems.reach import hindrance
from mmo.systems.signals import FindTarget
from mmo.systems.threat import Hunted

IN_FRONT = pi / 3  # to either side of where the camera looks


@dataclass(slots=True)
class Target:
    actor: Actor | None = None
    tabbed: set[int] = field(default_factory=set)  # those that Tab has been through in this round


class TargetingSystem(System):
    def __init__(self, zone: Zone) -> None:
        super().__init__(zone)
        self._chosen_by: defaultdict[Actor, dict[Actor, None]] = defaultdict(
            dict
        )  # the players who target each

    def equip(self, actor: Actor) -> None:
        if actor.kind in ("player", "enemy"):
            add_component(actor.entity, Target())

    def select(self, player: Actor, target_id: int) -> None:
        chosen = self.zone.actors.get(target_id)
        if player.alive and (not target_id or (chosen and chosen.alive and chosen.kind != "gate")):
            self._choose(player, chosen).tabbed.clear()

    def select_next(self, player: Actor) -> None:
        look = component_for_entity(player.entity, Pilot).look
        target = component_for_entity(player.entity, Target)

        def rank(foe: Actor) -> tuple[bool, bool, bool, bool, float]:
            behind = off_course(look, foe.x - player.x, foe.z - player.z) > IN_FRONT
            return foe is target.actor, foe.id in target.tabbed, foe.kind == "dummy", behind, gap(player, foe)

        def offered(foe: Actor) -> bool:
            too_far = foe.node.dummy and gap(player, foe) > foe.node.dummy.tab_range
            return not too_far and self.zone.terrain.sight(player, foe)

        foes = sorted(self._foes(player, self.zone.rules.combat.tab_range), key=rank)
        chosen = next(filter(offered, foes), None)
        if chosen and player.alive:
            if chosen.id in target.tabbed:
                target.tabbed.clear()
            elif target.actor:
                target.tabbed.add(target.actor.id)
            self._choose(player, chosen).tabbed.add(chosen.id)

    @listens
    def find_for_attack(self, request: FindTarget) -> None:
        self._find(request.player, request.reach)

    @listens
    def answer_notice(self, event: Noticed) -> None:
        self._answer(event.target, event.source)

    @listens
    def answer_hit(self, event: Damaged) -> None:
        self._answer(event.target, event.source)

    @listens
    def move_on_from_the_dead(self, event: Died) -> None:
        if dead := self.zone.actors.get(event.target):
            self._let_go(dead)

    @listens
    def move_on_from_the_gone(self, signal: Vanishing) -> None:
        self._let_go(signal.actor)

    def _choose(self, player: Actor, chosen: Actor | None) -> Target:
        target = component_for_entity(player.entity, Target)
        if target.actor:
            del self._chosen_by[target.actor][player]
        if chosen:
            self._chosen_by[chosen][player] = None
        target.actor = chosen
        return target

    def _let_go(self, gone: Actor) -> None:
        if gone.kind == "player":
            self._choose(gone, None)
        for player in list(self._chosen_by[gone]):
            self._choose(player, None).tabbed.clear()
            in_a_fight = component_for_entity(player.entity, Health).refills_from > self.zone.tick
            if gone.hostile and player.alive and in_a_fight:
                self._find(player, 0.0)
        del self._chosen_by[gone]

    def _answer(self, player_id: int, attacker_id: int) -> None:
        player = self.zone.actors.get(player_id)
        if player and player.kind == "player" and player.alive:
            target = component_for_entity(player.entity, Target)
            if not target.actor and (attacker := self.zone.actors.get(attacker_id)):
                self._choose(player, attacker if attacker.hostile and attacker.alive else None)

    def _find(self, player: Actor, reach: float) -> None:
        """Enemies before portals; among enemies those that can be hit, then those already fighting."""
        hunters = component_for_entity(player.entity, Hunted).by
        radius = max(reach, self.zone.rules.combat.auto_target_range)

        def rank(foe: Actor) -> tuple[bool, bool, bool, float]:
            distance = gap(player, foe)
            return foe.kind == "portal", 0 < reach < distance, foe not in hunters, distance

        foes = sorted((foe for foe in self._foes(player, radius) if foe.kind != "dummy"), key=rank)
        reachable = (foe for foe in foes if not foe.immune and not hindrance(self.zone, player, foe, radius))
        pursuers = (foe for foe in hunters if foe.alive)
        self._choose(player, next(reachable, None) or next(pursuers, None))

    def _foes(self, player: Actor, radius: float) -> list[Actor]:
        near = self.zone.foes.near(player.x, player.z, radius)
        return [foe for foe in near if foe.alive and gap(player, foe) <= radius]
