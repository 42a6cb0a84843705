"""Draws the bodies."""

from dataclasses import dataclass

import moderngl
import numpy as np

from mmo.client.render.gpu import LIGHT, TEXTURE_UNITS, Batch, Shaders
from mmo.games.chameleon.anatomy import placing
from mmo.games.chameleon.client.gpu_canvas import SHADERS, hand_over
from mmo.games.chameleon.client.puppets import Puppet
from mmo.games.chameleon.models import MOST_PARTS
from mmo.games.chameleon.paint.brush import Glass
from mmo.games.chameleon.paint.skin import Skin

FLATTENING = 0.86  # how far a body that rests against a surface is lit as that surface


@dataclass(frozen=True)
class Preview:
    """What the brush would paint."""

    glass: Glass
    way: tuple[float, ...]
    parts: int


class Puppeteer:
    """It works in the renderer's extra pass."""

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
