"""The brush's settings, and the panel that changes them."""

import colorsys
from collections.abc import Callable
from functools import partial
from math import atan2, cos, hypot, log, sin, tau
from typing import Any, get_args

import numpy as np
from PIL import Image

from mmo.client import inputs
from mmo.client.shell import Shell
from mmo.client.ui.controls import Action
from mmo.client.ui.quads import WHITE, Rect, quad
from mmo.client.ui.sheet import Sheet
from mmo.games.chameleon.messages import Brush, Pattern, Point
from mmo.games.chameleon.models import numbers_of
from mmo.games.chameleon.paint.brush import GRAINS, RADII, inked

PATTERNS: tuple[Pattern, ...] = get_args(Pattern)
RING, SQUARE = 0.78, 0.52  # of the wheel's radius: where the hues begin, and half the side of the shades
SWATCHES = 8
KEY_STEP = 0.06  # of the size slider


class Palette:
    """`sliders` run from 0 to 1. `do` takes the actions that have a key as well."""

    def __init__(self, shell: Shell, do: Callable[[str], None]) -> None:
        self.shell, self._do = shell, do
        self.sheet = Sheet(shell.kit, "chameleon/hud/palette", self._act, shell.speakers.play)
        self.pattern: Pattern = "solid"
        self.sliders = {"size": 0.66, "softness": 0.1, "opacity": 1.0, "grain": 0.45}
        self._hsv = (0.3, 0.6, 0.66)
        self._swatches = [int(it.lstrip("#")[:6], 16) for it in numbers_of(shell.kit.content).paint.palette]
        self._wheel, self._held = Rect(0, 0, 0, 0), ""

    @property
    def colour(self) -> int:
        return int.from_bytes(bytes(round(channel * 255) for channel in colorsys.hsv_to_rgb(*self._hsv)))

    @colour.setter
    def colour(self, colour: int) -> None:
        hue, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in colour.to_bytes(3)))
        self._hsv = (hue if saturation else self._hsv[0], saturation, value)

    @property
    def radius(self) -> float:
        return _between(RADII, self.sliders["size"])

    def brush(self, pose: str, grip: int, eye: Point) -> Brush:
        softness, opacity, grain = (self.sliders[name] for name in ("softness", "opacity", "grain"))
        return Brush(
            pose,
            grip,
            eye,
            self.colour,
            self.radius,
            softness,
            opacity,
            self.pattern,
            _between(GRAINS, grain),
        )

    def resize(self, steps: float) -> None:
        self.sliders["size"] = min(max(self.sliders["size"] + steps * KEY_STEP, 0), 1)

    def next_pattern(self) -> None:
        self.pattern = PATTERNS[(PATTERNS.index(self.pattern) + 1) % len(PATTERNS)]

    def remember(self) -> None:
        """A new colour joins the swatches at the front."""
        if self.colour not in self._swatches:
            self._swatches = [self.colour, *self._swatches[: SWATCHES - 1]]

    def handle(self, event: inputs.Input) -> bool:
        match event:
            case inputs.PointerDown(x=x, y=y, button="left") if self._wheel.holds(x, y):
                self._held = "hue" if hypot(*self._on_wheel(x, y)) > RING - 0.02 else "shade"
                self._turn(x, y)
            case inputs.PointerMoved(x=x, y=y) if self._held:
                self._turn(x, y)
            case inputs.PointerUp() | inputs.FocusLost():
                self._held = ""
                return self.sheet.handle(event)
            case _:
                return self.sheet.handle(event) or (
                    isinstance(event, inputs.PointerDown) and self.covers(event.x, event.y)
                )
        return True

    def covers(self, x: float, y: float) -> bool:
        return any(widget.node.panel for widget in self.sheet.root.under(x, y))

    def draw(self, **state: Any) -> bytes:
        kit, label = self.shell.kit, partial(self.shell.bindings.label, kit=self.shell.kit)
        patterns = [
            {"id": it, "sample": _Sample(self, it), "rim": "ffd77a" if it == self.pattern else "2a1912"}
            for it in PATTERNS
        ]
        return self.sheet.draw(
            {
                **state,
                **self.sliders,
                **{f"{name}_key": label(f"chameleon.{name}") for name in ("pick", "fill", "undo", "redo")},
                "colour": f"{self.colour:06x}",
                "wheel": partial(self._draw_wheel, self._hsv),
                "swatches": [{"id": colour, "colour": f"{colour:06x}"} for colour in self._swatches],
                "patterns": patterns,
                "patterned": self.pattern != "solid",
                "size_amount": f"{kit.number(self.radius * 200, 0)} cm",
                "grain_amount": f"{kit.number(_between(GRAINS, self.sliders['grain']) * 100, 0)} cm",
                **{f"{name}_amount": f"{self.sliders[name] * 100:.0f} %" for name in ("softness", "opacity")},
            }
        )

    def _act(self, action: Action) -> None:
        if action.name in self.sliders:
            self.sliders[action.name] = action.value
        elif action.name == "swatch":
            self.colour = action.item
        elif action.name == "pattern":
            self.pattern = action.item
        else:
            self._do(f"chameleon.{action.name}")

    def _on_wheel(self, x: float, y: float) -> tuple[float, float]:
        left, top, side, _ = self._wheel
        return (x - left) / side * 2 - 1, (y - top) / side * 2 - 1

    def _turn(self, x: float, y: float) -> None:
        (x, y), (hue, saturation, value) = self._on_wheel(x, y), self._hsv
        if self._held == "hue":
            hue = atan2(x, -y) / tau % 1
        else:
            saturation, value = (min(max(0.5 + it / SQUARE / 2, 0), 1) for it in (x, -y))
        self._hsv = hue, saturation, value

    def _draw_wheel(self, hsv: tuple[float, float, float], rect: Rect) -> bytes:
        self._wheel, (hue, saturation, value), half, atlas = rect, hsv, rect.width / 2, self.shell.kit.atlas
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


class _Sample(tuple[Palette, Pattern]):
    """Draws a pattern on its button. As a tuple it equals the last frame's, so the widget keeps its quads."""

    def __new__(cls, palette: Palette, pattern: Pattern) -> "_Sample":
        return super().__new__(cls, (palette, pattern))

    def __call__(self, rect: Rect) -> bytes:
        palette, pattern = self
        source = palette.shell.kit.atlas.find(("chameleon pattern", pattern), partial(_swatch_of, pattern))
        return quad(rect, (1, 0.96, 0.86, 1), radius=3, source=source)


def _between(bounds: tuple[float, float], share: float) -> float:
    """Even steps of the slider are even factors."""
    return float(np.clip(bounds[0] * np.exp(share * log(bounds[1] / bounds[0])), *bounds))


def _veil(alpha: np.ndarray, picture: Image.Image | None = None) -> Image.Image:
    picture = picture or Image.new("RGB", alpha.shape[::-1], "white")
    picture.putalpha(Image.fromarray((alpha * 255).astype(np.uint8)))
    return picture


def _fade() -> Image.Image:
    return _veil(np.tile(np.linspace(1, 0, 64), (4, 1)))


def _swatch_of(pattern: Pattern) -> Image.Image:
    x, y = np.meshgrid(*[np.linspace(0, 0.08, 48)] * 2)
    return _veil(inked(pattern, x, y, 0.03) * np.ones_like(x))


def _hues(side: int) -> Image.Image:
    x, y = np.meshgrid(*[(np.arange(side) + 0.5) / side * 2 - 1] * 2)
    hues, full, reach = np.arctan2(x, -y) / tau % 1 * 255, np.full_like(x, 255), np.hypot(x, y)
    bands = [Image.fromarray(band.astype(np.uint8)) for band in (hues, full, full)]
    return _veil(
        np.clip(np.minimum(1 - reach, reach - RING) * side / 2, 0, 1),
        Image.merge("HSV", bands).convert("RGB"),
    )
