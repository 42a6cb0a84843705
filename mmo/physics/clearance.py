"""Most lines cross open ground. Knowing how open spares them a query, which costs ten times as much."""

from math import floor, hypot, inf, sqrt

import pymunk

from mmo.physics.solid import Point

ANYTHING = pymunk.ShapeFilter()
CELL = 2.0
ROWS = 1 << 24  # so that a cell is one number
MOST_CELLS = 100_000


class Clearance:
    """For each square of ground, how far all of it is from the nearest shape. Filled as it is asked."""

    def __init__(self, space: pymunk.Space) -> None:
        self._space = space
        self._metres: dict[int, float] = {}

    def spans(self, x: float, z: float, to_x: float, to_z: float) -> bool:
        """True only if no shape touches the line. False says nothing."""
        column, row = floor((x + to_x) / 2 / CELL), floor((z + to_z) / 2 / CELL)
        metres = self._metres.get(column * ROWS + row)
        if metres is None:
            metres = self._measure(column, row)
        return hypot(to_x - x, to_z - z) < 2 * metres

    def _measure(self, column: int, row: int) -> float:
        if len(self._metres) > MOST_CELLS:
            self._metres.clear()
        centre: Point = (column + 0.5) * CELL, (row + 0.5) * CELL
        nearest = self._space.point_query_nearest(centre, inf, ANYTHING)
        metres = self._metres[column * ROWS + row] = nearest.distance - CELL / sqrt(2) if nearest else inf
        return metres
