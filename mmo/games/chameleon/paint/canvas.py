"""The CPU path. It works on the tiles near a stroke, and projects each of them once a stroke."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from mmo.games.chameleon.anatomy import Anatomy
from mmo.games.chameleon.messages import Brush, Stroke
from mmo.games.chameleon.paint.brush import NEAREST, WRAP, Glass, apart, inked, ramp, segments
from mmo.games.chameleon.paint.skin import Pixels, Skin
from mmo.games.chameleon.paint.tiles import Tiles
from mmo.geometry.shapes import Floats, Indices

BATCH = 8  # dabs at a time; tiles that one batch has covered drop out of the next
CACHED = 128  # tiles at a time, whose arrays then stay in the processor's cache


class Canvas(Protocol):
    """A stroke covers each texel once, however often it passes, so its opacity is even."""

    def load(self, picture: Pixels) -> None: ...

    def read(self) -> Pixels: ...

    def paint(self, stroke: Stroke) -> None:
        """Begins a stroke if it has a brush, and otherwise continues the last."""


class CpuCanvas:
    def __init__(self, anatomy: Anatomy, skin: Skin, picture: Pixels) -> None:
        self._anatomy, self._skin = anatomy, skin
        tiles, _, texels = skin.surface.shape
        self._x, self._y, self._weight, self._cover = np.empty((4, tiles, texels), np.float32)
        self._under = np.empty((tiles, 3, texels), np.uint8)
        self._projected = np.zeros(tiles, bool)
        self._last, self._colour = b"", np.zeros((3, 1), np.uint16)
        self.load(picture)

    def load(self, picture: Pixels) -> None:
        self._picture = np.array(self._skin.tiled(picture), np.uint8)

    def read(self) -> Pixels:
        return self._skin.untiled(self._picture)

    def paint(self, stroke: Stroke) -> None:
        if stroke.brush:
            self._begin(stroke.brush)
        changed = np.zeros(len(self._picture), bool)
        if self._glass.brush.fills:
            self._project(np.flatnonzero(~self._projected))
            self._cover[:], changed[:] = 1, True
        else:
            ways, touched = segments(stroke.dabs, self._last)
            self._last = stroke.dabs
            for first in range(0, len(ways), BATCH):
                changed |= self._stamp(ways[first : first + BATCH], touched[first : first + BATCH])
        for tiles in _portions(np.flatnonzero(changed)):
            self._mix(tiles)

    def _begin(self, brush: Brush) -> None:
        skin, glass = self._skin, Glass(self._anatomy, brush)
        self._glass, self._tiles, self._last = glass, Tiles(skin, glass), b""
        self._colour[:, 0], self._projected[:] = list(brush.colour.to_bytes(3)), False
        turns = glass.views[..., :3]
        # From a texel of `skin.surface` to its place before the eye, and how far the eye is above its plane.
        self._lenses = np.zeros((len(turns), 4, skin.surface.shape[1]), np.float32)
        self._lenses[:, :3, :3], self._lenses[:, :3, 3] = turns * skin.radii[:, None, None], turns[..., 1]
        self._lenses[:, 3, :3] = glass.eyes
        self._shifts = np.zeros((len(turns), 4, 1), np.float32)
        self._shifts[:, :3, 0] = glass.views[..., 3]

    def _stamp(self, ways: Floats, touched: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Returns the tiles that it has changed."""
        radius, feather, still_open = self._glass.brush.radius, self._glass.feather, self._tiles.open
        near, wholly = self._tiles.under(ways, touched)
        reached = near.any(axis=1)
        self._project(np.flatnonzero(reached & ~self._projected))
        changed = reached & still_open
        covered = changed & wholly.any(axis=1)
        self._cover[covered], still_open[covered] = 1, False
        for way, under in zip(ways, near.T & still_open, strict=True):
            for tiles in _portions(np.flatnonzero(under)):
                cover = ramp(apart(self._x[tiles], self._y[tiles], way), radius, radius - feather)
                self._cover[tiles] = np.maximum(self._cover[tiles], cover, out=cover)
        return np.asarray(changed)

    def _project(self, wanted: Indices) -> None:
        skin, brush = self._skin, self._glass.brush
        for tiles in _portions(wanted):
            parts = skin.owners[tiles]
            seen_as = self._lenses[parts] @ skin.surface[tiles]
            seen_as += self._shifts[parts]
            points = seen_as[:, :3]
            zoom = np.float32(self._glass.distance) / np.maximum(points[:, 2], np.float32(NEAREST))
            x, y = points[:, 0] * zoom, points[:, 1] * zoom
            facing = (seen_as[:, 3] - skin.heights[tiles]) / np.sqrt(np.einsum("tvn,tvn->tn", points, points))
            seen = np.ones_like(facing) if brush.fills else ramp(facing, *WRAP)
            self._weight[tiles] = seen * (inked(brush.pattern, x, y, brush.grain) * brush.opacity)
            self._x[tiles], self._y[tiles], self._cover[tiles] = x, y, 0
            self._under[tiles] = self._picture[tiles]
            self._projected[tiles], self._tiles.open[tiles] = True, seen.any(axis=1)

    def _mix(self, tiles: Indices) -> None:
        """In 256ths, since whole numbers of 16 bits are far quicker to mix."""
        cover = self._cover[tiles]
        share = (cover * cover * (768 - 512 * cover) * self._weight[tiles] + 0.5).astype(np.uint16)[:, None]
        mixed = self._under[tiles] * (256 - share)
        mixed += self._colour * share
        mixed += 128
        self._picture[tiles] = mixed >> 8


def _portions(tiles: Indices) -> list[Indices]:
    return [tiles[first : first + CACHED] for first in range(0, len(tiles), CACHED)]
