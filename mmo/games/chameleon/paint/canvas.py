"""The CPU path. It works on the tiles near a stroke, and projects each of them once a stroke."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from mmo.games.chameleon.anatomy import Anatomy
from mmo.games.chameleon.messages import Brush, Stroke
from mmo.games.chameleon.paint.brush import NEAREST, WRAP, Glass, apart, inked, ramp, segments
from mmo.games.chameleon.paint.skin import Pixels, Skin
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
        self._projected, self._open = np.zeros(tiles, bool), np.zeros(tiles, bool)
        self._last, self._colour = b"", np.zeros((3, 1), np.float32)
        self.load(picture)

    def load(self, picture: Pixels) -> None:
        self._tiles = np.array(self._skin.tiled(picture), np.uint8)

    def read(self) -> Pixels:
        return self._skin.untiled(self._tiles)

    def paint(self, stroke: Stroke) -> None:
        if stroke.brush:
            self._begin(stroke.brush)
        changed = np.zeros(len(self._tiles), bool)
        if self._glass.brush.fills:
            self._project(np.flatnonzero(~self._projected))
            self._cover[:], changed[:] = 1, True
        else:
            ways, touched = segments(stroke.dabs, self._last)
            self._last = stroke.dabs
            for first in range(0, len(ways), BATCH):
                changed[self._stamp(ways[first : first + BATCH], touched[first : first + BATCH])] = True
        for tiles in _portions(np.flatnonzero(changed)):
            cover, under = self._cover[tiles], self._under[tiles].astype(np.float32)
            share = cover * cover * (3 - 2 * cover) * self._weight[tiles]
            mixed = self._colour - under
            mixed *= share[:, None]
            mixed += under
            mixed += 0.5
            self._tiles[tiles] = mixed.astype(np.uint8)

    def _begin(self, brush: Brush) -> None:
        skin, glass = self._skin, Glass(self._anatomy, brush)
        self._glass, self._last = glass, b""
        self._colour[:, 0] = list(brush.colour.to_bytes(3))
        turns, shifts = glass.views[..., :3], glass.views[..., 3]
        eyes = -(shifts[:, None] @ turns)[:, 0]  # in each part's space
        # From a texel of `skin.surface` to its place before the eye, and the eye's height along its normal.
        self._lenses = np.zeros((len(turns), 4, 4), np.float32)
        self._lenses[:, :3, :3], self._lenses[:, :3, 3] = turns * skin.radii[:, None, None], turns[..., 1]
        self._lenses[:, 3, :3] = eyes
        self._shifts = np.zeros((len(turns), 4, 1), np.float32)
        self._shifts[:, :3, 0] = shifts
        self._find_tiles(turns, eyes)

    def _find_tiles(self, turns: Floats, eyes: Floats) -> None:
        """Where each lies on the glass and how far it reaches there. Those that face away are closed."""
        skin, glass = self._skin, self._glass
        sights = skin.centres - eyes[skin.owners]
        centres = np.einsum("tij,tj->ti", turns[skin.owners], sights)
        depths, away = np.maximum(centres[:, 2], NEAREST), np.sqrt(np.einsum("tj,tj->t", sights, sights))
        self._centres = centres[:, :2] * (glass.distance / depths)[:, None]
        nearest = np.maximum(depths - skin.reaches, 1e-3)
        self._reaches = skin.reaches * away / depths * glass.distance / nearest
        spans = skin.reaches / np.maximum(away - skin.reaches, 1e-3)  # how far sights differ within a tile
        facing = -np.einsum("tj,tj->t", sights, skin.normals) / away
        self._projected[:], self._open[:] = False, facing + skin.bends + spans > WRAP[0]

    def _stamp(self, ways: Floats, touched: NDArray[np.bool_]) -> Indices:
        radius, feather = self._glass.brush.radius, self._glass.feather
        gaps = apart(self._centres[:, :1], self._centres[:, 1:], ways[None])
        near = (gaps - self._reaches[:, None] < radius) & touched[:, self._skin.owners].T
        self._project(np.flatnonzero(near.any(axis=1) & self._open & ~self._projected))
        near &= self._open[:, None]
        changed = np.flatnonzero(near.any(axis=1))
        covered = (near & (gaps + self._reaches[:, None] < radius - feather)).any(axis=1)
        self._cover[covered], self._open[covered], near[covered] = 1, False, False
        for way, under in zip(ways, near.T, strict=True):
            tiles = np.flatnonzero(under)
            cover = ramp(apart(self._x[tiles], self._y[tiles], way), radius, radius - feather)
            self._cover[tiles] = np.maximum(self._cover[tiles], cover)
        return changed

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
            self._under[tiles] = self._tiles[tiles]
            self._projected[tiles], self._open[tiles] = True, seen.any(axis=1)


def _portions(tiles: Indices) -> list[Indices]:
    return [tiles[first : first + CACHED] for first in range(0, len(tiles), CACHED)]
