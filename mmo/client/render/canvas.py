"""What the picture is drawn on: the screen itself, or a smaller or multisampled stand-in."""

import math
from collections.abc import Sequence

import moderngl

from mmo.client.render.gpu import COVER, TEXTURE_UNITS, Batch, Shaders
from mmo.client.render.quality import Budget


def draw_on(target: moderngl.Framebuffer, size: tuple[int, int]) -> None:
    # The screen keeps the size that it was made with, for its scissor box too.
    target.viewport = target.scissor = (0, 0, *size)
    target.use()


class Canvas:
    def __init__(self, shaders: Shaders, budget: Budget, window: tuple[int, int]) -> None:
        ctx = self._ctx = shaders.ctx
        self.window = window
        shrink = min(1.0, math.sqrt(budget.pixels / (window[0] * window[1])))
        self.size = (max(1, round(window[0] * shrink)), max(1, round(window[1] * shrink)))
        samples = min(budget.samples, ctx.max_samples)
        self._direct = self.size == window and not samples
        self._target = ctx.screen
        if not self._direct:
            self._picture = ctx.texture(self.size, 4)
            self._picture.repeat_x = self._picture.repeat_y = False
            self._resolved = ctx.framebuffer(self._picture)
            colour = ctx.renderbuffer(self.size, samples=samples) if samples else self._picture
            depth = ctx.depth_renderbuffer(self.size, samples=samples)
            self._target = ctx.framebuffer(colour, depth)
            self._samples = samples
            self._stretch = Batch(shaders.program("stretch", before=[COVER]))

    def begin(self, colour: Sequence[float]) -> None:
        draw_on(self._target, self.size)
        self._target.clear(colour[0], colour[1], colour[2], 1)

    def write_depth(self, enabled: bool) -> None:
        self._target.depth_mask = enabled

    def finish(self) -> None:
        self.write_depth(True)
        self._ctx.enable_only(moderngl.NOTHING)
        if not self._direct:
            if self._samples:
                self._ctx.copy_framebuffer(self._resolved, self._target)
            draw_on(self._ctx.screen, self.window)
            self._picture.use(TEXTURE_UNITS["picture"])
            self._stretch.draw()


class DepthMap:
    """How far light gets from one direction."""

    def __init__(self, ctx: moderngl.Context, size: int) -> None:
        self.texture = ctx.depth_texture((size, size))
        self.texture.repeat_x = self.texture.repeat_y = False
        self._target = ctx.framebuffer(depth_attachment=self.texture)

    def begin(self) -> None:
        self._target.use()
        self._target.clear()
        self._target.ctx.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
