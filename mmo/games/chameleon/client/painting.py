"""What keys and the pointer do while painting: the tools, the brush, its preview and the eyedropper."""

from collections.abc import Callable
from math import radians, tan

import numpy as np

from mmo.client import inputs
from mmo.client.ui.quads import WHITE, Rect, Rgba, paint, quad
from mmo.games.chameleon.client.company import Company
from mmo.games.chameleon.client.easel import Easel
from mmo.games.chameleon.client.palette import Palette
from mmo.games.chameleon.client.puppeteer import Preview
from mmo.games.chameleon.client.sitting import Sitting
from mmo.games.chameleon.messages import Brush
from mmo.games.chameleon.paint.brush import EYE_RANGE, Glass, parts_of

SHADOW = (0.0, 0.0, 0.0, 0.55)
LOUPE = 26  # points


class Painting:
    def __init__(self, palette: Palette, company: Company, me: int, held: Callable[[str], bool]) -> None:
        self.palette, self._company, self._held, self._shell = palette, company, held, palette.shell
        self.easel = Easel(company.hider, company.wardrobe, me)
        self.sitting: Sitting | None = None
        self._armed = False  # the eyedropper, for one click
        self._pointer: tuple[float, float] | None = None
        self._lifted: tuple[float, float] | None = None  # where the last stroke ended
        self._sampling = False

    @property
    def picking(self) -> bool:
        return not self.easel.glass and (self._armed or self._sampling or self._held("chameleon.pick"))

    def handle(self, event: inputs.Input) -> bool:
        if isinstance(event, inputs.PointerMoved | inputs.PointerDown):
            self._pointer = event.x, event.y
        if not self.easel.glass and not self._sampling and self.palette.handle(event):
            return True
        if not (sitting := self.sitting):
            return False
        match event:
            case inputs.Scrolled(notches=notches) if self._held("sprint"):
                self.palette.resize(notches)
            case inputs.PointerDown(button="left") if self.picking:
                self._sampling = True
                self._shell.speakers.play("chameleon_pick")
                self._pick(sitting)
            case inputs.PointerDown(x=x, y=y, button="left") if brush := self._brush(sitting):
                self.easel.press(brush, sitting.ray(*self._start_for((x, y))))
                self.easel.drag(sitting.ray(x, y))
                self.palette.remember()
                self._shell.speakers.play("chameleon_brush")
            case inputs.PointerMoved() if self._sampling:
                self._pick(sitting)
            case inputs.PointerMoved(x=x, y=y, via=via) if self.easel.glass:
                self.easel.drag(*(sitting.ray(*passed) for passed in (*via, (x, y))))
            case inputs.PointerUp(button="left") | inputs.FocusLost():
                self.lift()
                return False
            case _:
                return False
        return True

    def use(self, tool: str) -> None:
        match tool:
            case "smaller" | "larger":
                self.palette.resize(1 if tool == "larger" else -1)
            case "pattern":
                self.palette.next_pattern()
            case "fill":
                self._fill()
            case "undo":
                self.easel.undo()
            case "redo":
                self.easel.redo()
            case "path":
                self._company.switch_path()
            case "arm":
                self._armed = not self._armed

    def lift(self) -> None:
        if self._sampling:
            self.palette.remember()
            self._sampling = self._armed = False
        if self.easel.glass:
            self._lifted = self._pointer
            self.easel.lift()

    def preview(self) -> Preview | None:
        sitting, pointer = self.sitting, self._on_canvas()
        busy = self.picking or self.easel.glass
        if not (sitting and pointer and not busy and (brush := self._brush(sitting))):
            return None
        glass = Glass(sitting.puppet.anatomy, brush)
        ends = [glass.spot(sitting.ray(*it)) for it in (self._start_for(pointer), pointer)]
        return Preview(glass, tuple(np.concatenate(ends).tolist()), parts_of(glass.dab(*ends)))

    def draw_palette(self) -> bytes:
        state = {
            "can_undo": self.easel.can_undo,
            "can_redo": self.easel.can_redo,
            "on_gpu": self._company.on_gpu,
        }
        return self.palette.draw(**state, pick_rim="ffd77a" if self.picking else "2a1912")

    def draw_pointer(self) -> bytes:
        sitting, pointer, kit = self.sitting, self._on_canvas(), self._shell.kit
        if not sitting or not pointer:
            return b""
        spot = Rect(*pointer, 0, 0)
        if not self.picking:
            away = np.linalg.norm(sitting.puppet.middle - sitting.eye.position)
            radius = (
                self.palette.radius / away * kit.size[1] / 2 / tan(radians(sitting.eye.field_of_view / 2))
            )
            return _outline(spot, radius)
        size, colour = kit.pixels(LOUPE), self._colour_under(sitting)
        loupe = Rect(spot.x + size * 1.3, spot.y - size * 1.3, 0, 0)
        return (
            _outline(spot, 5)
            + _ring(loupe, size + 2, SHADOW, SHADOW, 1)
            + _ring(loupe, size, paint(f"{colour:06x}"), WHITE, 2.5)
        )

    def _fill(self) -> None:
        if self.sitting and (brush := self._brush(self.sitting)):
            self.easel.fill(brush)
            self.palette.remember()
            self._shell.speakers.play("chameleon_splash")

    def _start_for(self, pointer: tuple[float, float]) -> tuple[float, float]:
        """A straight line begins where the last stroke ended."""
        return self._lifted if self._held("sprint") and self._lifted else pointer

    def _on_canvas(self) -> tuple[float, float] | None:
        pointer = self._pointer
        return pointer if pointer and (self.easel.glass or not self.palette.covers(*pointer)) else None

    def _brush(self, sitting: Sitting) -> Brush | None:
        eye = sitting.origin
        away = np.linalg.norm(eye - sitting.puppet.anatomy.at_rest(sitting.pose, sitting.grip).centre)
        x, y, z = eye.tolist()
        return (
            self.palette.brush(sitting.pose, sitting.grip, (x, y, z)) if away > EYE_RANGE[0] * 1.1 else None
        )

    def _pick(self, sitting: Sitting) -> None:
        self.palette.wheel.colour = self._colour_under(sitting)

    def _colour_under(self, sitting: Sitting) -> int:
        colour = sitting.colour_at(*self._pointer, self._shell.stage.scenery) if self._pointer else None
        return self.palette.wheel.colour if colour is None else colour


def _outline(centre: Rect, radius: float) -> bytes:
    """White on a shadow, so that it shows on any paint."""
    return _ring(centre, radius + 1, (0, 0, 0, 0), SHADOW, 3) + _ring(
        centre, radius, (1, 1, 1, 0), WHITE, 1.2
    )


def _ring(centre: Rect, radius: float, fill: Rgba, rim: Rgba, edge: float) -> bytes:
    return quad(centre.grown(radius), fill, radius=radius, border=rim, edge=edge)
