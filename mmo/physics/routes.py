"""Ways around solids, on a visibility graph that is explored only where something is in the way."""

from dataclasses import dataclass, field
from math import dist
from weakref import WeakKeyDictionary

import pymunk

from mmo.physics.clearance import ANYTHING, Clearance
from mmo.physics.route_search import RouteSearch
from mmo.physics.solid import Point, Solid
from mmo.physics.terrain import Terrain

HEADROOM = 1.9  # walkers pass under solids that start above this
GRAZE = 0.75  # a line may pass a solid at this share of the walker's radius, since walkers slide along walls
BERTH = 0.2  # metres that a route keeps between the walker and a corner
DRIFT = 1.5  # metres that a goal may move before its route is searched again


def obstacles(terrain: Terrain, step_height: float, hostile: bool) -> list[Solid]:
    """What a walker on the ground has to go around."""
    walls = [solid for solid in terrain.solids if solid.top > step_height and solid.bottom < HEADROOM]
    return [*walls, *terrain.sanctuaries] if hostile else walls


class Routes:
    """For walkers of one size."""

    def __init__(self, solids: list[Solid], radius: float) -> None:
        self._space = pymunk.Space()
        self._margin = radius * GRAZE
        shapes = [solid.shape(self._space, self._margin) for solid in solids]
        self._outlines: dict[pymunk.Shape, list[Point]] = {
            shape: solid.outline(radius + BERTH) for shape, solid in zip(shapes, solids, strict=True)
        }
        self._clearance = Clearance(self._space)
        self._between_corners: dict[tuple[Point, Point], pymunk.Shape | None] = {}

    def clear(self, start: Point, end: Point) -> bool:
        (x, z), (to_x, to_z) = start, end
        if self._clearance.spans(x, z, to_x, to_z):
            return True
        return self._space.segment_query_first(start, end, 0, ANYTHING) is None

    def has_room(self, spot: Point, radius: float) -> bool:
        return self._space.point_query_nearest(spot, radius - self._margin, ANYTHING) is None

    def standing_room(self, spot: Point) -> Point:
        """The spot itself, or the nearest one outside the solid that it is in or against."""
        for _ in range(4):
            hit = self._space.point_query_nearest(spot, 0, ANYTHING)
            if hit is None:
                break
            spot = hit.point.x + hit.gradient.x * 0.02, hit.point.y + hit.gradient.y * 0.02
        return spot

    def find(self, start: Point, goal: Point) -> list[Point] | None:
        """The waypoints, last first, or None if no way leads there."""
        return RouteSearch(self._outlines, self._blocker, start, goal).run()

    def _blocker(self, start: Point, end: Point, lasting: bool) -> pymunk.Shape | None:
        if lasting and (start, end) in self._between_corners:
            return self._between_corners[start, end]
        hit = self._space.segment_query_first(start, end, 0, ANYTHING)
        blocker = hit.shape if hit else None
        if lasting:
            self._between_corners[start, end] = blocker
        return blocker


@dataclass(slots=True)
class Trail:
    """One walker's current route. It is kept for as long as it still leads to the goal."""

    waypoints: list[Point] = field(default_factory=list)

    def next_stop(self, routes: Routes, start: Point, goal: Point) -> Point | None:
        """Where to head now. That is `goal` itself when the way is straight, and None when there is none."""
        if routes.clear(start, goal):
            return goal
        start, goal, waypoints = routes.standing_room(start), routes.standing_room(goal), self.waypoints
        if waypoints and dist(waypoints[0], goal) <= DRIFT and routes.clear(waypoints[0], goal):
            while len(waypoints) > 1 and routes.clear(start, waypoints[-2]):
                waypoints.pop()
            if len(waypoints) > 1 and routes.clear(start, waypoints[-1]):
                return waypoints[-1]
        self.waypoints = routes.find(start, goal) or []
        return self.waypoints[-1] if self.waypoints else None


_routes: WeakKeyDictionary[Terrain, dict[tuple[float, float, bool], Routes]] = WeakKeyDictionary()


def routes_over(terrain: Terrain, radius: float, step_height: float, hostile: bool) -> Routes:
    known, key = _routes.setdefault(terrain, {}), (radius, step_height, hostile)
    if key not in known:
        known[key] = Routes(obstacles(terrain, step_height, hostile), radius)
    return known[key]
