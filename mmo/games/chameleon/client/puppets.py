"""Animates a body between the stances that the host tells of."""

from math import cos, dist, sin

import numpy as np

from mmo.client.camera import ease
from mmo.client.render.stage import Place
from mmo.games.chameleon.anatomy import Anatomy, placing
from mmo.games.chameleon.elbow_room import clear_of_walls
from mmo.games.chameleon.models import Motion
from mmo.geometry.shapes import Floats
from mmo.physics.climbing import Grip
from mmo.physics.terrain import Terrain

BLEND_RATE = 16
AGAINST = 0.45  # metres from its axis to a wall that it rests against
LOW = 0.5  # metres up to which a body rests against the floor


class Puppet:
    def __init__(self, anatomy: Anatomy, place: Place, pose: str, grip: int) -> None:
        self.anatomy, self.place, self.walked = anatomy, place, 0.0
        self.motion: Motion = "idle"
        self.shape = anatomy.at_rest(pose, grip)
        self.backdrop = np.zeros(3)
        self._turns, self._stance = anatomy.turns(pose, grip), (pose, grip)
        self._offset = np.zeros(3)  # of the trunk, left over from the stance before
        self._feet, self._nudge = place[:3], np.zeros(4)  # the nudge keeps its limbs out of walls

    @property
    def middle(self) -> Floats:
        """Of the trunk, which stays calm while the limbs swing."""
        local = self.anatomy.at_rest(*self._stance).centre + self._offset
        return np.asarray((placing(*self.place) @ (*local, 1))[:3])

    def move(
        self, place: Place, pose: str, grip: int, motion: Motion, terrain: Terrain, seconds: float
    ) -> None:
        self.walked += min(dist(place[:3], self._feet), 0.5)
        self._feet, self.motion, anatomy, share = place[:3], motion, self.anatomy, ease(seconds, BLEND_RATE)
        clear = clear_of_walls(terrain, anatomy.at_rest(pose, grip), place, anatomy.radius)
        self._nudge = self._nudge + (np.subtract(clear, place) - self._nudge) * share
        self.place = tuple((place + self._nudge).tolist())
        if (pose, grip) != self._stance:
            before = self.shape.frames[0, :3, 3]
            self._offset = before - anatomy.arrange(self._turns, pose, grip).frames[0, :3, 3]
            self._stance = pose, grip
        gap = anatomy.turns(pose, grip, motion, self.walked) - self._turns
        self._turns, self._offset = self._turns + gap * share, self._offset * (1 - share)
        if motion == "idle" and np.abs(gap).max() < 0.05 and np.abs(self._offset).max() < 1e-3:
            self.shape = anatomy.at_rest(pose, grip)
        else:
            self.shape = anatomy.arrange(self._turns, pose, grip)
            self.shape.frames[:, :3, 3] += self._offset
        self.backdrop = self.backdrop + (self._resting_against(grip, terrain) - self.backdrop) * share

    def _resting_against(self, grip: int, terrain: Terrain) -> tuple[float, float, float]:
        x, y, z, yaw = self.place
        height = self.anatomy.at_rest(*self._stance).bounds[1, 1]
        if grip:
            return (0, -1, 0) if grip == Grip.CEILING else (-sin(yaw), 0, -cos(yaw))
        if self.motion != "idle":
            return 0, 0, 0
        if height > LOW * 0.7 and (wall := terrain.wall_near(x, y + height * 0.6, z, AGAINST)):
            return wall[0], 0, wall[1]
        return 0, float(height < LOW), 0
