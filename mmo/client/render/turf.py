"""A scene's endless lawn, as one picture with its paths and its light baked in."""

from typing import Self

import moderngl
import numpy as np

from mmo.client.render.gpu import TEXTURE_UNITS, Batch, Shaders
from mmo.client.render.lighting import Lighting
from mmo.content.models.art import Lawn
from mmo.content.models.base import rgba
from mmo.geometry.patches import PIXELS, Patches
from mmo.geometry.shapes import Floats

NOISE_SIZE = 64


class Turf:
    _picture: moderngl.Texture
    _shade: moderngl.Texture

    def __init__(self, shaders: Shaders, lawn: Lawn, patches: Patches, lighting: Lighting, size: int) -> None:
        self._ctx, self._lawn, self._patches, self._lighting = shaders.ctx, lawn, patches, lighting
        self._size = size
        self._ground = Batch(shaders.program("scenery", "LAWN"))

    def bake(self, earlier: Self | None, changed: Floats) -> None:
        """If only the things around the `changed` points differ, it paints over the earlier picture there."""
        ctx, lighting, area = self._ctx, self._lighting, None
        if earlier and self._resembles(earlier):
            self._picture, self._shade = earlier._picture, earlier._shade
            area = lighting.shaded_by(changed)
        else:
            self._picture = lighting.blank(self._size)
            self._shade = lighting.blank(self._size // 3, "f2")  # it is soft, and dear
        lighting.bake("SHADE", self._shade, area)
        sources = {
            "shade": self._shade,
            "picture": ctx.texture((PIXELS, PIXELS), 4, (self._patches.picture * 255).astype(np.uint8)),
            "noise": ctx.texture((NOISE_SIZE,) * 2, 4, np.random.default_rng(0).bytes(NOISE_SIZE**2 * 4)),
        }
        for name, texture in sources.items():
            texture.use(TEXTURE_UNITS[name])
        grass, mottle = rgba(self._lawn.colour)[:3], rgba(self._lawn.mottle)[:3]
        lighting.bake("LAWN", self._picture, area, grass=grass, mottle=mottle)

    def draw(self) -> None:
        self._picture.use(TEXTURE_UNITS["picture"])
        self._ground.draw()

    def _resembles(self, other: Self) -> bool:
        same_paint = self._lawn == other._lawn and np.array_equal(
            self._patches.picture, other._patches.picture
        )
        return same_paint and self._lighting.resembles(other._lighting)
