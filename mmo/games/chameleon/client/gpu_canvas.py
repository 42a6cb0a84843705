"""The GPU path."""

from importlib.resources import files
from typing import get_args

import moderngl
import numpy as np
from numpy.typing import NDArray

from mmo.client.render.gpu import TEXTURE_UNITS, Batch, Shaders
from mmo.games.chameleon.anatomy import Anatomy
from mmo.games.chameleon.client.shown import Shown
from mmo.games.chameleon.messages import Pattern, Stroke
from mmo.games.chameleon.paint.brush import NEAREST, SHARPEST, WRAP, Glass, segments
from mmo.games.chameleon.paint.skin import GRID, Pixels, Skin
from mmo.games.chameleon.paint.tiles import Tiles
from mmo.geometry.shapes import Floats

SHADERS = files(__package__) / "shaders"
STAMP = np.dtype(
    [("tile", "f4", 3), ("radius", "f4"), *((name, "f4", 4) for name in ("way", "row_x", "row_y", "row_z"))]
)
UNITS = {name: unit for unit, name in enumerate(("surface", "under", "cover"), len(TEXTURE_UNITS) + 1)}


def hand_over(program: moderngl.Program, glass: Glass) -> None:
    """Sets those uniforms of `brush.glsl` that the program uses."""
    brush = glass.brush
    values = {
        "tip": (brush.radius, glass.feather, brush.opacity, glass.distance),
        "limits": (*WRAP, NEAREST, SHARPEST),
        "ink": tuple(channel / 255 for channel in brush.colour.to_bytes(3)),
        "pattern": get_args(Pattern).index(brush.pattern),
        "grain": brush.grain,
        "fills": brush.fills,
    }
    for name, value in values.items():
        if name in program:
            program[name] = value


class Press:
    """What all GPU canvases of one skin share."""

    def __init__(self, ctx: moderngl.Context, anatomy: Anatomy, skin: Skin) -> None:
        self.ctx, self.anatomy, self.skin = ctx, anatomy, skin
        shaders, size = Shaders(ctx), (skin.resolution, skin.resolution)
        self.programs = [
            shaders.program("stamp", step, folder=SHADERS, before=[SHADERS / "brush.glsl"])
            for step in ("COVER", "PICTURE")
        ]
        for program in self.programs:
            for name in UNITS.keys() & set(program):
                program[name] = UNITS[name]
        self.covering, self.mixing = (Batch(program, STAMP) for program in self.programs)
        self.surface = ctx.texture(size, 4, np.ascontiguousarray(skin.untiled(skin.surface)), dtype="f4")


class GpuCanvas(Shown):
    def __init__(self, press: Press, picture: Pixels) -> None:
        super().__init__(press.ctx, picture)
        ctx, size, self._press = press.ctx, self._texture.size, press
        self._under, self._cover = ctx.texture(size, 4), ctx.texture(size, 1, dtype="f4")
        self._on_picture, self._on_under, self._on_cover = map(
            ctx.framebuffer, (self._texture, self._under, self._cover)
        )
        self._stamps, self._last = np.zeros(GRID**2, STAMP), b""  # one for each tile
        rows, columns = np.divmod(np.arange(GRID**2), GRID)
        self._stamps["tile"] = np.stack([columns, rows, np.full_like(rows, GRID)], axis=1)
        self._stamps["radius"] = press.skin.radii[press.skin.owners]

    def load(self, picture: Pixels) -> None:
        self._upload(picture)
        self._stale = True

    def read(self) -> Pixels:
        return np.frombuffer(self._on_picture.read(), np.uint8).reshape(*self._texture.size, 3)

    def paint(self, stroke: Stroke) -> None:
        press, ctx = self._press, self._press.ctx
        if stroke.brush:
            self._begin(Glass(press.anatomy, stroke.brush))
        stamps, (ways, touched) = self._stamps, segments(stroke.dabs, self._last)
        self._last = stroke.dabs
        tiles, dabs = np.nonzero(self._reached(ways, touched))
        records = stamps[tiles]
        records["way"] = ways.reshape(-1, 4)[dabs]
        for name, texture in {"surface": press.surface, "under": self._under, "cover": self._cover}.items():
            texture.use(UNITS[name])
        for program in press.programs:
            hand_over(program, self._glass)
        self._on_cover.use()
        ctx.enable_only(moderngl.BLEND)
        ctx.blend_equation = moderngl.MAX, moderngl.MAX
        press.covering.draw(records)
        ctx.blend_equation = moderngl.FUNC_ADD, moderngl.FUNC_ADD
        ctx.enable_only(moderngl.NOTHING)
        self._on_picture.use()
        press.mixing.draw(stamps[np.unique(tiles)])
        ctx.screen.use()
        self._stale = True

    def _reached(self, ways: Floats, touched: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """The tiles to draw each dab on: `[tile, dab]`. One that a dab covers wholly needs no other."""
        if self._glass.brush.fills:
            return np.ones((GRID**2, 1), bool)
        near, wholly = self._tiles.under(ways, touched)
        covered = wholly.any(axis=1)
        near[covered] = np.arange(len(ways)) == wholly[covered].argmax(axis=1, keepdims=True)
        self._tiles.open[covered] = False
        return near

    def _begin(self, glass: Glass) -> None:
        stamps, skin = self._stamps, self._press.skin
        self._glass, self._tiles, self._last = glass, Tiles(skin, glass), b""
        stamps["row_x"], stamps["row_y"], stamps["row_z"] = glass.views[skin.owners].transpose(1, 0, 2)
        self._on_under.use()  # or the screen's scissor box would cut the copy
        self._press.ctx.copy_framebuffer(self._on_under, self._on_picture)
        self._on_cover.clear()
