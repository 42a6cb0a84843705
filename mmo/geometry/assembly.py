"""Merges the meshes of many parts into one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from mmo.content.models.art import Mesh
from mmo.content.models.base import rgba
from mmo.geometry.parts import Part
from mmo.geometry.shapes import Detail, Floats, Shape, shape_of, unit

REACHES = get_args(Mesh.model_fields["reach"].annotation)
NEAR, SCENE, HORIZON = range(3)
VERTEX = np.dtype([("position", "f4", 3), ("sway", "f4"), ("normal", "f4", 3), ("paint", "f4", 4)])
THIN = 0.13  # metres across, which is under two pixels where a model is distant
LONG = 0.5  # metres from which a thin mesh stays, as it carries others: a leg, a spine, a staff
HUE_DRIFT = np.array([0.5, 0.1, -0.3])  # varied copies stray between warmer and cooler as well


@dataclass(frozen=True, eq=False)
class Assembly:
    vertices: NDArray[np.void]  # VERTEX; `paint` is the colour and the glow
    triangles: NDArray[np.uint32]
    owners: NDArray[np.integer]  # for each vertex, the index of its part among those assembled with it
    reach: NDArray[np.integer]  # for each triangle, an index into REACHES
    wild: NDArray[np.bool_]  # for each triangle
    veil: NDArray[np.bool_]  # for each triangle


def assemble(parts: Sequence[Part], detail: Detail = Detail.FINE, seed: int = 0) -> Assembly:
    """All meshes among the parts that show at this detail. The seed decides how their tones vary."""
    known: dict[int, tuple[Shape, tuple[float, ...]]] = {}
    copies: dict[Shape, list[int]] = defaultdict(list)
    styles = np.zeros((len(parts), 15))
    for index, part in enumerate(parts):
        if (mesh := part.node.mesh) and shows(mesh, detail):
            if id(mesh) not in known:
                known[id(mesh)] = shape_of(mesh, detail), _style(mesh)
            shape, styles[index] = known[id(mesh)]
            copies[shape].append(index)

    rng = np.random.default_rng(seed)
    vertices, triangles, owners = [], [np.zeros((0, 3), int)], [np.zeros(0, int)]
    first = 0
    for shape, indices in copies.items():
        placed = _place(shape, (parts[index].matrix for index in indices), styles[indices], rng)
        starts = first + np.arange(len(indices)) * len(shape.points)
        vertices.append(placed.ravel())
        triangles.append((shape.triangles + starts[:, None, None]).reshape(-1, 3))
        owners.append(np.repeat(indices, len(shape.points)))
        first += placed.size
    all_triangles, all_owners = np.vstack(triangles).astype(np.uint32), np.hstack(owners)
    reach, wild, veil = styles[:, 12:][all_owners[all_triangles[:, 0]]].T
    return Assembly(
        joined(vertices, VERTEX), all_triangles, all_owners, reach.astype(int), wild > 0, veil > 0
    )


def merge(assemblies: Sequence[Assembly]) -> Assembly:
    firsts = accumulate((len(each.vertices) for each in assemblies), initial=0)
    return Assembly(
        joined((each.vertices for each in assemblies), VERTEX),
        np.vstack([each.triangles + first for each, first in zip(assemblies, firsts, strict=False)]),
        *(
            np.hstack([getattr(each, name) for each in assemblies])
            for name in ("owners", "reach", "wild", "veil")
        ),
    )


def joined(arrays: Iterable[NDArray[np.void]], record: np.dtype[np.void]) -> NDArray[np.void]:
    """Like `np.concatenate`, which is slow for records since it copies them field by field."""
    return np.frombuffer(bytearray().join(np.ascontiguousarray(array).data for array in arrays), record)


def shows(mesh: Mesh, detail: Detail) -> bool:
    thin = (mesh.size[2] if mesh.shape == "ring" else sorted(mesh.size)[1]) < THIN
    slight = thin and max(mesh.size) < LONG
    return detail == Detail.FINE or not (mesh.reach == "near" or (slight and detail == Detail.DISTANT))


def _style(mesh: Mesh) -> tuple[float, ...]:
    colours = (*rgba(mesh.colour)[:3], *rgba(mesh.top or mesh.colour)[:3])
    sorting = REACHES.index(mesh.reach), mesh.wild, mesh.veil
    return (*mesh.size, *colours, mesh.vary, mesh.glow, mesh.sway, *sorting)


def _place(
    shape: Shape, matrices: Iterable[Floats], styles: Floats, rng: np.random.Generator
) -> NDArray[np.void]:
    size, low, high, vary, glow, sway, _ = np.split(styles[:, None], [3, 6, 9, 10, 11, 12], axis=2)
    stacked = np.array(list(matrices))
    linear = stacked[:, :3, :3] * size
    heights = shape.points[:, 1:2]
    rise = (heights - heights.min()) / max(float(np.ptp(heights)), 1e-9)
    tone, hue = rng.uniform(-1, 1, (2, len(stacked), 1, 1))
    # A shape with its own grain, such as a brick wall, must match the copy next to it.
    stray = shape.grain[:, None] + (tone + hue * HUE_DRIFT) * (1 - np.abs(shape.grain).max())

    vertices = np.empty((len(stacked), len(shape.points)), VERTEX)
    vertices["position"] = shape.points @ linear.transpose(0, 2, 1) + stacked[:, None, :3, 3]
    vertices["normal"] = unit(shape.normals @ np.linalg.inv(linear))
    vertices["sway"] = (sway * rise)[..., 0]
    vertices["paint"][..., :3] = (low + (high - low) * rise) * shape.shade[:, None] * (1 + vary * stray)
    vertices["paint"][..., 3:] = glow
    return vertices
