"""Portals open around the tavern, release enemies as they weaken, and leave a gate when they break."""

from dataclasses import dataclass, field
from itertools import islice
from math import atan2, cos, dist, pi, sin, sqrt, tau

from esper import add_component, component_for_entity

from mmo.content.models.actors import Wave
from mmo.content.placement import Placed, placed_with
from mmo.engine.actor import Actor
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.engine.zone import Spot, Zone
from mmo.physics.routes import Routes, routes_over
from mmo.physics.solid import Point
from mmo.protocol.clock import TICKS_PER_SECOND, ticks
from mmo.protocol.events import Damaged, Died, GateOpened, WaveReleased
from mmo.systems.health import Health
from mmo.systems.signals import Alert
from mmo.systems.threat import Threat

TRIES = 40  # spots looked at before waiting a second
SEARCHES = 2  # of those, how many get a route search, which is slow when it fails
WALKER = 0.5  # the radius, in metres, that must fit through to a portal and around it


@dataclass(slots=True)
class Portal:
    fired: set[str] = field(default_factory=set)
    released: list[Actor] = field(default_factory=list)


class PortalSystem(System):
    def __init__(self, zone: Zone) -> None:
        super().__init__(zone)
        if placed_with(zone.node, "portal_spawner"):
            zone.at(zone.tick + ticks(zone.rules.portals.first), self._open_portal)

    def equip(self, actor: Actor) -> None:
        if actor.kind == "portal":
            add_component(actor.entity, Portal())

    @listens
    def release_waves(self, event: Damaged) -> None:
        actor = self.zone.actors.get(event.target)
        if not (actor and actor.kind == "portal" and actor.alive and actor.node.portal):
            return
        portal = component_for_entity(actor.entity, Portal)
        health = component_for_entity(actor.entity, Health)
        for name, wave in actor.node.portal.waves.items():
            if name not in portal.fired and health.has_fallen_to(wave.health):
                portal.fired.add(name)
                self.emit(WaveReleased(event.time, actor.id, event.source, name))
                portal.released += self._release(actor, wave, self.zone.actors.get(event.source))

    @listens
    def become_gate(self, event: Died) -> None:
        zone, actor = self.zone, self.zone.actors.get(event.target)
        if actor and actor.node.portal:
            for gone in (*component_for_entity(actor.entity, Portal).released, actor):
                zone.despawn(gone)
            gate = zone.spawn(actor.node.portal.gate, Spot(actor.x, actor.z, actor.yaw))
            self.emit(GateOpened(zone.time, actor.id, gate.id))

    def _release(self, portal: Actor, wave: Wave, attacker: Actor | None) -> list[Actor]:
        assert portal.node.portal
        zone, radius, enemies = self.zone, portal.node.portal.release, []
        for scene, count in wave.enemies.items():
            for _ in range(count):
                yaw = zone.random("waves").uniform(0, tau)
                x, z = self._routes().standing_room(
                    (portal.x + sin(yaw) * radius, portal.z + cos(yaw) * radius)
                )
                enemy = zone.spawn(scene, Spot(x, z, yaw))
                component_for_entity(enemy.entity, Threat).tie(enemy, (portal.x, portal.z), tether=portal)
                if attacker and attacker.kind == "player":
                    self.emit(Alert(enemy, attacker, zone.rules.aggro.alert))
                enemies.append(enemy)
        return enemies

    def _open_portal(self) -> None:
        zone, rules = self.zone, self.zone.rules.portals
        spawners, wait = placed_with(zone.node, "portal_spawner"), ticks(rules.every)
        if spawners and sum(actor.kind in ("portal", "gate") for actor in zone.actors.values()) < rules.most:
            rng = zone.random("portals")
            spawner = rng.choice(spawners)
            assert spawner.node.portal_spawner
            if spot := self._free_spot(spawner):
                zone.spawn(rng.choice(list(spawner.node.portal_spawner.portals.values())), spot)
            else:
                wait = TICKS_PER_SECOND
        zone.at(zone.tick + wait, self._open_portal)

    def _free_spot(self, spawner: Placed) -> Spot | None:
        zone, (centre_x, _, centre_z) = self.zone, spawner.position
        on_foot = routes_over(zone.terrain, WALKER, zone.rules.movement.step_height, hostile=False)
        doorstep = on_foot.standing_room(zone.arrival[:2])
        spots = (self._somewhere_around(centre_x, centre_z) for _ in range(TRIES))
        for x, z in islice(filter(self._is_free, spots), SEARCHES):
            if on_foot.find(doorstep, (x, z)):
                return Spot(x, z, atan2(centre_x - x, centre_z - z))
        return None

    def _somewhere_around(self, x: float, z: float) -> Point:
        rng, rules = self.zone.random("portals"), self.zone.rules.portals
        bearing, distance = rng.uniform(-pi, pi), sqrt(rng.uniform(rules.nearest**2, rules.farthest**2))
        return x + sin(bearing) * distance, z + cos(bearing) * distance

    def _is_free(self, spot: Point) -> bool:
        zone, rules = self.zone, self.zone.rules.portals
        keep_off = {"player": rules.from_players, "portal": rules.apart, "gate": rules.apart}
        crowded = any(dist(spot, (it.x, it.z)) < keep_off.get(it.kind, 0) for it in zone.actors.values())
        return not crowded and self._routes().has_room(spot, rules.clearance)

    def _routes(self) -> Routes:
        return routes_over(self.zone.terrain, WALKER, self.zone.rules.movement.step_height, hostile=True)
