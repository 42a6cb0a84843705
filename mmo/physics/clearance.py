"""Most lines cross open ground. Knowing how open spares them a query, which costs ten times as much."""

from math import hypot, inf, sqrt

import pymunk

from mmo.physics.solid import Point

ANYTHING = pymunk.ShapeFilter()
CELL = 2.0
MOST_CELLS = 100_000


class Clearance:
    """For each square of ground, how far all of it is from the nearest shape. Filled as it is asked."""

    def __init__(self, space: pymunk.Space) -> None:
        self._space = space
        self._metres: dict[complex, float] = {}  # a complex number hashes faster than a pair

    def spans(self, x: float, z: float, to_x: float, to_z: float) -> bool:
        """True only if no shape touches the line. False says nothing."""
        cell = (x + to_x) // (2 * CELL) + (z + to_z) // (2 * CELL) * 1j
        metres = self._metres.get(cell)
        if metres is None:
            metres = self._measure(cell)
        return hypot(to_x - x, to_z - z) < 2 * metres

    def _measure(self, cell: complex) -> float:
        if len(self._metres) > MOST_CELLS:
            self._metres.clear()
        centre: Point = (cell.real + 0.5) * CELL, (cell.imag + 0.5) * CELL
        nearest = self._space.point_query_nearest(centre, inf, ANYTHING)
        metres = self._metres[cell] = nearest.distance - CELL / sqrt(2) if nearest else inf
        return metres
