"""A player as a challenge sees them."""

from math import hypot

from mmo.engine.actor import Actor
from mmo.engine.zone import Zone
from mmo.games.last_one_out.folders import FLOOR
from mmo.protocol.clock import TICK
from mmo.systems.movement import Pilot

DROWNING = 1.0  # metres above the water


class Contestant:
    """Read only. Heights are the map's: 0 is the floor of the start house."""

    def __init__(self, zone: Zone, actor: Actor) -> None:
        self.id, self.name = actor.id, actor.name
        self.safe = False
        self._zone, self._actor = zone, actor
        self._pilot = zone.component(actor.id, Pilot) or Pilot()

    def __repr__(self) -> str:
        return f"<{self.name} #{self.id}>"

    @property
    def x(self) -> float:
        return self._actor.x

    @property
    def y(self) -> float:
        return self._actor.y - FLOOR

    @property
    def z(self) -> float:
        return self._actor.z

    @property
    def position(self) -> tuple[float, float]:
        return self._actor.x, self._actor.z

    @property
    def speed(self) -> float:
        """Their own, along the ground, without that of what they ride."""
        return hypot(self._actor.vx, self._actor.vz)

    @property
    def grounded(self) -> bool:
        return self._actor.grounded

    @property
    def fallen(self) -> bool:
        """Whether they are about to hit the water."""
        return self._actor.y < DROWNING

    @property
    def lag(self) -> float:
        """Seconds by which their input is late. Judge them by the map as it was that long ago."""
        return self._pilot.owed * TICK
