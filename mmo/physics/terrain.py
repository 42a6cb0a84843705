"""The solids of a scene, and what can be asked of them. The ground is an endless plane at y = 0."""

from collections.abc import Mapping, Sequence

import pymunk

from mmo.content.models.scene import Node
from mmo.content.per_scene import per_scene
from mmo.content.placement import lay_out, mover_of
from mmo.physics.areas import Standing
from mmo.physics.clearance import ANYTHING, Clearance
from mmo.physics.solid import Point, Solid, probe, solid_from
from mmo.physics.surroundings import Surroundings

Point3 = tuple[float, float, float]
Movers = Mapping[str, Sequence[tuple[Solid, Point]]]  # by a mover's label: its solids, each with its pivot

SKIN = 1e-4  # metres of overlap that count as touching
CHEST = 1.3  # metres above the feet; lines of sight pass over tables and rocks lower than this


class Terrain:
    """It never changes, so every zone of a scene and the client share one. Its movers are at rest."""

    def __init__(
        self, solids: Sequence[Solid], sanctuaries: Sequence[Solid] = (), movers: Movers | None = None
    ) -> None:
        self.movers = movers or {}
        self.solids = tuple(solids)
        self.sanctuaries = tuple(sanctuaries)
        self._space = pymunk.Space()
        self._solid_of: dict[pymunk.Shape, Solid] = {solid.shape(self._space): solid for solid in solids}
        self.clearance = Clearance(self._space)
        self._surroundings: dict[float, Surroundings] = {}
        self._underfoot = self.surroundings(0.0)
        self._shelters = [(*shape.bb, shape) for shape in map(Solid.loose_shape, sanctuaries)]

    def surroundings(self, radius: float) -> Surroundings:
        if radius not in self._surroundings:
            self._surroundings[radius] = Surroundings(self.solids, radius)
        return self._surroundings[radius]

    def shelters(self, x: float, z: float) -> bool:
        for left, near, right, far, shape in self._shelters:
            if left <= x <= right and near <= z <= far and shape.point_query((x, z)).distance <= 0:
                return True
        return False

    def floor(self, x: float, z: float, below: float) -> float:
        """The highest surface at a spot that is no higher than `below`."""
        highest = 0.0
        for solid, shape in self._underfoot.at(x, z):
            top = solid.top_at(x, z)
            if highest < top <= below and shape.point_query((x, z)).distance <= 0:
                highest = top
        return highest

    def has_room(self, x: float, y: float, z: float, radius: float, height: float) -> bool:
        """Whether an upright cylinder that stands there is clear of the ground and of every solid."""
        for solid, shape in self.surroundings(radius).at(x, z):
            if solid.bottom < y + height - SKIN and solid.top > y + SKIN:
                distance, _, top = probe(solid, shape, x, z)
                if distance < radius - 2 * SKIN and top > y + SKIN:
                    return False
        return y >= 0

    def wall_near(self, x: float, y: float, z: float, reach: float) -> Point | None:
        """The way out from the nearest side of a solid at that height, if there is one within reach."""
        sides = (
            shape.point_query((x, z))
            for solid, shape in self.surroundings(reach).at(x, z)
            if solid.bottom < y < solid.top
        )
        nearest = min(sides, key=lambda side: side.distance, default=None)
        return nearest.gradient if nearest and nearest.distance < reach else None

    def sight(self, one: Standing, other: Standing) -> bool:
        """Whether two who stand there see each other."""
        if self.clearance.spans(one.x, one.z, other.x, other.z):
            return True
        return self.ray((one.x, one.y + CHEST, one.z), (other.x, other.y + CHEST, other.z)) == 1

    def ray(self, start: Point3, end: Point3) -> float:
        """The share of the way from start to end that is free: 1 if nothing is in the way."""
        free = max(0.0, start[1]) / (max(0.0, start[1]) - end[1]) if end[1] < 0 else 1.0
        a, b = (start[0], start[2]), (end[0], end[2])
        if self._space.segment_query_first(a, b, 0, ANYTHING) is None:
            return free
        for hit in self._space.segment_query(a, b, 0, ANYTHING):
            if hit.alpha < free:
                way_back = hit.shape.segment_query(b, a)
                leaves = 1 - way_back.alpha if way_back else hit.alpha
                free = min(free, _enters(self._solid_of[hit.shape], start, end, hit.alpha, leaves))
        return free


def _enters(solid: Solid, start: Point3, end: Point3, first: float, last: float) -> float:
    """Narrows the stretch of a ray that is over the footprint to the part between bottom and top."""
    over_bottom = start[1] - solid.bottom, end[1] - solid.bottom
    under_top = solid.top_at(start[0], start[2]) - start[1], solid.top_at(end[0], end[2]) - end[1]
    for at_start, at_end in (over_bottom, under_top):
        if at_start < 0 and at_end < 0:
            return 1.0
        if at_start < 0:
            first = max(first, at_start / (at_start - at_end))
        elif at_end < 0:
            last = min(last, at_start / (at_start - at_end))
    return first if first <= last + 1e-9 else 1.0


@per_scene
def terrain_of(scene: Node) -> Terrain:
    solids, sanctuaries = [], []
    movers: dict[str, list[tuple[Solid, Point]]] = {}
    for placed in lay_out(scene, "solid", "sanctuary"):
        if solid := placed.node.solid:
            solids.append(solid_from(solid.shape, solid.size, placed.matrix))
            if mover := mover_of(placed):
                movers.setdefault(mover.label, []).append((solids[-1], mover.position[::2]))
        if sanctuary := placed.node.sanctuary:
            sanctuaries.append(solid_from("box", sanctuary.size, placed.matrix))
    return Terrain(solids, sanctuaries, movers)
