"""Most lines cross open ground. Knowing how open spares them a query, which costs ten times as much."""

from math import floor, hypot, inf, sqrt

import pymunk

from mmo.physics.solid import Point

ANYTHING = pymunk.ShapeFilter()
CELL = 2.0
SPAN = 2 * CELL
ROWS = 4_000_037  # makes a cell one number. With a power of two, all of a row would collide in a dict
MOST_CELLS = 100_000


class Clearance:
    """For each square of ground, the width of open ground around any spot of it. Filled as it is asked."""

    def __init__(self, space: pymunk.Space) -> None:
        self._space = space
        self._widths: dict[int, float] = {}

    def spans(self, x: float, z: float, to_x: float, to_z: float) -> bool:
        """True only if no shape touches the line. False says nothing."""
        column, row = floor((x + to_x) / SPAN), floor((z + to_z) / SPAN)  # of the line's middle
        try:
            width = self._widths[column * ROWS + row]
        except KeyError:
            width = self._measure(column, row)
        return hypot(to_x - x, to_z - z) < width

    def _measure(self, column: int, row: int) -> float:
        if len(self._widths) > MOST_CELLS:
            self._widths.clear()
        centre: Point = (column + 0.5) * CELL, (row + 0.5) * CELL
        nearest = self._space.point_query_nearest(centre, inf, ANYTHING)
        width = self._widths[column * ROWS + row] = 2 * nearest.distance - CELL * sqrt(2) if nearest else inf
        return width
