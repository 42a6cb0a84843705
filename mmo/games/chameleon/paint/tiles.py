"""Which tiles of a skin a stroke reaches. Both paths paint only those."""

import numpy as np
from numpy.typing import NDArray

from mmo.games.chameleon.paint.brush import NEAREST, WRAP, Glass, apart
from mmo.games.chameleon.paint.skin import Skin
from mmo.geometry.shapes import Floats


class Tiles:
    """A circle on the glass around each. Those are `open` that the rest of the stroke can still change."""

    def __init__(self, skin: Skin, glass: Glass) -> None:
        self._owners, self._radius = skin.owners, glass.brush.radius
        self._core = self._radius - glass.feather
        sights = skin.centres - glass.eyes[skin.owners]
        centres = np.einsum("tij,tj->ti", glass.views[skin.owners, :, :3], sights)
        depths, away = np.maximum(centres[:, 2], NEAREST), np.sqrt(np.einsum("tj,tj->t", sights, sights))
        self._centres = centres[:, :2] * (glass.distance / depths)[:, None]
        nearest = np.maximum(depths - skin.reaches, 1e-3)
        self._reaches = (skin.reaches * away / depths * glass.distance / nearest)[:, None]
        spans = skin.reaches / np.maximum(away - skin.reaches, 1e-3)  # how far sights differ within a tile
        facing = -np.einsum("tj,tj->t", sights, skin.normals) / away
        self.open = facing + skin.bends + spans > WRAP[0]

    def under(self, ways: Floats, touched: NDArray[np.bool_]) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """As `[tile, dab]`: the open ones that a dab reaches, and those that it covers wholly."""
        gaps = apart(self._centres[:, :1], self._centres[:, 1:], ways[None])
        near = (gaps - self._reaches < self._radius) & touched[:, self._owners].T & self.open[:, None]
        return near, near & (gaps + self._reaches < self._core)
