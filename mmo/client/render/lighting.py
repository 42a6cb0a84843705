"""The light of a scene: its sun and sky with their shadows, and its lamps. It is worked out once."""

from collections.abc import Callable, Sequence

import moderngl
import numpy as np

from mmo.client.render.canvas import DepthMap
from mmo.client.render.frame import Frame, parallel_projection, towards_sun
from mmo.client.render.gpu import COVER, LIGHT, TEXTURE_UNITS, Batch, Shaders
from mmo.client.render.lamps import lamp_table, ward_table
from mmo.content.models.art import Atmosphere
from mmo.geometry.parts import Part
from mmo.geometry.shapes import Floats, Indices
from mmo.physics.solid import Solid

PROBE_SIZE = 256
CHEST = np.array([0, 1.0, 0])
SQUARE = np.array([[(0, 0)], [(1, 0)], [(0, 1)], [(1, 1)]])
SKY_MAP_SIZE = 256
BLUR = 0.025  # of the plot's width: no shadow of a high sun spreads further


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
        self._box, self._lamps = np.array([low, high]), lamp_table(parts, solids)
        tables = {"lamps": self._lamps, "wards": ward_table(self._lamps, self._corner, self._size)}
        self._tables = {
            name: ctx.texture(table.shape[1::-1], table.shape[2], table, dtype="f4")
            for name, table in tables.items()
        }

    def enter(self) -> None:
        """Makes this the light that the shaders see."""
        self._frame.light(self._atmosphere)
        self._frame.values["plot"] = (*self._corner, *self._size)
        for name, (depths, projection) in self._maps.items():
            self._frame.values[f"{name}_projection"] = projection
            depths.texture.use(TEXTURE_UNITS[f"{name}_depths"])
        for name, table in self._tables.items():
            table.use(TEXTURE_UNITS[name])

    def cast_shadows(self, draw: Callable[[], None]) -> None:
        self.enter()
        coarse = DepthMap(self._shaders.ctx, PROBE_SIZE)
        for depths, projection in (*self._maps.values(), (coarse, self._maps["sun"][1])):
            depths.begin()
            self._frame.send(projection)
            draw()
        self._shaders.ctx.enable_only(moderngl.NOTHING)
        self.bake("PROBE", probe := self.blank(PROBE_SIZE))
        self._lamplight = np.frombuffer(probe.read(), np.uint8).reshape(PROBE_SIZE, PROBE_SIZE, 4) / 255
        self._sun_depths = np.frombuffer(coarse.texture.read(), np.float32).reshape(PROBE_SIZE, PROBE_SIZE)

    def blank(self, size: int, dtype: str = "f1") -> moderngl.Texture:
        """For a picture of the plot from above."""
        picture = self._shaders.ctx.texture((size, size), 4, dtype=dtype)
        picture.repeat_x = picture.repeat_y = False
        return picture

    def bake(
        self, what: str, picture: moderngl.Texture, area: Floats | None = None, **uniforms: object
    ) -> None:
        """Paints one of the pictures of `shaders/bake.glsl`, or only an area of it."""
        ctx, program = self._shaders.ctx, self._shaders.program("bake", what, before=[LIGHT, COVER])
        for name, value in uniforms.items():
            program[name] = value
        target = ctx.framebuffer(picture)
        if area is not None:
            low, high = np.round(area.clip(0, 1) * picture.size).astype(int).tolist()
            target.scissor = (low[0], low[1], high[0] - low[0], high[1] - low[1])
        target.use()
        Batch(program).draw()
        ctx.screen.use()

    def resembles(self, other: "Lighting") -> bool:
        """Whether only the shadows of sun and sky can differ."""
        same_day = self._atmosphere == other._atmosphere and np.array_equal(self._box, other._box)
        return same_day and np.array_equal(self._lamps, other._lamps)

    def shaded_by(self, points: Floats) -> Floats:
        """The corners, as shares of the plot, of the ground that a box around these points can darken."""
        if not len(points):
            return np.zeros((2, 2))
        sun = towards_sun(self._atmosphere)
        box = np.array([points.min(axis=0), points.max(axis=0)])
        shadows = [box[:, ::2] - sun[::2] * height / sun[1] for height in (0, *box[:, 1])]
        shares = (np.vstack(shadows) - self._corner) / self._size
        blur = BLUR / sun[1]
        return np.array([shares.min(axis=0) - blur, shares.max(axis=0) + blur])

    def at(self, places: Floats) -> Floats:
        """For whoever stands at each `(x, y, z)`, the lamps' light and how much of the sun gets there."""
        cells, weights = _around((places[:, ::2] - self._corner) / self._size)
        light: Floats = (self._lamplight[cells] * weights[..., None]).sum(axis=0)
        projection = self._maps["sun"][1]
        seen = ((places + CHEST) @ projection[:3, :3] + projection[3, :3] + 1) / 2
        cells, weights = _around(seen[:, :2])
        light[:, 3] = ((self._sun_depths[cells] >= np.minimum(seen[:, 2], 1)) * weights).sum(axis=0)
        return light


def _around(spots: Floats) -> tuple[tuple[Indices, Indices], Floats]:
    """The rows and columns of the four texels around each spot on a probe, and their weights."""
    cells = np.clip(spots * PROBE_SIZE - 0.5, 0, PROBE_SIZE - 1.001)
    corners = cells.astype(int) + SQUARE
    return (corners[..., 1], corners[..., 0]), (1 - np.abs(cells - corners)).prod(axis=2)
