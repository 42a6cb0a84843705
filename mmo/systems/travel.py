"""A player between two zones is a plain record. All zones count the same ticks, so its deadlines hold."""

from dataclasses import dataclass

from esper import component_for_entity

from mmo.engine.actor import Actor, make_actor
from mmo.engine.zone import Spot, Zone
from mmo.systems.buff import Buffs
from mmo.systems.cooldown import Cooldowns
from mmo.systems.health import Health
from mmo.systems.movement import Pilot
from mmo.systems.respawn import Respawn
from mmo.systems.role import Loadout
from mmo.systems.shield import Shield

CARRIED = (Health, Shield, Loadout, Cooldowns, Buffs, Pilot, Respawn)


@dataclass(frozen=True, slots=True)
class Traveller:
    id: int
    name: str
    alive: bool
    components: tuple[object, ...]


def depart(zone: Zone, player: Actor) -> Traveller:
    zone.enter()
    components = tuple(component_for_entity(player.entity, kind) for kind in CARRIED)
    traveller = Traveller(player.id, player.name, player.alive, components)
    zone.despawn(player)
    zone.bus.drain()
    return traveller


def arrive(zone: Zone, traveller: Traveller, spot: Spot) -> Actor:
    zone.enter()
    player = make_actor(zone.content, (zone.rules.player,), traveller.id)
    player.name, player.alive = traveller.name, traveller.alive
    zone.admit(player, spot, traveller.components)
    zone.bus.drain()
    return player
