"""Finds the actors near a spot without looking at the rest."""

from mmo.engine.actor import Actor
from mmo.protocol.clock import THINK_TICKS, TICK

CELL = 16.0


class Grid:
    """Moving actors are filed again only at 5 Hz, so a search looks as much further as they may have come."""

    def __init__(self) -> None:
        self._cells: dict[tuple[int, int], dict[Actor, None]] = {}
        self._filed: dict[Actor, tuple[int, int]] = {}
        self._slack = 0.0

    def file(self, actor: Actor, speed: float = 0.0) -> None:
        slack = actor.radius + speed * (THINK_TICKS * TICK)
        if slack > self._slack:
            self._slack = slack
        cell = int(actor.x // CELL), int(actor.z // CELL)
        if self._filed.get(actor) != cell:
            self.remove(actor)
            self._filed[actor] = cell
            self._cells.setdefault(cell, {})[actor] = None

    def remove(self, actor: Actor) -> None:
        if cell := self._filed.pop(actor, None):
            del self._cells[cell][actor]
            if not self._cells[cell]:
                del self._cells[cell]

    def near(self, x: float, z: float, radius: float) -> list[Actor]:
        """Every actor whose edge is within the radius, and some more."""
        reach, cells = radius + self._slack, self._cells
        columns = range(int((x - reach) // CELL), int((x + reach) // CELL) + 1)
        rows = range(int((z - reach) // CELL), int((z + reach) // CELL) + 1)
        if len(columns) * len(rows) >= len(self._filed):
            return list(self._filed)
        found: list[Actor] = []
        for column in columns:
            for row in rows:
                if (column, row) in cells:
                    found += cells[column, row]
        return found
