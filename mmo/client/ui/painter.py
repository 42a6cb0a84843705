"""Draws the whole interface in one call."""

from importlib.resources import files

import moderngl

from mmo.client.ui import quads
from mmo.client.ui.atlas import SIDE, Atlas


class Painter:
    def __init__(self, ctx: moderngl.Context) -> None:
        self._ctx = ctx
        shaders = files(__package__)
        self._program = ctx.program(
            vertex_shader=(shaders / "quad.vert.glsl").read_text("utf-8"),
            fragment_shader=(shaders / "quad.frag.glsl").read_text("utf-8"),
        )
        self._texture = ctx.texture((SIDE, SIDE), 4)
        self._buffer = ctx.buffer(reserve=quads.SIZE, dynamic=True)
        layout = "4f " * len(quads.ATTRIBUTES) + "/i"
        self._array = ctx.vertex_array(self._program, [(self._buffer, layout, *quads.ATTRIBUTES)])

    def draw(self, shapes: bytes, atlas: Atlas, size: tuple[int, int]) -> None:
        """Paint over the framebuffer that is in use."""
        for (x, y, _, _), image in atlas.waiting:
            self._texture.write(image.tobytes(), (int(x), int(y), *image.size))
        atlas.waiting.clear()
        if not shapes:
            return
        self._buffer.orphan(len(shapes))
        self._buffer.write(shapes)
        self._program["screen"] = size
        self._texture.use(0)
        ctx = self._ctx
        ctx.viewport = (0, 0, *size)
        ctx.enable_only(ctx.BLEND)
        keeping_alpha = (ctx.SRC_ALPHA, ctx.ONE_MINUS_SRC_ALPHA, ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA)
        ctx.blend_func = keeping_alpha  # type: ignore[assignment]
        self._array.render(ctx.TRIANGLE_STRIP, vertices=4, instances=len(shapes) // quads.SIZE)
