"""How often a town may be chosen. Whoever could try many would learn where the others live."""

from datetime import timedelta
from math import ceil

import sqlalchemy as sa

from mmo.net.messages import Told
from mmo.server.limits import Limits
from mmo.storage.server import characters


class Regions:
    """For the scribe's thread. The limit by address holds for new characters too. It is not stored."""

    def __init__(self, limits: Limits) -> None:
        self._pause, self._most = limits.town_changes, limits.regions
        self._tried: dict[tuple[str, str], float] = {}  # until when each address and cell count

    def choose(
        self, connection: sa.Connection, character: int, cell: str, address: str, now: float
    ) -> timedelta | None:
        """How long it is until this choice is allowed, or None if it was made. Removing always is."""
        pause = timedelta(seconds=self._pause)
        if not (cell and address):
            return characters.set_cell(connection, character, cell, pause)
        self._tried = {key: end for key, end in self._tried.items() if end > now}
        others = [end for (who, where), end in self._tried.items() if who == address and where != cell]
        if len(others) >= self._most:
            return timedelta(seconds=min(others) - now)
        if not (wait := characters.set_cell(connection, character, cell, pause)):
            self._tried.setdefault((address, cell), now + self._pause)
        return wait


def too_soon(wait: timedelta) -> Told:
    return Told("town_too_soon", str(ceil(wait / timedelta(minutes=1))))
