"""Lays a body's parts out on one square picture.

The picture is a grid of tiles, and each part owns a rectangle of them, so no texel is nobody's. A
rectangle's rim is its gutter: those texels stand for the surface just across the seam or at the pole, and
take the same paint. That dilates every stroke as it is made, and filtering never meets an unpainted edge.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from mmo.games.chameleon.anatomy import Anatomy
from mmo.geometry.shapes import QUAD, Floats

GRID = 32  # tiles along a side
GUTTER = 0.25  # of a tile
VERTEX = np.dtype([("position", "f4", 3), ("normal", "f4", 3), ("spot", "f4", 2), ("part", "f4")])
AROUND, CAP_RINGS = 20, 6  # of the mesh

Pixels = NDArray[np.uint8]
Chart = tuple[int, int, int, int]  # the first column and row of tiles, and how many of each


class Skin:
    """`surface` is `[tile, value, texel]`: a normal in the part's space, then where on the axis it starts."""

    def __init__(self, lengths: Sequence[float], radii: Sequence[float], resolution: int) -> None:
        self.lengths, self.radii = np.array(lengths), np.array(radii)
        self.resolution, self.side = resolution, resolution // GRID
        areas = self.radii * (self.lengths + np.pi * self.radii)
        shares = dict(enumerate((areas / areas.sum() + 0.004).tolist()))  # small parts lose more to gutters
        self.charts = [chart for _, chart in sorted(_divide(shares, (0, 0, GRID, GRID)))]
        owners, surface = np.empty((GRID, GRID), int), np.empty((resolution, resolution, 4), np.float32)
        for part, (column, row, columns, rows) in enumerate(self.charts):
            owners[row : row + rows, column : column + columns] = part
            across, down = (
                ((np.arange(count * self.side) + 0.5) / self.side - GUTTER) / (count - 2 * GUTTER)
                for count in (columns, rows)
            )
            window = surface[row * self.side :, column * self.side :]
            window[: len(down), : len(across)] = self._surface(part, across[None], down.clip(0, 1)[:, None])
        self.owners = owners.ravel()
        self.surface = np.ascontiguousarray(self.tiled(surface))
        points = self.surface[:, :3] * self.radii[self.owners, None, None].astype(np.float32)
        points[:, 1] += self.surface[:, 3]
        self.points = points
        self.centres = points.mean(axis=2)
        self.reaches = np.linalg.norm(points - self.centres[..., None], axis=1).max(axis=1)
        normals = self.surface[:, :3]
        self.heights = (points * normals).sum(axis=1)  # of each texel's plane over its part's origin
        self.normals = normals.mean(axis=2)
        self.bends = np.linalg.norm(normals - self.normals[..., None], axis=1).max(axis=1)

    def tiled(self, picture: NDArray[np.generic]) -> NDArray[np.float32]:
        """From `[row, column, value]` to `[tile, value, texel]`."""
        split = picture.reshape(GRID, self.side, GRID, self.side, -1)
        return split.transpose(0, 2, 4, 1, 3).reshape(GRID**2, -1, self.side**2)  # type: ignore[return-value]

    def untiled(self, tiles: NDArray[np.generic]) -> Pixels:
        split = tiles.reshape(GRID, GRID, -1, self.side, self.side)
        return split.transpose(0, 3, 1, 4, 2).reshape(self.resolution, self.resolution, -1)  # type: ignore[return-value]

    def texel_at(self, part: int, point: Floats) -> tuple[int, int]:
        """The row and column nearest to a point in a part's space."""
        tiles = np.flatnonzero(self.owners == part)
        nearest = int(((self.points[tiles] - point[:, None]) ** 2).sum(axis=1).argmin())
        tile, texel = divmod(nearest, self.side**2)
        (row, column), (down, across) = divmod(int(tiles[tile]), GRID), divmod(texel, self.side)
        return row * self.side + down, column * self.side + across

    def blank(self, colour: str) -> Pixels:
        return self.coloured([colour] * len(self.charts))

    def coloured(self, colours: Sequence[str]) -> Pixels:
        """A picture with one colour for each part."""
        table = np.array([list(bytes.fromhex(colour.lstrip("#"))[:3]) for colour in colours], np.uint8)
        return table[self.owners].reshape(GRID, GRID, 3).repeat(self.side, 0).repeat(self.side, 1)

    @cached_property
    def mesh(self) -> tuple[NDArray[np.void], NDArray[np.uint32]]:
        """Each vertex is in the space of its part. `spot` is its place on the picture."""
        vertices = np.zeros((len(self.charts), 2 * CAP_RINGS + 2, AROUND + 1), VERTEX)
        across = np.linspace(0, 1, AROUND + 1)[None]
        for part, (column, row, columns, rows) in enumerate(self.charts):
            radius, length = self.radii[part], self.lengths[part]
            cap = np.linspace(0, np.pi / 2 * radius / (np.pi * radius + length), CAP_RINGS + 1)
            down = np.concatenate([cap, 1 - cap[::-1]])[:, None]
            surface, own = self._surface(part, across, down), vertices[part]
            own["normal"], own["part"] = surface[..., :3], part
            own["position"] = surface[..., :3] * radius + surface[..., 3:] * (0, 1, 0)
            own["spot"][..., 0] = (column + GUTTER + across * (columns - 2 * GUTTER)) / GRID
            own["spot"][..., 1] = (row + GUTTER + down * (rows - 2 * GUTTER)) / GRID
        index = np.arange(vertices.size, dtype=np.uint32).reshape(vertices.shape)
        quads = np.stack(
            [index[:, :-1, :-1], index[:, :-1, 1:], index[:, 1:, 1:], index[:, 1:, :-1]], axis=-1
        )
        return vertices.ravel(), np.ascontiguousarray(quads.reshape(-1, 4)[:, QUAD])

    def _surface(self, part: int, across: Floats, down: Floats) -> Floats:
        """`across` goes once around the part, and `down` from pole to pole at an even pace."""
        radius, length = self.radii[part], self.lengths[part]
        arc = down * (np.pi * radius + length) - np.pi / 2 * radius
        along = arc.clip(0, length)
        latitude, bearing = (arc - along) / radius, across * 2 * np.pi
        ring = np.cos(latitude)
        values = np.broadcast_arrays(ring * np.sin(bearing), np.sin(latitude), ring * np.cos(bearing), along)
        return np.stack(values, axis=-1)


def skin_of(anatomy: Anatomy, resolution: int) -> Skin:
    return _shared(tuple(anatomy.lengths.tolist()), tuple(anatomy.radii.tolist()), resolution)


_shared = lru_cache(maxsize=4)(Skin)


def _divide(shares: dict[int, float], chart: Chart) -> Iterator[tuple[int, Chart]]:
    """Deals the parts into two heaps of like area, and cuts the rectangle's longer side between them."""
    if len(shares) == 1:
        yield next(iter(shares)), chart
        return
    heaps: tuple[dict[int, float], ...] = ({}, {})
    for part in sorted(shares, key=lambda part: -shares[part]):
        min(heaps, key=lambda heap: sum(heap.values()))[part] = shares[part]
    column, row, columns, rows = chart
    longer = max(columns, rows)
    cut = min(max(round(longer * sum(heaps[0].values()) / sum(shares.values())), 1), longer - 1)
    if columns > rows:
        halves = (column, row, cut, rows), (column + cut, row, columns - cut, rows)
    else:
        halves = (column, row, columns, cut), (column, row + cut, columns, rows - cut)
    for heap, half in zip(heaps, halves, strict=True):
        yield from _divide(heap, half)
