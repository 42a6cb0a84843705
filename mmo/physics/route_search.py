"""A* over the corners of solids. It learns of a solid only when one blocks an edge that it would take."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from heapq import heappop, heappush
from itertools import count
from math import dist

from pymunk import Shape

from mmo.physics.solid import Point

Blocker = Callable[[Point, Point, bool], Shape | None]  # the flag says that both ends are corners


class RouteSearch:
    def __init__(
        self, outlines: Mapping[Shape, list[Point]], blocker: Blocker, start: Point, goal: Point
    ) -> None:
        self._outlines, self._blocker, self._start, self._goal = outlines, blocker, start, goal
        self._reached: dict[Point, tuple[Point, float]] = {start: (start, 0.0)}  # from where, and how far
        self._edges: list[tuple[float, int, Point, Point, Shape | None]] = []
        self._order = count()
        self._offered: set[tuple[Point, Shape]] = set()
        self._hidden_by: defaultdict[Shape, dict[Shape, None]] = defaultdict(dict)

    def run(self) -> list[Point] | None:
        self._offer(self._start, self._goal, None)
        while self._edges:
            _, _, origin, spot, owner = heappop(self._edges)
            if owner and spot in self._reached:
                continue
            if blocker := self._blocker(origin, spot, origin is not self._start and owner is not None):
                self._go_around(origin, blocker, owner)
            elif owner is None:
                return self._way_back(origin)
            else:
                self._reached[spot] = origin, self._reached[origin][1] + dist(origin, spot)
                self._offer(spot, self._goal, None)
                for shape in (owner, *self._hidden_by[owner]):
                    self._offer_corners(spot, shape)
        return None

    def _go_around(self, origin: Point, blocker: Shape, hidden: Shape | None) -> None:
        """What the blocker hides is looked for again from its corners, or a door behind a table is missed."""
        self._offer_corners(origin, blocker)
        if hidden and hidden not in self._hidden_by[blocker]:
            self._hidden_by[blocker][hidden] = None
            for corner in self._outlines[blocker]:
                if corner in self._reached:
                    self._offer_corners(corner, hidden)

    def _offer_corners(self, origin: Point, shape: Shape) -> None:
        if (origin, shape) not in self._offered:
            self._offered.add((origin, shape))
            for corner in self._outlines[shape]:
                if corner not in self._reached:
                    self._offer(origin, corner, shape)

    def _offer(self, origin: Point, spot: Point, owner: Shape | None) -> None:
        estimate = self._reached[origin][1] + dist(origin, spot) + dist(spot, self._goal)
        heappush(self._edges, (estimate, next(self._order), origin, spot, owner))

    def _way_back(self, corner: Point) -> list[Point]:
        route = [self._goal]
        while corner != self._start:
            route.append(corner)
            corner = self._reached[corner][0]
        return route
