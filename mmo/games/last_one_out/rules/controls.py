"""The controls that a bot has."""

from math import atan2, hypot
from random import Random

from mmo.engine.zone import Zone
from mmo.games.last_one_out.rules.contestant import Contestant
from mmo.protocol.intentions import Move
from mmo.systems.movement import MovementSystem

BRAKING = 1.6  # metres from its goal at which a bot starts to slow down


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
