"""The painting mode's pointer: the brush, its preview and the eyedropper."""

from collections.abc import Callable
from dataclasses import dataclass
from math import radians, tan

import numpy as np

from mmo.client import inputs
from mmo.client.render.eye import Eye
from mmo.client.ui.quads import WHITE, Rect, paint, quad
from mmo.games.chameleon.anatomy import placing
from mmo.games.chameleon.client.cameras import ray_through
from mmo.games.chameleon.client.easel import Easel
from mmo.games.chameleon.client.palette import Palette
from mmo.games.chameleon.client.puppets import Preview, Puppet
from mmo.games.chameleon.messages import Brush
from mmo.games.chameleon.paint.brush import EYE_RANGE, Glass, parts_of
from mmo.games.chameleon.paint.coat import Coat
from mmo.games.chameleon.paint.skin import Skin
from mmo.geometry.shapes import Floats, unit

CLEAR, SHADOW = (0.0, 0.0, 0.0, 0.0), (0.0, 0.0, 0.0, 0.55)
VEIL_COSINE, VEIL_END = 0.96, 0.2  # where scenery has more than half faded, as in scenery.glsl
LOUPE = 26  # points


@dataclass(frozen=True)
class Sitting:
    """The player's body as this frame shows it."""

    eye: Eye
    puppet: Puppet
    pose: str
    grip: int
    coat: Coat
    skin: Skin

    def local(self, vector: Floats | tuple[float, ...], is_point: bool) -> Floats:
        return np.asarray((np.linalg.inv(placing(*self.puppet.place)) @ (*vector, is_point))[:3])


class Painting:
    def __init__(self, palette: Palette, easel: Easel, held: Callable[[str], bool]) -> None:
        self.palette, self.easel, self._held, self._shell = palette, easel, held, palette.shell
        self.sitting: Sitting | None = None
        self.armed = False  # the eyedropper, for one click
        self._pointer: tuple[float, float] | None = None
        self._lifted: tuple[float, float] | None = None  # where the last stroke ended
        self._sampling = False

    @property
    def picking(self) -> bool:
        return not self.easel.glass and (self.armed or self._sampling or self._held("chameleon.pick"))

    def handle(self, event: inputs.Input) -> bool:
        if isinstance(event, inputs.PointerMoved | inputs.PointerDown):
            self._pointer = event.x, event.y
        if not self.easel.glass and not self._sampling and self.palette.handle(event):
            return True
        if not (sitting := self.sitting):
            return False
        match event:
            case inputs.PointerDown(button="left") if self.picking:
                self._sampling = True
                self._shell.speakers.play("chameleon_pick")
                self._pick(sitting)
            case inputs.PointerDown(x=x, y=y, button="left") if brush := self._brush(sitting):
                start = self._lifted if self._held("sprint") and self._lifted else (x, y)
                self.easel.press(brush, self._ray(sitting, *start))
                self.easel.drag(self._ray(sitting, x, y))
                self.palette.remember()
                self._shell.speakers.play("chameleon_brush")
            case inputs.PointerMoved() if self._sampling:
                self._pick(sitting)
            case inputs.PointerMoved(x=x, y=y, via=via) if self.easel.glass:
                self.easel.drag(*(self._ray(sitting, *passed) for passed in (*via, (x, y))))
            case inputs.PointerUp(button="left") | inputs.FocusLost():
                self.lift()
                return False
            case _:
                return False
        return True

    def lift(self) -> None:
        if self._sampling:
            self.palette.remember()
            self._sampling = self.armed = False
        if self.easel.glass:
            self._lifted = self._pointer
            self.easel.lift()

    def fill(self) -> None:
        if self.sitting and (brush := self._brush(self.sitting)):
            self.easel.fill(brush)
            self.palette.remember()
            self._shell.speakers.play("chameleon_splash")

    def preview(self) -> Preview | None:
        sitting, pointer = self.sitting, self._on_canvas()
        if (
            not sitting
            or not pointer
            or self.picking
            or self.easel.glass
            or not (brush := self._brush(sitting))
        ):
            return None
        glass = Glass(sitting.puppet.anatomy, brush)
        start = self._lifted if self._held("sprint") and self._lifted else pointer
        ends = [glass.spot(self._ray(sitting, *it)) for it in (start, pointer)]
        return Preview(glass, tuple(np.concatenate(ends).tolist()), parts_of(glass.dab(*ends)))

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
            return _ring(spot, radius + 1, (0, 0, 0, 0), SHADOW, 3) + _ring(
                spot, radius, (1, 1, 1, 0), WHITE, 1.2
            )
        size, colour = kit.pixels(LOUPE), self._colour_under(sitting)
        loupe = Rect(spot.x + size * 1.3, spot.y - size * 1.3, 0, 0)
        return (
            _ring(spot, 6, CLEAR, SHADOW, 3)
            + _ring(spot, 5, (1, 1, 1, 0), WHITE, 1.2)
            + _ring(loupe, size + 2, SHADOW, SHADOW, 1)
            + _ring(
                loupe, size, paint(f"{self.palette.colour if colour is None else colour:06x}"), WHITE, 2.5
            )
        )

    def _on_canvas(self) -> tuple[float, float] | None:
        pointer = self._pointer
        return pointer if pointer and (self.easel.glass or not self.palette.covers(*pointer)) else None

    def _brush(self, sitting: Sitting) -> Brush | None:
        eye = sitting.local(sitting.eye.position, True)
        away = np.linalg.norm(eye - sitting.puppet.anatomy.at_rest(sitting.pose, sitting.grip).centre)
        x, y, z = eye.tolist()
        return (
            self.palette.brush(sitting.pose, sitting.grip, (x, y, z)) if away > EYE_RANGE[0] * 1.1 else None
        )

    def _ray(self, sitting: Sitting, x: float, y: float) -> Floats:
        return sitting.local(ray_through(sitting.eye, self._shell.kit.size, x, y), False)

    def _pick(self, sitting: Sitting) -> None:
        if (colour := self._colour_under(sitting)) is not None:
            self.palette.colour = colour

    def _colour_under(self, sitting: Sitting) -> int | None:
        """Of the scenery or the player's own paint, before any light."""
        assert self._pointer
        eye, shape = sitting.eye, sitting.puppet.shape
        origin, way = sitting.local(eye.position, True), self._ray(sitting, *self._pointer)
        distances = shape.distances(origin, way[None])[0]
        part = int(distances.argmin())
        if distances[part] < np.inf:
            point = np.linalg.solve(shape.frames[part], (*(origin + way * distances[part]), 1))[:3]
            return int.from_bytes(sitting.coat.canvas.read()[sitting.skin.texel_at(part, point)].tobytes())
        way = ray_through(eye, self._shell.kit.size, *self._pointer)
        sight = np.subtract(eye.focus, eye.position)
        faded = eye.opening > 0.5 and way @ unit(sight) > VEIL_COSINE
        beyond = float(way @ sight) - VEIL_END if faded else eye.near
        met = self._shell.stage.scenery.sampler.colour(np.array(eye.position), way, beyond)
        return int.from_bytes(bytes(round(channel * 255) for channel in met[1].tolist())) if met else None


def _ring(
    centre: Rect,
    radius: float,
    fill: tuple[float, float, float, float],
    rim: tuple[float, float, float, float],
    edge: float,
) -> bytes:
    return quad(centre.grown(radius), fill, radius=radius, border=rim, edge=edge)
