"""Sets text as quads, in Fredoka One and, for other scripts, in the system's fonts."""

import unicodedata
from functools import cache, lru_cache

from font_fredoka_one import FredokaOne  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

from mmo.client.ui.atlas import Atlas
from mmo.client.ui.quads import NO_PICTURE, Rect, Rgba, quad

LINE_HEIGHT = 1.25
_BASELINE = 0.97
_TRACKING = 0.015  # extra room after each glyph, as a share of the size
_OVERSAMPLING = 3
_SMALL = 28  # pixels; below this, glyphs on whole pixels look unevenly spaced
_RIM: Rgba = (0.11, 0.06, 0.05, 0.95)
_FONTS: tuple[str, ...] = (
    FredokaOne,
    *("DejaVuSans-Bold.ttf", "NotoSans-Bold.ttf", "NotoSansCJK-Bold.ttc", "DroidSansFallbackFull.ttf"),
    *("segoeuib.ttf", "msyhbd.ttc", "malgunbd.ttf", "NirmalaB.ttf", "LeelaUIb.ttf", "seguisym.ttf"),
    *("Arial Bold.ttf", "Arial Unicode.ttf"),
)


@lru_cache(maxsize=128)
def _font(file: str, size: int) -> ImageFont.FreeTypeFont | None:
    try:
        return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
    except OSError:
        return None


@cache
def _installed(file: str) -> tuple[ImageFont.FreeTypeFont, bytes] | None:
    """A small copy of the font, and the box that it draws for a character that it lacks."""
    font = _font(file, 12)
    return (font, bytes(font.getmask("\uffff"))) if font else None


@lru_cache(maxsize=4096)
def font_file(character: str) -> str | None:
    """The first font that can draw this character."""
    if character.isascii():
        return _FONTS[0]
    for file in _FONTS:
        if (found := _installed(file)) and bytes(found[0].getmask(character)) != found[1]:
            return file
    return None


def font_for(character: str, size: int) -> ImageFont.FreeTypeFont:
    font = _font(font_file(character) or _FONTS[0], size)
    assert font
    return font


def printable(text: str) -> str:
    """The text without control characters, and with a mark for each character that no font has."""
    if text.isascii() and text.isprintable():
        return text
    spaced = (" " if each.isspace() else each for each in unicodedata.normalize("NFC", text))
    return "".join(each if font_file(each) else "?" for each in spaced if each.isprintable())


@lru_cache(maxsize=8192)
def _advance(character: str, size: int) -> float:
    # Measured large, since hinting rounds the widths of small glyphs unevenly.
    return font_for(character, 200).getlength(character) * size / 200 + _TRACKING * size


@lru_cache(maxsize=4096)
def width_of(line: str, size: int) -> float:
    return sum(_advance(character, size) for character in line)


def fitting(line: str, size: int, width: float) -> int:
    """How many characters from the start of the line fit."""
    for count, character in enumerate(line):
        width -= _advance(character, size)
        if width < 0:
            return count
    return len(line)


@lru_cache(maxsize=1024)
def break_lines(text: str, size: int, width: float, wrap: bool) -> tuple[str, ...]:
    lines = []
    for line in map(printable, text.split("\n") if wrap else [text]):
        while width_of(line, size) > width + 0.5 and len(line) > 1:
            if not wrap:
                line = line[: fitting(line, size, width - width_of("…", size))].rstrip() + "…"
                break
            most = max(1, fitting(line, size, width))
            end = space if (space := line.rfind(" ", 1, most + 1)) > 0 else most
            lines.append(line[:end])
            line = line[end:].lstrip()
        lines.append(line)
    return tuple(lines)


class Typeface:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._glyph = cache(self._paint_glyph)
        self.line = lru_cache(maxsize=1024)(self._line)

    def _line(self, text: str, size: int, colour: Rgba, outline: bool) -> bytes:
        """One line of printable text with its top left corner at the origin."""
        passes = [(max(1.3, size / 11), _RIM)] if outline else []
        phases = _OVERSAMPLING if size < _SMALL else 1
        shapes = []
        for rim, ink in (*passes, (0, colour)):
            pen, baseline = 0.0, round(size * _BASELINE)
            for character in text:
                x, phase = divmod(round(pen * phases), phases)
                left, top, source = self._glyph(character, size, rim, phase)
                if source.width:
                    rect = Rect(x + left, baseline + top, source.width, source.height)
                    shapes.append(quad(rect, ink, source=source))
                pen += _advance(character, size)
        return b"".join(shapes)

    def _paint_glyph(self, character: str, size: int, rim: float, phase: int) -> tuple[int, int, Rect]:
        """Drawn large and shrunk, so that it can stand `phase` steps between two pixels."""
        font, stroke = font_for(character, size * _OVERSAMPLING), round(rim * _OVERSAMPLING)
        box = font.getbbox(character, anchor="ls", stroke_width=stroke)
        left, top, right, bottom = (int(edge // _OVERSAMPLING) for edge in box)
        mask = Image.new("L", ((right - left + 2) * _OVERSAMPLING, (bottom - top + 1) * _OVERSAMPLING))
        origin = (phase - left * _OVERSAMPLING, -top * _OVERSAMPLING)
        ImageDraw.Draw(mask).text(origin, character, 255, font, "ls", stroke_width=stroke)
        if not mask.getbbox():
            return left, top, NO_PICTURE
        mask = mask.reduce(_OVERSAMPLING)
        image = Image.new("RGBA", mask.size, "white")
        image.putalpha(mask)
        return left, top, self._atlas.add(image)
