"""Scenery that moves, and so cannot have its light baked."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mmo.client.render.decals import Rgba
from mmo.client.render.gpu import Batch, Shaders
from mmo.content.models.scene import Node
from mmo.content.placement import Matrix
from mmo.geometry.assembly import assemble
from mmo.geometry.parts import in_own_space, parts_of
from mmo.geometry.shapes import Floats

INSTANCE = np.dtype([(name, "f4", 4) for name in ("row_x", "row_y", "row_z", "tint", "light")])


class Prop(NamedTuple):
    """The meshes of a node and its children. `matrix` replaces the node's own place, as in `Placed`."""

    node: Node
    matrix: Matrix
    tint: Rgba = (1, 1, 1, 0)  # its alpha says how much of the paint it covers


class Props:
    """Draws all props of one node in one call. A node's mesh is kept, so pass the same object each frame."""

    def __init__(self, shaders: Shaders) -> None:
        self._shaders = shaders
        self._batches: dict[tuple[int, str], tuple[Node, Batch | None]] = {}
        self._placed: list[tuple[Node, NDArray[np.void]]] = []

    def place(self, props: Sequence[Prop], light_at: Callable[[Floats], Floats]) -> None:
        self._placed = []
        if not props:
            return
        matrices = np.array([prop.matrix for prop in props])
        columns = (
            matrices[:, :3].reshape(-1, 12),
            [prop.tint for prop in props],
            light_at(matrices[:, :3, 3]),
        )
        instances = np.hstack(columns, dtype=np.float32).view(INSTANCE)[:, 0]
        copies: dict[int, list[int]] = defaultdict(list)
        for row, prop in enumerate(props):
            copies[id(prop.node)].append(row)
        self._placed = [(props[rows[0]].node, instances.take(rows)) for rows in copies.values()]

    def draw(self, shader: Literal["scenery", "depth"]) -> None:
        for node, instances in self._placed:
            if (id(node), shader) not in self._batches:
                # The node is kept so that no other takes its id.
                self._batches[id(node), shader] = node, self._build(node, shader)
            if batch := self._batches[id(node), shader][1]:
                batch.draw(instances)

    def _build(self, node: Node, shader: str) -> Batch | None:
        mesh = assemble(list(parts_of(in_own_space(node))))
        if not len(mesh.triangles):
            return None
        return Batch(self._shaders.program(shader, "PROP"), INSTANCE, mesh.vertices, mesh.triangles)
