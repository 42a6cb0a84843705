"""Pictures as textures."""

import moderngl
import numpy as np

from mmo.games.chameleon.anatomy import Anatomy
from mmo.games.chameleon.messages import Stroke
from mmo.games.chameleon.paint.canvas import CpuCanvas
from mmo.games.chameleon.paint.skin import Pixels, Skin

MIP_LEVELS = 2  # any more would reach across the gutters


class Shown:
    """A picture as a texture, which is brought up to date when it is asked for."""

    def __init__(self, ctx: moderngl.Context, picture: Pixels) -> None:
        self._texture, self._stale = ctx.texture((len(picture), len(picture)), 4), True
        self._upload(picture)
        self._texture.repeat_x = self._texture.repeat_y = False

    def texture(self) -> moderngl.Texture:
        if self._stale:
            self._refresh()
            self._texture.build_mipmaps(0, MIP_LEVELS)
            self._stale = False
        return self._texture

    def _refresh(self) -> None:
        pass

    def _upload(self, picture: Pixels) -> None:
        padded = np.empty((*picture.shape[:2], 4), np.uint8)
        for channel in range(3):  # several times faster than copying three bytes at a time
            padded[..., channel] = picture[..., channel]
        self._texture.write(padded)


class ShownCpuCanvas(CpuCanvas, Shown):
    def __init__(self, ctx: moderngl.Context, anatomy: Anatomy, skin: Skin, picture: Pixels) -> None:
        Shown.__init__(self, ctx, picture)
        CpuCanvas.__init__(self, anatomy, skin, picture)

    def load(self, picture: Pixels) -> None:
        super().load(picture)
        self._stale = True

    def paint(self, stroke: Stroke) -> None:
        super().paint(stroke)
        self._stale = True

    def _refresh(self) -> None:
        self._upload(self.read())
