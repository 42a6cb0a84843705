"""Which solids are near a spot. pymunk is asked once for each piece of ground that is walked on."""

from collections.abc import Sequence
from math import floor, sqrt

import pymunk

from mmo.physics.clearance import ANYTHING, MOST_CELLS, ROWS
from mmo.physics.solid import Footprint, Solid

BLOCK = 8  # metres; only a block with something in it is looked at by the square metre


class Surroundings:
    """For bodies of one radius."""

    def __init__(self, solids: Sequence[Solid], radius: float) -> None:
        self._space, self._radius = pymunk.Space(), radius
        self._footprints = [(solid, solid.shape(self._space)) for solid in solids]
        self._order: dict[pymunk.Shape, int] = {shape: at for at, (_, shape) in enumerate(self._footprints)}
        self._blocks: dict[int, bool] = {}
        self._cells: dict[int, tuple[Footprint, ...]] = {}

    def at(self, x: float, z: float) -> tuple[Footprint, ...]:
        """All that a body there may touch, in the order of the scene."""
        column, row = floor(x), floor(z)
        block = column // BLOCK * ROWS + row // BLOCK
        try:
            return self._cells[column * ROWS + row] if self._blocks[block] else ()
        except KeyError:
            if len(self._cells) + len(self._blocks) > MOST_CELLS:
                self._cells, self._blocks = {}, {}
            if block in self._blocks:
                self._cells[column * ROWS + row] = self._around(column, row, 1)
            else:
                self._blocks[block] = bool(self._around(column - column % BLOCK, row - row % BLOCK, BLOCK))
            return self.at(x, z)

    def _around(self, left: int, near: int, side: int) -> tuple[Footprint, ...]:
        centre = left + side / 2, near + side / 2
        hits = self._space.point_query(centre, self._radius + side * sqrt(0.5), ANYTHING)
        return tuple(self._footprints[at] for at in sorted(self._order[hit.shape] for hit in hits))
