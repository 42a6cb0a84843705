"""A ring of hues around a square of shades."""

import colorsys
from collections.abc import Callable
from functools import partial
from math import atan2, cos, hypot, sin, tau

import numpy as np
from PIL import Image

from mmo.client import inputs
from mmo.client.ui.kit import Kit
from mmo.client.ui.quads import WHITE, Rect, quad

RING, SQUARE = 0.78, 0.52  # of the wheel's radius: where the hues begin, and half the side of the shades


class ColourWheel:
    def __init__(self, kit: Kit) -> None:
        self._kit, self._hsv = kit, (0.3, 0.6, 0.66)
        self._rect, self._held = Rect(0, 0, 0, 0), ""

    @property
    def colour(self) -> int:
        return int.from_bytes(bytes(round(channel * 255) for channel in colorsys.hsv_to_rgb(*self._hsv)))

    @colour.setter
    def colour(self, colour: int) -> None:
        hue, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in colour.to_bytes(3)))
        self._hsv = (hue if saturation else self._hsv[0], saturation, value)

    def handle(self, event: inputs.Input) -> bool:
        match event:
            case inputs.PointerDown(x=x, y=y, button="left") if self._rect.holds(x, y):
                self._held = "hue" if hypot(*self._on_wheel(x, y)) > RING - 0.02 else "shade"
                self._turn(x, y)
            case inputs.PointerMoved(x=x, y=y) if self._held:
                self._turn(x, y)
            case inputs.PointerUp() | inputs.FocusLost():
                self._held = ""
                return False
            case _:
                return False
        return True

    def canvas(self) -> Callable[[Rect], bytes]:
        return partial(self._draw, self._hsv)

    def _on_wheel(self, x: float, y: float) -> tuple[float, float]:
        left, top, side, _ = self._rect
        return (x - left) / side * 2 - 1, (y - top) / side * 2 - 1

    def _turn(self, x: float, y: float) -> None:
        (x, y), (hue, saturation, value) = self._on_wheel(x, y), self._hsv
        if self._held == "hue":
            hue = atan2(x, -y) / tau % 1
        else:
            saturation, value = (min(max(0.5 + it / SQUARE / 2, 0), 1) for it in (x, -y))
        self._hsv = hue, saturation, value

    def _draw(self, hsv: tuple[float, float, float], rect: Rect) -> bytes:
        self._rect, (hue, saturation, value), half, atlas = rect, hsv, rect.width / 2, self._kit.atlas
        square, pure = rect.grown(-half * (1 - SQUARE)), (*colorsys.hsv_to_rgb(hue, 1, 1), 1)
        fade = atlas.find("chameleon fade", _fade)

        def knob(x: float, y: float, colour: tuple[float, ...]) -> bytes:
            dot, (red, green, blue) = Rect(rect.x + half * (1 + x), rect.y + half * (1 + y), 0, 0), colour[:3]
            rim = quad(dot.grown(half * 0.125), (0, 0, 0, 0.7), radius=half)
            return rim + quad(
                dot.grown(half * 0.11), (red, green, blue, 1), radius=half, border=WHITE, edge=2
            )

        middle = (1 + RING) / 2
        return (
            quad(rect, source=atlas.find(("chameleon hues", rect.width), partial(_hues, round(rect.width))))
            + quad(square, pure)
            + quad(square, source=fade)
            + quad(square, (0, 0, 0, 0), (0, 0, 0, 1))
            + knob(sin(hue * tau) * middle, -cos(hue * tau) * middle, pure)
            + knob((saturation * 2 - 1) * SQUARE, (1 - value * 2) * SQUARE, colorsys.hsv_to_rgb(*hsv))
        )


def translucent(alpha: np.ndarray, picture: Image.Image | None = None) -> Image.Image:
    picture = picture or Image.new("RGB", alpha.shape[::-1], "white")
    picture.putalpha(Image.fromarray((alpha * 255).astype(np.uint8)))
    return picture


def _fade() -> Image.Image:
    return translucent(np.tile(np.linspace(1, 0, 64), (4, 1)))


def _hues(side: int) -> Image.Image:
    x, y = np.meshgrid(*[(np.arange(side) + 0.5) / side * 2 - 1] * 2)
    hues, full, reach = np.arctan2(x, -y) / tau % 1 * 255, np.full_like(x, 255), np.hypot(x, y)
    bands = [Image.fromarray(band.astype(np.uint8)) for band in (hues, full, full)]
    return translucent(
        np.clip(np.minimum(1 - reach, reach - RING) * side / 2, 0, 1),
        Image.merge("HSV", bands).convert("RGB"),
    )
