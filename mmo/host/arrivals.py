"""Where somebody appears in a world, so that people do not stand inside each other."""

from math import cos, hypot, sin, sqrt

from mmo.engine.zone import Spot, Zone
from mmo.physics.terrain import CHEST

_PLACES = 16
GOLDEN_ANGLE = 2.39996  # radians, by which places spread evenly
_SPREAD = 0.9  # metres


def free_arrival(zone: Zone, player: int = 0) -> Spot:
    """The place nearest to the arrival that no other player takes up. In a throng it is the arrival."""
    centre, stats = zone.arrival, zone.content.stats[zone.content.player_stats]
    others = [it for it in zone.players.near(centre.x, centre.z, _SPREAD * sqrt(_PLACES)) if it.id != player]
    for number in range(_PLACES):
        reach, angle = _SPREAD * sqrt(number), number * GOLDEN_ANGLE
        x, y, z = centre.x + reach * sin(angle), centre.y, centre.z + reach * cos(angle)
        if (
            all(hypot(it.x - x, it.z - z) >= 2 * stats.radius for it in others)
            and zone.terrain.has_room(x, y + zone.rules.movement.step_height, z, stats.radius, stats.height)
            and zone.terrain.ray((centre.x, y + CHEST, centre.z), (x, y + CHEST, z)) == 1
        ):
            return centre._replace(x=x, z=z)
    return centre
