"""A scene's still things, one piece for each child of its root, so that an edit rebuilds only its own."""

import zlib
from collections.abc import Mapping

import numpy as np

from mmo.content.models.scene import Node
from mmo.geometry.assembly import SCENE, assemble
from mmo.geometry.parts import PLACING, parts_of, without_moving_parts

_BARE = {"mesh", "children", *PLACING}


class Piece:
    """`others` are its parts that are more than a mesh. `bounds` holds what casts a shadow, if anything."""

    def __init__(self, name: str, node: Node) -> None:
        self.node = node
        parts = list(parts_of(without_moving_parts(node)))
        self.others = [part for part in parts if part.node.model_fields_set - _BARE]
        self.assembly = assembly = assemble(parts, seed=zlib.crc32(name.encode(errors="replace")))
        casting = assembly.vertices["position"][assembly.triangles[assembly.reach == SCENE].ravel()]
        self.bounds = np.array([casting.min(axis=0), casting.max(axis=0)]) if len(casting) else casting


def pieces_of(scene: Node, earlier: Mapping[str, Piece]) -> dict[str, Piece]:
    """Those that are as they were in an earlier edition of the scene are the same objects."""
    placing = {key: getattr(scene, key) for key in (*PLACING, "mirror")}
    nodes = {"": scene.model_copy(update={"children": {}})}
    nodes |= {f"/{name}": Node(children={name: child}, **placing) for name, child in scene.children.items()}
    return {
        name: earlier[name] if name in earlier and earlier[name].node == node else Piece(name, node)
        for name, node in nodes.items()
    }
