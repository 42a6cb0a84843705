"""The brush's settings, and the panel that changes them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import log
from typing import Any, get_args

import numpy as np
from PIL import Image

from mmo.client import inputs
from mmo.client.shell import Shell
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Kit
from mmo.client.ui.quads import Rect, quad
from mmo.client.ui.sheet import Sheet
from mmo.games.chameleon.client.colour_wheel import ColourWheel, translucent
from mmo.games.chameleon.messages import Brush, Pattern, Point
from mmo.games.chameleon.models import numbers_of
from mmo.games.chameleon.paint.brush import GRAINS, RADII, inked

PATTERNS: tuple[Pattern, ...] = get_args(Pattern)
SWATCHES = 8
KEY_STEP = 0.06  # of the size slider


class Palette:
    """`sliders` run from 0 to 1. `do` takes the actions that have a key as well."""

    def __init__(self, shell: Shell, do: Callable[[str], None]) -> None:
        self.shell, self._do = shell, do
        self.sheet = Sheet(shell.kit, "chameleon/hud/palette", self._act, shell.speakers.play)
        self.pattern: Pattern = "solid"
        self.sliders = {"size": 0.66, "softness": 0.1, "opacity": 1.0, "grain": 0.45}
        self.wheel = ColourWheel(shell.kit)
        self._swatches = [int(it.lstrip("#")[:6], 16) for it in numbers_of(shell.kit.content).paint.palette]

    @property
    def radius(self) -> float:
        return _between(RADII, self.sliders["size"])

    def brush(self, pose: str, grip: int, eye: Point) -> Brush:
        softness, opacity, grain = (self.sliders[name] for name in ("softness", "opacity", "grain"))
        colour, grain = self.wheel.colour, _between(GRAINS, grain)
        return Brush(pose, grip, eye, colour, self.radius, softness, opacity, self.pattern, grain)

    def resize(self, steps: float) -> None:
        self.sliders["size"] = min(max(self.sliders["size"] + steps * KEY_STEP, 0), 1)

    def next_pattern(self) -> None:
        self.pattern = PATTERNS[(PATTERNS.index(self.pattern) + 1) % len(PATTERNS)]

    def remember(self) -> None:
        """A new colour joins the swatches at the front."""
        if self.wheel.colour not in self._swatches:
            self._swatches = [self.wheel.colour, *self._swatches[: SWATCHES - 1]]

    def handle(self, event: inputs.Input) -> bool:
        if self.wheel.handle(event) or self.sheet.handle(event):
            return True
        return isinstance(event, inputs.PointerDown) and self.covers(event.x, event.y)

    def covers(self, x: float, y: float) -> bool:
        return any(widget.node.panel for widget in self.sheet.root.under(x, y))

    def draw(self, **state: Any) -> bytes:
        kit, label = self.shell.kit, partial(self.shell.bindings.label, kit=self.shell.kit)
        patterns = [
            {"id": it, "sample": _Sample(kit, it), "rim": "ffd77a" if it == self.pattern else "2a1912"}
            for it in PATTERNS
        ]
        return self.sheet.draw(
            {
                **state,
                **self.sliders,
                **{f"{name}_key": label(f"chameleon.{name}") for name in ("pick", "fill", "undo", "redo")},
                "colour": f"{self.wheel.colour:06x}",
                "wheel": self.wheel.canvas(),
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
            self.wheel.colour = action.item
        elif action.name == "pattern":
            self.pattern = action.item
        else:
            self._do(f"chameleon.{action.name}")


@dataclass(frozen=True)
class _Sample:
    """Draws a pattern on its button. It equals the last frame's, so the widget keeps its quads."""

    kit: Kit
    pattern: Pattern

    def __call__(self, rect: Rect) -> bytes:
        source = self.kit.atlas.find(("chameleon pattern", self.pattern), partial(_swatch_of, self.pattern))
        return quad(rect, (1, 0.96, 0.86, 1), radius=3, source=source)


def _between(bounds: tuple[float, float], share: float) -> float:
    """Even steps of the slider are even factors."""
    return float(np.clip(bounds[0] * np.exp(share * log(bounds[1] / bounds[0])), *bounds))


def _swatch_of(pattern: Pattern) -> Image.Image:
    x, y = np.meshgrid(*[np.linspace(0, 0.08, 48)] * 2)
    return translucent(inked(pattern, x, y, 0.03) * np.ones_like(x))
