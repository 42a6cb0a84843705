"""The light of a scene: its sun and sky with their shadows, and its lamps. It is worked out once."""

from collections.abc import Callable, Sequence

import moderngl
import numpy as np

from mmo.client.render.canvas import DepthMap
from mmo.client.render.frame import Frame, parallel_projection, towards_sun
from mmo.client.render.gpu import COVER, LIGHT, TEXTURE_UNITS, Batch, Shaders
from mmo.client.render.lamps import lamp_table
from mmo.content.models.art import Atmosphere
from mmo.geometry.parts import Part
from mmo.geometry.shapes import Floats
from mmo.physics.solid import Solid

PROBE_SIZE = 192
SKY_MAP_SIZE = 256


class Lighting:
    """It covers the box from `low` to `high`. Call `cast_shadows` before anything is baked."""

    def __init__(
        self,
        shaders: Shaders,
        frame: Frame,
        parts: Sequence[Part],
        solids: Sequence[Solid],
        low: Floats,
        high: Floats,
        shadow_size: int,
    ) -> None:
        ctx = shaders.ctx
        self._shaders, self._frame = shaders, frame
        self._atmosphere = next((it.node.atmosphere for it in parts if it.node.atmosphere), Atmosphere())
        self._corner, self._size = low[::2], (high - low)[::2]
        self._maps = {
            "sun": (
                DepthMap(ctx, shadow_size),
                parallel_projection(towards_sun(self._atmosphere), low, high),
            ),
            "sky": (DepthMap(ctx, SKY_MAP_SIZE), parallel_projection(np.array([0.0, 1, 0]), low, high)),
        }
        lamps = lamp_table(parts, solids)
        self._lamps = ctx.texture(lamps.shape[1::-1], 4, lamps, dtype="f4")

    def enter(self) -> None:
        """Makes this the light that the shaders see."""
        self._frame.light(self._atmosphere)
        self._frame.values["plot"] = (*self._corner, *self._size)
        for name, (depths, projection) in self._maps.items():
            self._frame.values[f"{name}_projection"] = projection
            depths.texture.use(TEXTURE_UNITS[f"{name}_depths"])
        self._lamps.use(TEXTURE_UNITS["lamps"])

    def cast_shadows(self, draw: Callable[[], None]) -> None:
        self.enter()
        for depths, projection in self._maps.values():
            depths.begin()
            self._frame.send(projection)
            draw()
        self._shaders.ctx.enable_only(moderngl.NOTHING)
        probe = self.bake("PROBE", PROBE_SIZE)
        self._probe = np.frombuffer(probe.read(), np.uint8).reshape(PROBE_SIZE, PROBE_SIZE, 4) / 255

    def bake(self, what: str, size: int, dtype: str = "f1", **uniforms: object) -> moderngl.Texture:
        """One of the pictures of `shaders/bake.glsl`, which show the plot from above."""
        ctx, program = self._shaders.ctx, self._shaders.program("bake", what, before=[LIGHT, COVER])
        for name, value in uniforms.items():
            program[name] = value
        picture = ctx.texture((size, size), 4, dtype=dtype)
        picture.repeat_x = picture.repeat_y = False
        ctx.framebuffer(picture).use()
        Batch(program).draw()
        ctx.screen.use()
        return picture

    def at(self, spots: Floats) -> Floats:
        """For each `(x, z)`, the lamps' light at chest height and how much of the sun gets there."""
        cells = np.clip((spots - self._corner) / self._size * PROBE_SIZE - 0.5, 0, PROBE_SIZE - 1.001)
        (column, row), (across, along) = cells.astype(int).T, (cells % 1).T[:, :, None]
        near, far = (
            self._probe[line, column] * (1 - across) + self._probe[line, column + 1] * across
            for line in (row, row + 1)
        )
        light: Floats = near + (far - near) * along
        return light
