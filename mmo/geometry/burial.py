"""Finds the triangles of a model that lie inside another of its parts, where nobody can see them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mmo.geometry.assembly import Assembly
from mmo.geometry.parts import Part
from mmo.geometry.shapes import unit

CLOSED = ("box", "cylinder", "cone", "ball", "dome", "gable")
DEPTH = 0.001  # metres, so that two faces in one plane do not bury each other


def buried(parts: Sequence[Part], assembly: Assembly) -> NDArray[np.bool_]:
    """For each triangle. Only a part that moves with it can bury it."""
    corners = assembly.vertices["position"][assembly.triangles]
    owners = assembly.owners[assembly.triangles[:, 0]]
    normals = unit(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
    levels = (normals * corners[:, 0]).sum(axis=1)
    _, limbs = np.unique([part.joints for part in parts], axis=0, return_inverse=True)
    hidden = np.zeros(len(corners), bool)
    for index in np.unique(owners).tolist():
        if (mesh := parts[index].node.mesh) and mesh.shape in CLOSED:
            # What lies behind all faces of a closed shape is inside it, even if the shape has dents.
            faces, others = owners == index, (limbs[owners] == limbs[index]) & (owners != index)
            hidden[others] |= (corners[others] @ normals[faces].T < levels[faces] - DEPTH).all(axis=(1, 2))
    return hidden
