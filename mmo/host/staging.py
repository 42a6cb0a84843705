"""The commands by which tests, scenarios and the workbench set a scene."""

from mmo.engine.actor import Actor
from mmo.engine.zone import Spot, Zone
from mmo.host.room import Room
from mmo.host.venue import Venue
from mmo.protocol.commands import Heal, Hurt, Place, Spawn
from mmo.systems.dungeon import harden
from mmo.systems.signals import DealDamage, Relocate, RestoreHealth


def spawn(zone: Zone, command: Spawn) -> Actor:
    zone.enter()
    actor = zone.spawn(command.scene, Spot(*command.at))
    harden(zone, actor, command.tier)
    zone.bus.drain()
    return actor


def stage(venue: Venue, actor: Actor, command: Place | Hurt | Heal) -> None:
    zone = venue.zone
    zone.enter()
    if isinstance(command, Place):
        zone.bus.emit(Relocate(actor, *command.at))
    elif not isinstance(venue, Room):  # nobody has health there
        change = DealDamage if isinstance(command, Hurt) else RestoreHealth
        zone.bus.emit(change(zone.actors.get(command.by), actor, command.amount))
    zone.bus.drain()
