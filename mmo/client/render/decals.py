"""Circles and cones on the ground: warnings, shock waves, the target ring and outlines."""

import math
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mmo.client.render.cast import Cast
from mmo.protocol.events import AreaStruck
from mmo.protocol.view import Flag, Mark

Rgba = tuple[float, float, float, float]

DECAL = np.dtype(
    [
        ("centre", "f4", 3),
        ("colour", "f4", 4),
        *((name, "f4") for name in ("yaw", "radius", "hole", "angle", "progress", "style")),
    ]
)
FAN = np.array(
    [((around, out),) for around in np.linspace(-1, 1, 41) for out in (0, 1)], [("corner", "f4", 2)]
)
HOSTILE, FRIENDLY = (1.0, 0.22, 0.12, 0.95), (0.35, 0.85, 1.0, 0.9)
LINE = 0.09  # metres
WAVE_SECONDS = 0.45


class Style(IntEnum):
    OUTLINE = 0
    FOE = 1
    DANGER = 2
    FRIENDLY = 3
    WAVE = 4


class Ring(NamedTuple):
    """An outline on the ground."""

    x: float
    z: float
    radius: float
    rgba: Rgba
    y: float = 0.0


class Decal(NamedTuple):
    centre: tuple[float, ...]
    colour: Rgba
    yaw: float
    radius: float
    hole: float
    angle: float = math.tau
    progress: float = 0.0
    style: Style = Style.OUTLINE


def outline(ring: Ring) -> Decal:
    return Decal((ring.x, ring.y, ring.z), ring.rgba, 0, ring.radius, max(0, ring.radius * 0.99 - LINE))


def warning(mark: Mark, time: float) -> Decal:
    """Stripes for danger and dots for a friend's, filling from the centre until it lands."""
    progress = (time - mark.starts) / max(mark.lands - mark.starts, 1e-6)
    colour, style = (HOSTILE, Style.DANGER) if mark.hostile else (FRIENDLY, Style.FRIENDLY)
    return Decal((mark.x, 0, mark.z), colour, mark.yaw, mark.radius, 0, mark.angle, progress, style)


def wave(area: AreaStruck, colour: Rgba, time: float) -> Decal:
    left = 1 - min(max((time - area.time) / WAVE_SECONDS, 0), 1)
    radius = area.radius * (1 - 0.85 * left**3)
    width = min(radius, 1.8)
    faded = (*colour[:3], colour[3] * min(1, left * 2))
    return Decal((area.x, 0, area.z), faded, area.yaw, radius, radius - width, area.angle, width, Style.WAVE)


def target_ring(cast: Cast, row: int) -> Decal:
    """Toothed around a foe, plain around a friend."""
    centre, radius = tuple(cast.places[row, :3]), float(cast.radii[row]) + 0.3
    if cast.poses["flags"][row] & Flag.HOSTILE:
        return Decal(centre, (1.0, 0.3, 0.15, 1.0), 0, radius, radius - 0.35, style=Style.FOE)
    return Decal(centre, (0.55, 1.0, 0.6, 1.0), 0, radius, radius - LINE)


def records(decals: Iterable[Decal]) -> NDArray[np.void]:
    return np.array([tuple(decal) for decal in decals], DECAL)
