"""Where a stroke lands. `client/shaders/stamp.glsl` does the same sums on the GPU.

A stroke is a line on a sheet of glass that stands across the painter's view, through the middle of the body.
It is thrown from the eye onto the parts that the painter saw under the brush, on the sides that face the eye.
"""

from math import dist, isfinite

import numpy as np
from numpy.typing import NDArray

from mmo.games.chameleon.anatomy import Anatomy
from mmo.games.chameleon.messages import Brush, Pattern
from mmo.games.chameleon.models import Chameleon
from mmo.geometry.shapes import Floats, unit
from mmo.physics.climbing import Grip

# A point on the glass, and the parts that the way from the dab before it touches, as bits.
DAB = np.dtype([("spot", "<i2", 2), ("parts", "<u4")])
DAB_UNIT = 1e-4  # metres

RADII = (0.004, 0.25)
GRAINS = (0.02, 1.0)
EYE_RANGE = (0.1, 20.0)  # metres from the middle of the body
SHARPEST = 0.003  # metres over which even a hard edge fades, which is about a texel
WRAP = (-0.26, -0.14)  # paint fades out over these cosines to the eye, a little way round the outline
NEAREST = 0.05  # metres in front of the eye

_RING = np.exp(2j * np.pi * np.arange(12) / 12)
_PROBES = np.concatenate([[0], _RING * 0.5, _RING * np.exp(0.26j)]).view(float).reshape(-1, 2)


def is_sound(brush: Brush, numbers: Chameleon, anatomy: Anatomy) -> bool:
    """Whether a brush from a player is one that a canvas can paint with."""
    return (
        brush.pose in numbers.poses
        and brush.grip in tuple(Grip)
        and isfinite(sum(brush.eye))
        and EYE_RANGE[0] <= dist(brush.eye, anatomy.at_rest(brush.pose, brush.grip).centre) <= EYE_RANGE[1]
        and 0 <= brush.colour < 1 << 24
        and RADII[0] <= brush.radius <= RADII[1]
        and GRAINS[0] <= brush.grain <= GRAINS[1]
        and 0 <= brush.softness <= 1
        and 0 <= brush.opacity <= 1
    )


class Glass:
    """`views` take each part's space to the eye's: right, up and ahead."""

    def __init__(self, anatomy: Anatomy, brush: Brush) -> None:
        self.brush, self.body = brush, anatomy.at_rest(brush.pose, brush.grip)
        self.eye = np.array(brush.eye)
        self.distance = float(np.linalg.norm(self.body.centre - self.eye))
        self.feather = max(SHARPEST, brush.softness * brush.radius)
        ahead = unit(self.body.centre - self.eye)
        right = unit(np.array([-ahead[2] - 1e-9, 0, ahead[0]]))
        self.axes = np.stack([right, np.cross(right, ahead), ahead])
        placed = self.body.frames[:, :3].copy()
        placed[:, :, 3] -= self.eye
        self.views = (self.axes @ placed).astype(np.float32)
        self.eyes = -(self.views[:, None, :, 3] @ self.views[..., :3])[:, 0]  # in each part's space

    def spot(self, direction: Floats) -> Floats:
        """Where a ray from the eye meets the glass."""
        x, y, z = self.axes @ direction
        return np.asarray(np.array([x, y]) * self.distance / max(z, 1e-3)).clip(-3, 3)

    def dab(self, start: Floats, end: Floats) -> bytes:
        """The dab at `end`, with the parts that show under the brush on its way from `start`."""
        radius = self.brush.radius
        steps = np.linspace(0, 1, min(64, 2 + int(dist(start, end) / max(radius, 0.01))))[:, None, None]
        spots = (start + (end - start) * steps + _PROBES * radius).reshape(-1, 2)
        directions = unit(np.hstack([spots, np.full((len(spots), 1), self.distance)]) @ self.axes)
        nearest = self.body.distances(self.eye, directions).min(axis=1)
        seen = nearest < np.inf
        # A neighbour that shows only between the probes must not keep a white line.
        touched = self.body.gaps(self.eye + directions[seen] * nearest[seen, None]) < min(radius / 2, 0.03)
        parts = sum(1 << part for part in np.flatnonzero(touched.any(axis=0)).tolist())
        return dab_at(end, parts)


def dab_at(spot: Floats, parts: int = 0) -> bytes:
    return np.array((np.round(spot / DAB_UNIT), parts), DAB).tobytes()


def parts_of(dab: bytes) -> int:
    return int(np.frombuffer(dab, DAB)["parts"][0])


def segments(dabs: bytes, before: bytes) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
    """The way to each dab from the one before it, as `[dab, end, xy]`, and what it touches: `[dab, part]`."""
    records = np.frombuffer((before[-DAB.itemsize :] or dabs[: DAB.itemsize]) + dabs, DAB)
    spots = records["spot"] * np.float32(DAB_UNIT)
    touched = records["parts"][1:, None] >> np.arange(32, dtype=np.uint32) & 1
    return np.stack([spots[:-1], spots[1:]], axis=1), touched > 0


def apart(x: Floats, y: Floats, ways: Floats) -> Floats:
    """The distance from points to line segments."""
    start, line = ways[..., 0, :], ways[..., 1, :] - ways[..., 0, :]
    x, y, line_x, line_y = x - start[..., 0], y - start[..., 1], line[..., 0], line[..., 1]
    if line.any():  # a stroke begins with a mere point, which is also its dearest dab
        along = np.clip((x * line_x + y * line_y) * (1 / (line_x**2 + line_y**2 + np.float32(1e-12))), 0, 1)
        x, y = x - along * line_x, y - along * line_y
    return np.asarray(np.sqrt(x * x + y * y))


def ramp(values: Floats, low: float, high: float) -> Floats:
    shares = values - low
    shares *= 1 / (high - low)
    return shares.clip(0, 1, out=shares)


def inked(pattern: Pattern, x: Floats, y: Floats, grain: float) -> Floats | float:
    """How much of a pattern there is at spots on the glass."""
    if pattern == "solid":
        return 1.0
    x, y, edge = x * (1 / grain), y * (1 / grain), SHARPEST / grain / 2
    if pattern == "speckle":
        waves = np.sin(x * 6.3 + 2 * np.sin(y * 4.1)) * np.sin(y * 5.9 + 2 * np.sin(x * 3.7))
        return ramp(waves, 0.25 - 6 * edge, 0.25 + 6 * edge)
    if pattern == "dots":
        x = x + np.floor(y) * 0.5
        x, y = x - np.floor(x) - 0.5, y - np.floor(y) - 0.5
        return ramp(np.sqrt(x * x + y * y), 0.28 + edge, 0.28 - edge)
    if pattern != "checks":
        return _striped(x if pattern == "stripes" else y, edge)
    stripes, bands = _striped(x, edge), _striped(y, edge)
    return stripes + bands - 2 * stripes * bands


def _striped(across: Floats, edge: float) -> Floats:
    return ramp(np.abs(across - np.floor(across) - 0.5), 0.25 + edge, 0.25 - edge)
