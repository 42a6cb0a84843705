"""A body collides as an upright cylinder, from which a lying head or a spread arm sticks out."""

from math import cos, sin

from mmo.games.chameleon.anatomy import Capsules
from mmo.physics.terrain import Terrain

Place = tuple[float, float, float, float]  # x, y, z, yaw


def clear_of_walls(terrain: Terrain, shape: Capsules, place: Place, radius: float) -> Place:
    """Where the shape is drawn and shot at: moved along its own axes, but never off the cylinder."""
    x, y, z, yaw = place
    (left, low, back), (right, high, front) = shape.bounds.tolist()
    middle, ahead_x, ahead_z = y + (low + high) / 2, sin(yaw), cos(yaw)
    for way_x, way_z, extents in ((ahead_x, ahead_z, (back, front)), (ahead_z, -ahead_x, (left, right))):
        buried = [
            (1 - terrain.ray((x, middle, z), (x + way_x * extent, middle, z + way_z * extent))) * extent
            for extent in extents
            if abs(extent) > radius
        ]
        shift = -sum(buried) / (1 + (len(buried) == 2 and all(buried)))  # wedged, both ends share it
        shift = min(max(shift, min(0, radius - extents[1])), max(0, -radius - extents[0]))
        x, z = x + way_x * shift, z + way_z * shift
    return x, y, z, yaw
