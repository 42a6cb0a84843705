"""The primitives that everything is built from, each one unit in size."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from mmo.content.models.art import MOST_TUFTS, Mesh
from mmo.content.models.base import Vector

Floats = NDArray[np.floating]
Indices = NDArray[np.integer]

QUAD = np.array([[0, 1, 2], [0, 2, 3]])
SLENDER = (0.0, 0.1, 0.25)  # for each `Detail`, the metres across under which three sides will do
TILE_RELIEF = 0.02  # metres that tiles stand out from their joints
JOINT_SHADE = 0.55
TUFTS_A_SQUARE_METRE = 0.8
# Where a face's corner lies on the unit box, then the directions along and up the face.
FACES = {
    "box": (
        ((-0.5, 0, 0.5), (1, 0, 0), (0, 1, 0)),
        ((0.5, 0, -0.5), (-1, 0, 0), (0, 1, 0)),
        ((0.5, 0, 0.5), (0, 0, -1), (0, 1, 0)),
        ((-0.5, 0, -0.5), (0, 0, 1), (0, 1, 0)),
        ((-0.5, 1, 0.5), (1, 0, 0), (0, 0, -1)),
        ((-0.5, 0, -0.5), (1, 0, 0), (0, 0, 1)),
    ),
    "panel": (((-0.5, 0, 0), (1, 0, 0), (0, 1, 0)),),
    "floor": (((-0.5, 0, 0.5), (1, 0, 0), (0, 0, -1)),),
}


class Detail(IntEnum):
    FINE = 0
    COARSE = 1  # half the sides, and no `near` trim
    DISTANT = 2  # the fewest sides, and nothing both thin and short


@dataclass(frozen=True, eq=False)
class Shape:
    """Triangles wind anticlockwise seen from outside."""

    points: Floats
    normals: Floats
    triangles: Indices
    shade: Floats  # multiplies the colour
    grain: Floats  # -1 to 1: how the tone strays where the mesh varies


def shape_of(mesh: Mesh, detail: Detail = Detail.FINE) -> Shape:
    """The mesh's shape before its `size` is applied."""
    if mesh.tiles and detail != Detail.DISTANT:
        return _tiled(mesh.shape, mesh.size, mesh.tiles, mesh.gap)
    if mesh.shape == "grass":
        return _grass(mesh.size)
    slender = mesh.shape != "ring" and sorted(mesh.size)[1] < SLENDER[detail]
    sides = 3 if slender else min(mesh.sides, (mesh.sides, max(4, mesh.sides // 2), 4)[detail])
    profile = mesh.profile
    if detail == Detail.DISTANT and len(profile) > 2:
        profile = max(profile[: len(profile) // 2]), max(profile[len(profile) // 2 + 1 :] or profile[-1:])
    if mesh.shape == "ring":
        return _ring(sides, mesh.arc, mesh.size[2] / mesh.size[0], mesh.smooth)
    swell = _girth(mesh.sides) / _girth(sides)  # or it would grow thinner as it loses sides
    return _plain(mesh.shape, sides, swell, profile, mesh.smooth, mesh.rough)


def unit(vectors: Floats) -> Floats:
    lengths: Floats = np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None]
    return vectors / np.maximum(lengths, 1e-12)


def _girth(sides: int) -> float:
    return sides * math.sin(math.pi / sides)


@lru_cache(maxsize=512)
def _plain(
    kind: str, sides: int, swell: float, profile: tuple[float, ...], smooth: bool, rough: float
) -> Shape:
    if kind in ("panel", "floor"):
        corner, along, up = np.array(FACES[kind][0])
        return _facets(np.array([[corner, corner + along, corner + along + up, corner + up]]))
    radii, heights = np.array(profile, float) / 2, np.linspace(0, 1, len(profile))
    if kind == "cone":
        radii, heights = np.array([0.5, 0]), np.array([0.0, 1.0])
    elif kind == "ball":
        latitudes = np.linspace(-np.pi / 2, np.pi / 2, (2 if sides == 3 else max(3, round(sides * 0.6))) + 1)
        radii, heights = np.cos(latitudes) / 2, np.sin(latitudes) / 2
    elif kind == "dome":
        latitudes = np.linspace(0, np.pi / 2, (1 if sides == 3 else max(2, sides // 3)) + 1)
        radii, heights = np.cos(latitudes) / 2, np.sin(latitudes)
    elif kind in ("box", "gable"):
        sides, swell = 4, math.sqrt(2)
    radii = radii * swell
    bearings = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    grid = np.stack(
        np.broadcast_arrays(
            np.outer(radii, np.sin(bearings)), heights[:, None], np.outer(radii, np.cos(bearings))
        ),
        axis=-1,
    )
    if kind == "gable":
        grid[-1, :, 0] = 0
    if rough:
        dents = np.random.default_rng(sides).uniform(-rough, rough, grid.shape)
        grid += dents * radii[:, None, None] * (0.5, 0.3, 0.5)
    ends = [end for end in (grid[0, ::-1], grid[-1]) if np.ptp(end[:, 0]) > 1e-6]
    return _join([_skin(grid, smooth, creased=rough > 0), *map(_lid, ends)])


@lru_cache(maxsize=128)
def _ring(sides: int, arc: float, thickness: float, smooth: bool) -> Shape:
    along = np.radians(np.linspace(-arc / 2, arc / 2, sides + 1))[:, None]
    around = (np.arange(4) + 0.5) * np.pi / 2
    distance = 0.5 - thickness / 2 + np.cos(around) * thickness / np.sqrt(2)
    depth = np.sin(around) / np.sqrt(2)
    grid = np.stack(np.broadcast_arrays(np.sin(along) * distance, np.cos(along) * distance, depth), axis=-1)
    ends = (grid[0, ::-1], grid[-1]) if arc < 360 else ()
    return _join([_skin(grid, smooth, creased=False), *map(_lid, ends)])


@lru_cache(maxsize=256)
def _tiled(kind: str, size: Vector, tile: tuple[float, float], gap: float) -> Shape:
    rng = np.random.default_rng(round(sum(size) * 100))
    tiles, joints = [], []
    for corner, along, up in np.array(FACES[kind]):
        length, height = np.abs(along) @ size, np.abs(up) @ size
        plain = np.array([[corner, corner + along, corner + along + up, corner + up]])
        if min(length, height) < min(tile) / 2:
            tiles.append(_facets(plain))
            continue
        columns, rows = max(1, round(length / tile[0])), max(1, round(height / tile[1]))
        row, column = np.divmod(np.arange(rows * (columns + 1)), columns + 1)
        start = column - row % 2 * (0.5 if gap else 0)
        left, right = np.clip([start, start + 1], 0, columns) / columns
        bricks = np.stack([left, right, row / rows, (row + 1) / rows], axis=1)[right > left]
        bricks += np.array([1 / length, -1 / length, 1 / height, -1 / height]) * gap / 2
        quads = corner + bricks[:, [0, 1, 1, 0], None] * along + bricks[:, [2, 2, 3, 3], None] * up
        if gap:
            quads += np.cross(along, up) * TILE_RELIEF / np.array(size)
            joints.append(replace(_facets(plain), shade=np.full(4, JOINT_SHADE)))
        shade = np.tile([0.92, 0.92, 1.04, 1.04] if gap else [1.0] * 4, len(quads))
        tiles.append(replace(_facets(quads), shade=shade, grain=rng.uniform(-1, 1, len(quads)).repeat(4)))
    return _join(tiles + joints)


@lru_cache(maxsize=32)
def _grass(size: Vector) -> Shape:
    """Tufts of three blades. They are lit like the ground that they grow on, so their normals point up."""
    rng = np.random.default_rng(1)
    tufts = min(MOST_TUFTS, max(1, round(size[0] * size[2] * TUFTS_A_SQUARE_METRE)))
    roots = (rng.uniform(-0.5, 0.5, (tufts, 3)) * (1, 0, 1)).repeat(3, axis=0)
    bearing = rng.uniform(0, 2 * np.pi, tufts).repeat(3) + np.tile([0, 2.1, 4.2], tufts)
    blade = size[1] / np.array(size)
    out = np.stack([np.sin(bearing), 0 * bearing, np.cos(bearing)], axis=1) * blade
    across = np.stack([np.cos(bearing), 0 * bearing, -np.sin(bearing)], axis=1) * blade * 0.15
    tips = roots + out * 0.5 + rng.uniform(0.55, 1, (len(roots), 1)) * (0, 1, 0)
    points = np.stack([roots + out * 0.12 - across, roots + out * 0.12 + across, tips], axis=1).reshape(-1, 3)
    fronts = np.arange(len(points)).reshape(-1, 3)
    return Shape(
        points,
        np.tile([0.0, 1.0, 0.0], (len(points), 1)),
        np.vstack([fronts, fronts[:, ::-1]]),
        np.ones(len(points)),
        rng.uniform(-1, 1, tufts).repeat(9),
    )


def _skin(grid: Floats, smooth: bool, creased: bool) -> Shape:
    """The surface through a stack of closed loops."""
    points = grid.reshape(-1, 3)
    here = np.arange(len(points)).reshape(grid.shape[:2])
    beside = np.roll(here, -1, axis=1)
    quads = np.stack([here[:-1], beside[:-1], beside[1:], here[1:]], axis=-1).reshape(-1, 4)
    triangles = quads[:, QUAD].reshape(-1, 3)
    areas = _areas(points[triangles])
    real = np.abs(areas).sum(axis=1) > 1e-9
    if smooth:
        normals = np.zeros_like(points)
        np.add.at(normals, triangles, areas[:, None])
        for row in (0, -1):
            if np.ptp(grid[row], axis=0).max() < 1e-6:
                normals[here[row]] = normals[here[row]].sum(axis=0)
                triangles[np.isin(triangles, here[row])] = here[row, 0]
        used, triangles = np.unique(triangles[real], return_inverse=True)
        count = len(used)
        return Shape(
            points[used], unit(normals[used]), triangles.reshape(-1, 3), np.ones(count), np.zeros(count)
        )
    if creased:
        facets = _facets(points[triangles[real]])
        return replace(facets, grain=np.random.default_rng(0).uniform(-0.4, 0.4, real.sum()).repeat(3))
    facets = _facets(points[quads])
    return replace(facets, triangles=facets.triangles[real])


def _lid(loop: Floats) -> Shape:
    return _facets(loop[None])


def _facets(polygons: Floats) -> Shape:
    """Flat convex polygons with the same number of corners each."""
    count, corners, _ = polygons.shape
    fan = np.array([(0, corner, corner + 1) for corner in range(1, corners - 1)])
    normals = unit(_areas(polygons[:, fan]).sum(axis=1)).repeat(corners, axis=0)
    triangles = (np.arange(count)[:, None, None] * corners + fan).reshape(-1, 3)
    return Shape(polygons.reshape(-1, 3), normals, triangles, np.ones(len(normals)), np.zeros(len(normals)))


def _areas(corners: Floats) -> Floats:
    return np.cross(corners[..., 1, :] - corners[..., 0, :], corners[..., 2, :] - corners[..., 0, :])


def _join(shapes: Sequence[Shape]) -> Shape:
    firsts = np.cumsum([0] + [len(shape.points) for shape in shapes])
    return Shape(
        np.vstack([shape.points for shape in shapes]),
        np.vstack([shape.normals for shape in shapes]),
        np.vstack([shape.triangles + first for shape, first in zip(shapes, firsts, strict=False)]),
        np.hstack([shape.shade for shape in shapes]),
        np.hstack([shape.grain for shape in shapes]),
    )
