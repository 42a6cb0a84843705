"""Animates and draws the bodies."""

from dataclasses import dataclass
from math import cos, dist, sin

import moderngl
import numpy as np

from mmo.client.camera import ease
from mmo.client.render.gpu import LIGHT, TEXTURE_UNITS, Batch, Shaders
from mmo.client.render.stage import Place
from mmo.games.chameleon.anatomy import Anatomy, placing
from mmo.games.chameleon.client.gpu_canvas import SHADERS, hand_over
from mmo.games.chameleon.models import MOST_PARTS, Motion
from mmo.games.chameleon.paint.brush import Glass
from mmo.games.chameleon.paint.skin import Skin
from mmo.geometry.shapes import Floats
from mmo.physics.climbing import Grip
from mmo.physics.terrain import Terrain

BLEND_RATE = 16
FLATTENING = 0.86  # how far a body that rests against a surface is lit as that surface
AGAINST = 0.45  # metres from its axis to a wall that it rests against
LOW = 0.5  # metres up to which a body rests against the floor


@dataclass(frozen=True)
class Preview:
    """What the brush would paint."""

    glass: Glass
    way: tuple[float, ...]
    parts: int


class Puppet:
    def __init__(self, anatomy: Anatomy, place: Place, pose: str, grip: int) -> None:
        self.anatomy, self.place, self.walked = anatomy, place, 0.0
        self.motion: Motion = "idle"
        self.shape = anatomy.at_rest(pose, grip)
        self.backdrop = np.zeros(3)
        self._turns, self._stance = anatomy.turns(pose, grip), (pose, grip)
        self._offset = np.zeros(3)  # of the trunk, left over from the stance before

    @property
    def middle(self) -> Floats:
        """Of the trunk, which stays calm while the limbs swing."""
        local = self.anatomy.at_rest(*self._stance).centre + self._offset
        return np.asarray((placing(*self.place) @ (*local, 1))[:3])

    def move(
        self, place: Place, pose: str, grip: int, motion: Motion, terrain: Terrain, seconds: float
    ) -> None:
        self.walked += min(dist(place[:3], self.place[:3]), 0.5)
        self.place, self.motion, anatomy, share = place, motion, self.anatomy, ease(seconds, BLEND_RATE)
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


class Puppeteer:
    """Draws puppets in the renderer's extra pass."""

    def __init__(self, shaders: Shaders) -> None:
        self.shaders = shaders
        self._program = shaders.program("body", folder=SHADERS, before=[LIGHT, SHADERS / "brush.glsl"])
        self._meshes: dict[Skin, Batch] = {}

    def draw(
        self,
        puppet: Puppet,
        skin: Skin,
        texture: moderngl.Texture,
        flash: tuple[float, ...] = (0, 0, 0, 0),
        preview: Preview | None = None,
    ) -> None:
        program, placed = self._program, placing(*puppet.place)
        if skin not in self._meshes:
            self._meshes[skin] = Batch(program, None, *skin.mesh)
        frames = np.zeros((MOST_PARTS, 4, 4), np.float32)
        frames[: len(skin.charts)] = (placed @ puppet.shape.frames).transpose(0, 2, 1)
        program["frames"].write(frames)  # type: ignore[union-attr]
        weight = float(np.linalg.norm(puppet.backdrop))
        program["backdrop"] = (*(puppet.backdrop / max(weight, 1e-6)), weight * FLATTENING)
        program["flash"], program["under_brush"] = flash, preview.parts if preview else 0
        if preview:
            glass, view = preview.glass, np.eye(4)
            view[:3, :3], view[:3, 3] = glass.axes, -glass.axes @ glass.eye
            program["glass"], program["hover"] = tuple((view @ np.linalg.inv(placed)).T.ravel()), preview.way
            hand_over(program, glass)
        texture.use(TEXTURE_UNITS["picture"])
        self._meshes[skin].draw()
