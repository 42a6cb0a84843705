"""Where a body can be put."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from math import atan2, cos, dist, hypot, sin, sqrt, tau

from mmo.content.placement import Placed, placed_with
from mmo.engine.zone import Spot, Zone
from mmo.games.chameleon.messages import Point
from mmo.games.chameleon.models import SpawnArea, numbers_of
from mmo.host.arrivals import GOLDEN_ANGLE
from mmo.physics.terrain import Terrain

TRIES = 60  # in each kind of place, before the next is used


def scatter(zone: Zone, role: str, radius: float, height: float, taken: Sequence[Spot]) -> Spot:
    """A free spot in one of the role's areas, or else in a general one, or else on the ring."""
    areas = [(it, getattr(it.node, "spawn_area")) for it in placed_with(zone.node, "spawn_area")]  # noqa: B009
    kinds = [_inside(zone, [it for it in areas if it[1].role == wanted]) for wanted in (role, None)]
    for spot in chain.from_iterable(islice(spots, TRIES) for spots in (*kinds, _on_the_ring(zone))):
        apart = all(dist(spot[:2], other[:2]) > 2 * radius for other in taken)
        if apart and zone.terrain.has_room(spot.x, spot.y, spot.z, radius, height):
            return spot
    return zone.arrival


def room_near(terrain: Terrain, point: Point, yaw: float, radius: float, height: float) -> Spot | None:
    """The nearest place for a body that is not behind a wall from the point. It may be in the air."""
    x, y, z = point
    buried = not terrain.has_room(x, y, z, 0.001, 0.001)
    for step in range(400):
        away, bearing = 0.15 * sqrt(step), step * GOLDEN_ANGLE
        there_x, there_z = x + away * sin(bearing), z + away * cos(bearing)
        floor = terrain.floor(there_x, there_z, below=y)
        if buried or terrain.ray(point, (there_x, y, there_z)) == 1:
            for feet in (max(floor, y - height), floor):
                if terrain.has_room(there_x, feet, there_z, radius, height):
                    return Spot(there_x, there_z, yaw, feet)
    return None


def _inside(zone: Zone, areas: Sequence[tuple[Placed, SpawnArea]]) -> Iterator[Spot]:
    rng = zone.random("spawns")
    while areas:
        placed, area = rng.choice(areas)
        across, along = rng.uniform(-0.5, 0.5), rng.uniform(-0.5, 0.5)
        if area.shape == "box" or hypot(across, along) <= 0.5:
            wide, high, deep = area.size
            x, top, z, _ = (placed.matrix @ (across * wide, high, along * deep, 1)).tolist()
            yield Spot(x, z, placed.yaw, zone.terrain.floor(x, z, below=top))


def _on_the_ring(zone: Zone) -> Iterator[Spot]:
    rng, centre, numbers = zone.random("spawns"), zone.arrival, numbers_of(zone.content)
    while True:
        bearing = rng.uniform(0, tau)
        dx, dz = sin(bearing) * numbers.ring, cos(bearing) * numbers.ring
        x, z = centre.x + dx, centre.z + dz
        yield Spot(x, z, atan2(-dx, -dz), zone.terrain.floor(x, z, below=centre.y + numbers.step_height))
