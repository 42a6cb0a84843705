"""Sorts triangles into blocks that can be left out together when they are out of sight."""

import numpy as np
from numpy.typing import NDArray

from mmo.geometry.assembly import Assembly

CELLS = np.array([10.0, 16.0, 70.0])  # metres, for each reach


class Chunks:
    """Each has a `reach`, a `veil`, a bounding sphere, and a span (first, count) of `triangles`' indices."""

    def __init__(self, assembly: Assembly, kept: NDArray[np.bool_]) -> None:
        triangles, reach, veil = (
            assembly.triangles.compress(kept, axis=0),
            assembly.reach[kept],
            assembly.veil[kept],
        )
        first, second, third = np.ascontiguousarray(assembly.vertices["position"]).take(triangles.T, axis=0)
        column, row = np.floor(first[:, ::2] / CELLS[reach, None] + 0.5).astype(int).T
        keys = ((reach * 2 + veil) * 2**20 + column) * 2**20 + row
        order = np.argsort(keys, kind="stable")
        _, starts, counts = np.unique(keys[order], return_index=True, return_counts=True)
        low = np.minimum.reduceat(np.minimum(np.minimum(first, second), third).take(order, axis=0), starts)
        high = np.maximum.reduceat(np.maximum(np.maximum(first, second), third).take(order, axis=0), starts)
        self.triangles = triangles.take(order, axis=0)
        self.spans = np.stack([starts, counts], axis=1) * 3
        self.reach, self.veil = reach[order][starts], veil[order][starts]
        self.centres = (low + high) / 2
        self.radii = np.linalg.norm(high - low, axis=1) / 2
