"""Who can reach whom: range, walls and the tavern's threshold."""

from esper import component_for_entity

from mmo.engine.actor import Actor
from mmo.engine.zone import Zone
from mmo.physics.areas import gap
from mmo.protocol.events import Refusal
from mmo.systems.health import Health


def hindrance(zone: Zone, actor: Actor, target: Actor, reach: float) -> Refusal | None:
    if target is actor:
        return None
    if actor.sheltered != target.sheltered:
        return "tavern"
    if gap(actor, target) > reach + 1e-9:
        return "out_of_range"
    return None if zone.terrain.sight(actor, target) else "no_line_of_sight"


def most_injured(zone: Zone, actor: Actor, reach: float) -> Actor | None:
    """The ally in reach, the actor included, with the lowest share of its health; None if all are whole."""
    chosen, lowest, tick = None, 1.0, zone.tick
    for ally in (zone.foes if actor.hostile else zone.players).near(actor.x, actor.z, reach):
        if ally.alive and ally.kind == actor.kind:
            health = component_for_entity(ally.entity, Health)
            if health.amount < health.maximum:
                fraction = health.fraction(tick)
                if fraction < lowest and not hindrance(zone, actor, ally, reach):
                    chosen, lowest = ally, fraction
    return chosen
