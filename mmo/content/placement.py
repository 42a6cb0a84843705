"""Lays a scene's tree out in space."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mmo.content.models.base import Vector
from mmo.content.models.scene import Node
from mmo.content.per_scene import per_scene

Matrix = NDArray[np.float64]


@dataclass(frozen=True, slots=True, eq=False)
class Placed:
    """One copy of a node. `matrix` takes column vectors from its own space to the scene's."""

    name: str
    node: Node
    matrix: Matrix
    parent: "Placed | None"
    copy: str = ""  # the numbers of the copies that it is, or is part of, such as " 2 0"

    @property
    def label(self) -> str:
        """Tells the copies of a node apart."""
        return self.name + self.copy

    @property
    def path(self) -> tuple[str, ...]:
        """The keys from the scene's root to its node."""
        return (*self.parent.path, "children", self.name) if self.parent else ()

    @property
    def position(self) -> tuple[float, float, float]:
        x, y, z = self.matrix[:3, 3].tolist()
        return x, y, z

    @property
    def yaw(self) -> float:
        return math.atan2(self.matrix[0, 2], self.matrix[2, 2])


def lay_out(scene: Node, *components: str) -> Iterator[Placed]:
    """Every copy of every node that has one of these components, or of all nodes, parents first."""

    def visit(name: str, node: Node, parent: Placed | None) -> Iterator[Placed]:
        if components and node.components.isdisjoint(components):
            return
        for number, local in enumerate(_copies(node)):
            copy = (parent.copy if parent else "") + (f" {number}" if node.repeat or node.scatter else "")
            placed = Placed(name, node, parent.matrix @ local if parent else local, parent, copy)
            if not components or any(getattr(node, component) for component in components):
                yield placed
            for child_name, child in node.children.items():
                yield from visit(child_name, child, placed)

    return visit("", scene, None)


def placed_with(scene: Node, component: str) -> list[Placed]:
    """As `lay_out`, but worked out once for each scene."""
    root, found = _found_in(scene)
    if component not in found:
        found[component] = list(lay_out(root, component))
    return found[component]


@per_scene
def _found_in(scene: Node) -> tuple[Node, dict[str, list[Placed]]]:
    return scene, {}


def mover_of(placed: Placed | None) -> Placed | None:
    """The nearest `mover` at or above a node."""
    while placed and not placed.node.mover:
        placed = placed.parent
    return placed


def transform(at: Vector, turn: Vector = (0, 0, 0), scale: Vector = (1, 1, 1)) -> Matrix:
    (sx, cx), (sy, cy), (sz, cz) = ((math.sin(a), math.cos(a)) for a in map(math.radians, turn))
    wide, high, deep = scale
    return np.array(
        [
            [(cy * cz + sy * sx * sz) * wide, (sy * sx * cz - cy * sz) * high, sy * cx * deep, at[0]],
            [cx * sz * wide, cx * cz * high, -sx * deep, at[1]],
            [(cy * sx * sz - sy * cz) * wide, (sy * sz + cy * sx * cz) * high, cy * cx * deep, at[2]],
            [0, 0, 0, 1],
        ]
    )


def _copies(node: Node) -> Iterator[Matrix]:
    local = transform(node.at, node.turn, node.scale)
    if repeat := node.repeat:
        stride = transform(repeat.step, repeat.turn)
        for _ in range(repeat.count):
            yield local
            local = stride @ local
    elif scatter := node.scatter:
        rng = random.Random(scatter.seed)
        for _ in range(scatter.count):
            bearing = rng.uniform(0, math.tau)
            distance = math.sqrt(rng.uniform(scatter.inner**2, scatter.outer**2))
            spot = (distance * math.sin(bearing), 0, distance * math.cos(bearing))
            size = rng.uniform(*scatter.scale)
            yield local @ transform(spot, (0, rng.uniform(0, 360), 0), (size, size, size))
    else:
        yield local
