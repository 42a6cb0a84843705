"""A player as a challenge sees them, and the controls that a bot has."""

from math import atan2, cos, hypot, isfinite, sin
from random import Random

from mmo.engine.actor import Actor
from mmo.engine.zone import Spot, Zone
from mmo.games.last_one_out.folders import FLOOR
from mmo.protocol.clock import TICK
from mmo.protocol.events import Respawned
from mmo.protocol.intentions import Move
from mmo.systems.movement import MovementSystem, Pilot

DROWNING = 1.0  # metres above the water
LINE_WIDTH = 8.0  # metres that a row of players takes at the most
ELBOW_ROOM = 1.3
BRAKING = 1.6  # metres from its goal at which a bot starts to slow down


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
        return (self._zone.tick - self._pilot.clock(self._zone.tick)) * TICK


class Controls:
    """A bot's hands: they send what a keyboard would. `skill` lies between 0 and 1."""

    def __init__(self, zone: Zone, player: Contestant, skill: float, random: Random) -> None:
        self.player, self.skill, self.random = player, skill, random
        self._actor, self._movement = zone.actors[player.id], zone.system(MovementSystem)
        self._standing = False

    def walk(self, dx: float, dz: float, sprint: bool = False) -> None:
        self._standing = False
        self._movement.steer(self._actor, Move(dx, dz, atan2(dx, dz), sprint))

    def go_to(self, x: float, z: float, sprint: bool = False) -> float:
        """Heads for a spot and slows down to stop on it. Returns how far it is."""
        dx, dz = x - self._actor.x, z - self._actor.z
        distance = hypot(dx, dz)
        if distance < 0.15:
            self.stand()
        else:
            scale = max(distance, BRAKING)
            self.walk(dx / scale, dz / scale, sprint)
        return distance

    def stand(self) -> None:
        if not self._standing:
            self._standing = True
            self._movement.steer(self._actor, Move(0.0, 0.0, self._actor.yaw))

    def jump(self) -> None:
        self._movement.jump(self._actor)

    def slips(self, chance: float) -> bool:
        """Whether it makes a mistake now that a bot with no skill makes with this chance."""
        return self.random.random() < chance * (1 - self.skill)


def put(zone: Zone, actor: Actor, spot: Spot, turn_camera: bool = True) -> None:
    if not isfinite(sum(spot)):
        raise ValueError(f"a player cannot be put at {spot}")
    actor.x, actor.z, actor.yaw, actor.y = spot
    actor.vx = actor.vy = actor.vz = 0.0
    actor.grounded = False  # the next step finds the floor
    if turn_camera:
        zone.bus.emit(Respawned(zone.time, actor.id, actor.id))


def line_up(zone: Zone, actors: list[Actor], spot: Spot) -> None:
    """Side by side, so that nobody starts ahead."""
    gap = min(ELBOW_ROOM, LINE_WIDTH / max(1, len(actors) - 1))
    for number, actor in enumerate(actors):
        aside = (number - (len(actors) - 1) / 2) * gap
        put(zone, actor, spot._replace(x=spot.x + cos(spot.yaw) * aside, z=spot.z - sin(spot.yaw) * aside))
