"""The one shape that the whole interface is made of. Positions are pixels from the top left."""

import struct
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mmo.content.models.base import rgba

Rgba = tuple[float, float, float, float]
Rows = NDArray[np.float32]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def grown(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


RECORD = np.dtype(
    [(name, "f4", 4) for name in ("rect", "source", "lens", "top", "bottom", "border", "shape", "clip")]
)
SIZE = RECORD.itemsize
FLOATS = SIZE // 4
_pack = struct.Struct(f"{FLOATS}f").pack
_ALPHAS = slice(15, 24, 4)

WHITE: Rgba = (1, 1, 1, 1)
NO_PICTURE = Rect(0, 0, 0, 0)
WHOLE = (0.5, 0.5, 1.0, 0.0)
_UNCLIPPED = (-1e6, -1e6, 1e6, 1e6)

_rgba = lru_cache(maxsize=512)(rgba)


def paint(colour: str, values: Mapping[str, Any] = {}) -> Rgba:
    """A colour as scenes write it: in hexadecimal, or as the `{name}` of a value."""
    return _rgba(values.get(colour[1:-1]) or "00000000" if colour[0] == "{" else colour)


def quad(
    rect: Rect,
    top: Rgba = WHITE,
    bottom: Rgba | None = None,
    *,
    radius: float = 0,
    border: Rgba | None = None,
    edge: float = 0,
    blur: float = 1,
    sweep: float = 1,
    source: Rect = NO_PICTURE,
    lens: tuple[float, float, float, float] = WHOLE,
) -> bytes:
    """A rounded, shaded rectangle, tinting the part `source` of the atlas if one is given.

    `lens` picks from the source: the centre and the width as fractions of it, and a clockwise turn.
    """
    shape = (radius, edge if border else 0, blur, sweep)
    return _pack(*rect, *source, *lens, *top, *(bottom or top), *(border or top), *shape, *_UNCLIPPED)


def rows(quads: bytes) -> Rows:
    return np.frombuffer(bytearray(quads), np.float32).reshape(-1, FLOATS)


def moved(quads: bytes, x: float, y: float) -> bytes:
    table = rows(quads)
    table[:, 0] += x
    table[:, 1] += y
    return table.tobytes()


def faded(quads: bytes, opacity: float) -> bytes:
    table = rows(quads)
    fade(table, opacity)
    return table.tobytes()


def fade(table: Rows, opacity: float | Rows) -> None:
    table[:, _ALPHAS] *= opacity


def clipped(quads: bytes, rect: Rect) -> bytes:
    table = rows(quads)
    table[:, -4:-2] = np.maximum(table[:, -4:-2], (rect.x, rect.y))
    table[:, -2:] = np.minimum(table[:, -2:], (rect.x + rect.width, rect.y + rect.height))
    return table.tobytes()
