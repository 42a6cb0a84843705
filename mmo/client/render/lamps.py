"""A scene's lamps as tables for `shaders/light.glsl`, with the walls that stop their light."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from mmo.content.models.base import rgba
from mmo.geometry.parts import Part
from mmo.geometry.shapes import Floats, unit
from mmo.physics.solid import Solid

BEARINGS = 128
WARDS = 32  # squares along each side of the plot
BELOW, ABOVE = 1.5, 1.0  # metres: a solid is a wall to a lamp if it reaches this far down and up from it


def lamp_table(parts: Iterable[Part], solids: Sequence[Solid]) -> NDArray[np.float32]:
    """A row of texels for each: place and reach; light; then how far it gets at each bearing and the next."""
    lamps = [(part.matrix[:3, 3], light) for part in parts if (light := part.node.light)]
    sides = [
        (*start, *end, solid.bottom, solid.top)
        for solid in solids
        for start, end in zip(solid.corners, solid.corners[1:] + solid.corners[:1], strict=True)
    ]
    starts, ends, heights = np.reshape(sides, (-1, 3, 2)).transpose(1, 0, 2)
    (left, near), (right, far), (bottoms, tops) = (
        np.minimum(starts, ends).T,
        np.maximum(starts, ends).T,
        heights.T,
    )
    table = np.zeros((len(lamps) + 1, 2 + BEARINGS, 4), np.float32)
    table[-1, 0, 3] = 1  # a dark one, as GL has no empty textures
    for row, (place, light) in zip(table, lamps, strict=False):
        x, y, z = place.tolist()
        walls = (bottoms <= max(y - BELOW, 0.1)) & (tops >= y + ABOVE)
        walls &= (left < x + light.reach) & (right > x - light.reach)
        walls &= (near < z + light.reach) & (far > z - light.reach)
        row[0], row[1] = (*place, light.reach), np.square(rgba(light.colour)) * light.strength
        row[2:, 0] = _free_ways(starts[walls] - (x, z), ends[walls] - (x, z), light.reach)
        row[2:, 1] = np.roll(row[2:, 0], -1)
    return table


def ward_table(lamps: NDArray[np.float32], corner: Floats, size: Floats) -> NDArray[np.float32]:
    """A row for each square of the plot: how many lamps may reach it, then their rows in the lamp table.

    The squares at the plot's rim run on without end.
    """
    spots, reaches = lamps[:-1, 0, 0:3:2], lamps[:-1, 0, 3:]
    first, last = (
        ((spots + way - corner) / size * WARDS // 1).clip(0, WARDS - 1) for way in (-reaches, reaches)
    )
    squares = np.arange(WARDS)[:, None, None]
    columns, rows = ((first <= squares) & (squares <= last)).transpose(2, 0, 1)
    reached = (rows[:, None] & columns).reshape(WARDS**2, len(spots))
    counts = reached.sum(axis=1)
    listed = np.argsort(~reached, axis=1, kind="stable")[:, : counts.max()]
    return np.column_stack([counts, listed]).astype(np.float32, order="C")[..., None]


def _directions() -> Floats:
    """At even steps around a diamond, where a shader finds them without an arc tangent."""
    around = np.arange(BEARINGS) * 4 / BEARINGS
    x = np.abs(around - 2) - 1
    return unit(np.stack([x, (1 - np.abs(x)) * np.sign(2 - around)], axis=1))


def _free_ways(starts: Floats, ends: Floats, reach: float) -> Floats:
    """To the middle of the first wall, so that its face is lit. One that holds the lamp stops nothing."""
    across = _directions() @ [[0, 1], [-1, 0]]
    before, after = starts @ across.T, ends @ across.T  # each end's distance to the side of each ray
    areas = starts[:, :1] * ends[:, 1:] - starts[:, 1:] * ends[:, :1]
    with np.errstate(invalid="ignore", divide="ignore"):
        met = np.where(before * after <= 0, areas / (after - before), np.nan)
    enters = np.min(met, axis=0, where=(areas < 0) & (met > 0), initial=2 * reach)
    leaves = np.min(met, axis=0, where=(areas > 0) & (met >= enters), initial=2 * reach)
    middles: Floats = (enters + leaves) / 2
    return middles
