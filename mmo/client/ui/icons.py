"""Paints the icons that `data/icons/` describes."""

import math
import zlib
from collections.abc import Iterator
from itertools import pairwise

from PIL import Image, ImageColor, ImageDraw

from mmo.client.ui.typeface import font_for, printable
from mmo.content.models.icons import Icon, Stroke

Outline = list[complex]  # points as x + yi, so that a turn is a product

_OVERSAMPLING = 3
_MIDDLE = 50 + 50j
_RIM = "#24140fe6"


def paint_icon(icon: Icon, side: int) -> Image.Image:
    large = side * _OVERSAMPLING
    image = Image.new("RGBA", (large, large))
    if icon.background:
        glow = Image.radial_gradient("L").resize(image.size)
        middle, corner = (_flat(colour, large) for colour in icon.background)
        image = Image.composite(corner, middle, glow)
    if icon.rim:
        image.alpha_composite(_through(_flat(_RIM, large), _mask([*icon.shapes.values()], large, icon.rim)))
    for stroke in icon.shapes.values():
        mask = _mask([stroke], large, 0)
        paint = _flat(stroke.colour, large)
        if stroke.shade and (box := mask.getbbox()):
            ramp = Image.linear_gradient("L").resize((box[2] - box[0], box[3] - box[1]))
            paint.paste(_flat(stroke.shade, large).crop(box), box, ramp)
        image.alpha_composite(_through(paint, mask))
    return image.reduce(_OVERSAMPLING)


def paint_initials(name: str, side: int) -> Image.Image:
    """A stand-in for something that has no icon, in a colour of its own."""
    name = printable(name)
    initials = "".join(word[0] for word in name.split()[:2]).upper() or "?"
    hue = zlib.crc32(name.encode()) % 360
    image = Image.new("RGBA", (side, side), ImageColor.getrgb(f"hsl({hue}, 45%, 38%)"))
    font = font_for(initials[0], max(1, side // 2))
    ImageDraw.Draw(image).text((side / 2, side / 2), initials, "#fff4dc", font, "mm")
    return image


def _flat(colour: str, side: int) -> Image.Image:
    return Image.new("RGBA", (side, side), "#" + colour.lstrip("#"))


def _through(paint: Image.Image, mask: Image.Image) -> Image.Image:
    return Image.composite(paint, Image.new("RGBA", paint.size), mask)


def _mask(strokes: list[Stroke], side: int, swell: float) -> Image.Image:
    mask = Image.new("L", (side, side))
    draw = ImageDraw.Draw(mask)
    for stroke in strokes:
        width = ((stroke.width or 0) + 2 * swell) * side / 100
        for outline in _copies(stroke):
            points = [(point.real * side / 100, point.imag * side / 100) for point in outline]
            if not stroke.width:
                draw.polygon(points, 255)
            if width:
                draw.line(points if stroke.line else [*points, points[0]], 255, round(width))
                for point in points:
                    draw.circle(point, width / 2, 255)
    return mask


def _copies(stroke: Stroke) -> Iterator[Outline]:
    outline = _outline(stroke)
    for side in [outline, [100 - point.conjugate() for point in outline]][: 1 + stroke.mirror]:
        for copy in range(stroke.copies):
            turn = _heading(stroke.turn / 360 + copy / stroke.copies)
            yield [_MIDDLE + (point - _MIDDLE) * turn for point in side]


def _outline(stroke: Stroke) -> Outline:
    if stroke.circle:
        x, y, radius = stroke.circle
        return [complex(x, y) + radius * _heading(step / 36) for step in range(36)]
    if stroke.star:
        x, y, outer, inner, tips = stroke.star
        reaches = enumerate([outer, inner] * tips)
        points = [complex(x, y) - 1j * reach * _heading(step / tips / 2) for step, reach in reaches]
    else:
        points = [complex(*point) for point in stroke.polygon or stroke.line or ()]
    for _ in range(3 * stroke.smooth):  # Chaikin's corner cutting
        edges = pairwise(points if stroke.line else [*points, points[0]])
        cut = [a + (b - a) * share for a, b in edges for share in (0.25, 0.75)]
        points = [points[0], *cut, points[-1]] if stroke.line else cut
    return points


def _heading(turns: float) -> complex:
    return complex(math.cos(turns * math.tau), math.sin(turns * math.tau))
