"""Paints a scene's paths and clearings into a picture seen from above."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from mmo.content.models.base import rgba
from mmo.geometry.parts import Part
from mmo.geometry.shapes import Floats, Indices

PIXELS = 384
SOFTNESS = 1.6  # metres over which a patch's cover falls from 1 to 0


class Patches:
    """`picture` holds colour and cover, with rows along z. Its edges are the corners `low` and `high`."""

    def __init__(self, parts: Iterable[Part], low: Floats, high: Floats) -> None:
        self._low, self._pixel = low, (high - low) / PIXELS
        self.picture = np.zeros((PIXELS, PIXELS, 4), np.float32)
        for part in parts:
            if patch := part.node.patch:
                stops = np.array([(x, 0, z, 1) for x, z in ((0, 0), *(patch.path or [(0, 0)]))])
                for start, end in pairwise((stops @ part.matrix.T)[:, [0, 2]]):
                    self._stroke(start, end, patch.width / 2, rgba(patch.colour)[:3])

    def cover(self, spots: Floats) -> Floats:
        columns, rows = self._cells(spots).T
        return np.asarray(self.picture[rows, columns, 3])

    def _cells(self, spots: Floats) -> Indices:
        return np.clip((spots - self._low) // self._pixel, 0, PIXELS - 1).astype(int)

    def _stroke(self, start: Floats, end: Floats, radius: float, colour: tuple[float, ...]) -> None:
        margin = radius + SOFTNESS
        corners = np.array([np.minimum(start, end) - margin, np.maximum(start, end) + margin])
        (left, near), (right, far) = self._cells(corners)
        cells = np.stack(np.meshgrid(np.arange(left, right + 1), np.arange(near, far + 1)), axis=-1)
        offsets, line = self._low + (cells + 0.5) * self._pixel - start, end - start
        along = np.clip(offsets @ line / max(float(line @ line), 1e-9), 0, 1)[..., None]
        distance = np.linalg.norm(offsets - along * line, axis=-1, keepdims=True)
        cover = np.clip((radius - distance) / SOFTNESS + 0.5, 0, 1)
        window = self.picture[near : far + 1, left : right + 1]
        share = np.where(window[..., 3:] > 0, cover, 1)
        window[..., :3] += (colour - window[..., :3]) * share
        window[..., 3:] = np.maximum(window[..., 3:], cover)
