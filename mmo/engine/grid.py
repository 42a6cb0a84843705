"""Finds the actors near a spot without looking at the rest."""

from math import floor

from mmo.engine.actor import Actor
from mmo.physics.clearance import ROWS
from mmo.protocol.clock import THOUGHT

CELL = 16.0


class Grid:
    """Moving actors are filed again only at 5 Hz, so a search looks as much further as they may have come."""

    def __init__(self) -> None:
        self.filed: dict[Actor, None] = {}
        self._cells: dict[int, list[Actor]] = {}
        self._slack = 0.0

    def file(self, actor: Actor, speed: float = 0.0) -> None:
        slack = actor.radius + speed * THOUGHT
        if slack > self._slack:
            self._slack = slack
        cell = floor(actor.x / CELL) * ROWS + floor(actor.z / CELL)
        if actor.cell != cell:
            self.remove(actor)
            actor.cell, self.filed[actor] = cell, None
            self._cells.setdefault(cell, []).append(actor)

    def remove(self, actor: Actor) -> None:
        if actor.cell is not None:
            del self.filed[actor]
            self._cells[actor.cell].remove(actor)
            if not self._cells[actor.cell]:
                del self._cells[actor.cell]
            actor.cell = None

    def near(self, x: float, z: float, radius: float) -> list[Actor]:
        """Every actor whose edge is within the radius, and some more."""
        reach, cells = (radius + self._slack) / CELL, self._cells
        if (2 * reach + 1) * (2 * reach + 1) >= len(self.filed):
            return [*self.filed]
        x, z = x / CELL, z / CELL
        rows = range(floor(z - reach), floor(z + reach) + 1)
        found: list[Actor] = []
        for column in range(floor(x - reach) * ROWS, floor(x + reach) * ROWS + 1, ROWS):
            for row in rows:
                if column + row in cells:
                    found += cells[column + row]
        return found
