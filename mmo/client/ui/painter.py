"""Draws the whole interface in a few calls."""

from importlib.resources import files

import moderngl
import numpy as np

from mmo.client.render.canvas import draw_on
from mmo.client.render.gpu import OVER, TEXTURE_UNITS, Batch, Shaders
from mmo.client.ui import quads
from mmo.client.ui.atlas import SIDE, Atlas

LARGE = 10_000  # pixels from which a quad with no picture is worth a call of its own, to a cheaper shader


class Painter:
    def __init__(self, ctx: moderngl.Context) -> None:
        self._ctx = ctx
        shaders = Shaders(ctx)
        self._programs = [
            shaders.program("quad", *plain, folder=files(__package__)) for plain in ((), ("PLAIN",))
        ]
        self._batches = [Batch(program, quads.RECORD) for program in self._programs]
        self._texture = ctx.texture((SIDE, SIDE), 4)

    def draw(self, shapes: bytes, atlas: Atlas, size: tuple[int, int]) -> None:
        for (x, y, _, _), image in atlas.waiting:
            self._texture.write(image.tobytes(), (int(x), int(y), *image.size))
        atlas.waiting.clear()
        draw_on(self._ctx.screen, size)
        self._ctx.enable_only(moderngl.BLEND)
        self._ctx.blend_func = OVER
        self._texture.use(TEXTURE_UNITS["picture"])
        for program in self._programs:
            program["screen"] = size
        records = np.frombuffer(shapes, quads.RECORD)
        plain = (records["source"][:, 2] == 0) & (records["rect"][:, 2] * records["rect"][:, 3] > LARGE)
        for number, run in enumerate(np.split(records, np.flatnonzero(np.diff(plain, prepend=False)))):
            self._batches[number % 2].draw(run)
