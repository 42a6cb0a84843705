"""Finds what there is to see in a scene."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, get_args

import numpy as np

from mmo.content.models.art import Limb
from mmo.content.models.scene import Node
from mmo.content.placement import Matrix, Placed, lay_out

LIMBS = (None, *get_args(Limb))
PLACING = ("at", "turn", "scale", "repeat", "scatter")
FLIP = np.diag([-1.0, 1, 1, 1])


class Part(NamedTuple):
    """One visible copy of a node, with the limb that carries it and the joint above that limb's."""

    node: Node
    matrix: Matrix
    limb: Placed | None
    mirror: Matrix | None

    @property
    def joints(self) -> tuple[float, ...]:
        """The pivot, the limb's index in `LIMBS`, and for a hand the wrist, below its arm's pivot."""
        if not self.limb:
            return (0.0,) * 7
        arm = _limb_of(self.limb.parent) if self.limb.node.limb == "hand" else None
        pivot, wrist = (
            (placed.matrix if self.mirror is None else self.mirror @ placed.matrix)[:3, 3]
            for placed in (arm or self.limb, self.limb)
        )
        return (*pivot, LIMBS.index(self.limb.node.limb), *wrist)


def parts_of(scene: Node) -> Iterator[Part]:
    """Every node that can be seen, once for each copy and mirror image."""

    @cache
    def mirrors(placed: Placed | None) -> tuple[Matrix, ...]:
        if placed is None:
            return ()
        above = mirrors(placed.parent)
        if not placed.node.mirror:
            return above
        parent = placed.parent.matrix if placed.parent else np.eye(4)
        own = parent @ FLIP @ np.linalg.inv(parent)
        return (own, *above, *(mirror @ own for mirror in above))

    for placed in lay_out(scene, "mesh", "light", "emitters", "swirl", "lawn", "patch", "atmosphere"):
        limb = _limb_of(placed)
        yield Part(placed.node, placed.matrix, limb, None)
        for mirror in mirrors(placed if placed.node.mirror else placed.parent):
            matrix = mirror @ placed.matrix
            # Shapes are symmetric, so flipping one back keeps its triangles facing out.
            yield Part(placed.node, matrix @ FLIP if np.linalg.det(mirror) < 0 else matrix, limb, mirror)


def without_moving_parts(scene: Node) -> Node:
    still = {
        name: without_moving_parts(child)
        for name, child in scene.children.items()
        if not (child.loose or child.mover or child.spin)
    }
    return scene.model_copy(update={"children": still}) if scene.children else scene


def in_own_space(node: Node) -> Node:
    """One copy of the node, at the origin."""
    return node.model_copy(update={key: Node.model_fields[key].default for key in PLACING})


def _limb_of(placed: Placed | None) -> Placed | None:
    while placed and not placed.node.limb:
        placed = placed.parent
    return placed
