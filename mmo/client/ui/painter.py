"""Draws the whole interface in one call."""

from importlib.resources import files

import moderngl
import numpy as np

from mmo.client.render.canvas import draw_on
from mmo.client.render.gpu import OVER, TEXTURE_UNITS, Batch, Shaders
from mmo.client.ui import quads
from mmo.client.ui.atlas import SIDE, Atlas


class Painter:
    def __init__(self, ctx: moderngl.Context) -> None:
        self._ctx = ctx
        self._program = Shaders(ctx).program("quad", folder=files(__package__))
        self._batch = Batch(self._program, quads.RECORD)
        self._texture = ctx.texture((SIDE, SIDE), 4)

    def draw(self, shapes: bytes, atlas: Atlas, size: tuple[int, int]) -> None:
        for (x, y, _, _), image in atlas.waiting:
            self._texture.write(image.tobytes(), (int(x), int(y), *image.size))
        atlas.waiting.clear()
        draw_on(self._ctx.screen, size)
        self._ctx.enable_only(moderngl.BLEND)
        self._ctx.blend_func = OVER
        self._texture.use(TEXTURE_UNITS["picture"])
        self._program["screen"] = size
        self._batch.draw(np.frombuffer(shapes, quads.RECORD))
