"""Draws the actors' models, all of one kind in one call."""

import math
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mmo.client.render.animation import JOINTS, fading
from mmo.client.render.cast import Cast
from mmo.client.render.eye import Eye
from mmo.client.render.gpu import Batch, Shaders
from mmo.client.render.particles import emitters_of
from mmo.content.models.art import Mesh
from mmo.content.models.base import rgba
from mmo.content.models.scene import Node
from mmo.geometry.assembly import assemble, shows
from mmo.geometry.burial import buried
from mmo.geometry.parts import LIMBS, parts_of
from mmo.geometry.shapes import Detail, Floats

JOINTED = np.dtype(
    [("position", "f4", 3), ("normal", "f4", 3), ("paint", "f4", 4), ("pivot", "f4", 4), ("wrist", "f4", 3)]
)
INSTANCE = np.dtype([(name, "f4", 4) for name in ("place", "arms", "legs", "trunk", "state", "light")])
SWIRL = np.dtype(
    [("centre", "f4", 3), ("across", "f4", 3), ("height", "f4"), ("colour", "f4", 4), ("deep", "f4", 4)]
)
STAND_IN = Node(
    mesh=Mesh(shape="cylinder", size=(0.8, 1.7, 0.8), colour="e060c0", profile=(1, 0.7, 0.4, 0.8, 0.4))
)
GIANT = 3.0  # metres from which an actor keeps its detail in a crowd, and fades in front of the player
FLASH_SECONDS = 0.16
GROWING_SECONDS = 0.35
TOPPLE, HOP = JOINTS.index("topple"), JOINTS.index("hop")


class Figure:
    """One model. A scene with nothing to see gets a stand-in."""

    def __init__(self, shaders: Shaders, scene: Node | None) -> None:
        self.scene = scene
        self._shaders = shaders
        parts = list(parts_of(scene)) if scene else []
        if not any(part.node.mesh and shows(part.node.mesh, Detail.COARSE) for part in parts):
            parts += parts_of(STAND_IN)
        self._parts = parts
        self._batches: dict[tuple[Detail, bool], Batch] = {}
        self.emitters = emitters_of(parts)
        limbs = {part.limb.node.limb: part.limb for part in parts if part.limb}
        self.lively = bool(limbs.keys() - {"float"})

        vertices, _ = self.mesh(Detail.COARSE)
        # What a hand holds, and a tail, reach out too far to say how large the body is.
        body = vertices["position"][
            ~np.isin(vertices["pivot"][:, 3], (LIMBS.index("hand"), LIMBS.index("tail")))
        ]
        extent = np.abs(body if len(body) else vertices["position"]).max(axis=0)
        self.radius, self.height = max(float(extent[0]), 0.3), max(float(extent[1]), 0.3)
        self._waist = limbs["torso"].position[1] if "torso" in limbs else self.height / 2

    @cached_property
    def swirls(self) -> NDArray[np.void]:
        return np.array(
            [
                (
                    part.matrix[:3, 3],
                    part.matrix[:3, 0] * swirl.size[0] / 2,
                    part.matrix[1, 1] * swirl.size[1] / 2,
                    rgba(swirl.colour),
                    (*rgba(swirl.deep)[:3], swirl.doorway),
                )
                for part in self._parts
                if (swirl := part.node.swirl)
            ],
            SWIRL,
        )

    def mesh(self, detail: Detail) -> tuple[NDArray[np.void], NDArray[np.uint32]]:
        assembly = assemble(self._parts, detail)
        if not len(assembly.triangles):  # a model of nothing but thin parts
            return self.mesh(Detail.COARSE)
        vertices = np.zeros(len(assembly.vertices), JOINTED)
        for name in ("position", "normal", "paint"):
            vertices[name] = assembly.vertices[name]
        joints = np.array([part.joints for part in self._parts])[assembly.owners]
        vertices["pivot"], vertices["wrist"] = joints[:, :4], joints[:, 4:]
        seen = assembly.triangles[~buried(self._parts, assembly)]
        used, triangles = np.unique(seen, return_inverse=True)
        return vertices.take(used), triangles.reshape(-1, 3).astype(np.uint32)

    def looms(self, instances: NDArray[np.void], eye: Eye) -> bool:
        """Whether the nearest of them is a giant that may hide the player, and the marks underfoot."""
        x, _, z, _ = instances["place"][0].tolist()
        level = eye.position[::2]
        return self.height >= GIANT and math.dist(level, (x, z)) < math.dist(level, eye.focus[::2])

    def draw(self, instances: NDArray[np.void], detail: Detail, veiled: bool = False) -> None:
        program = self._shaders.program("figure", *["VEIL"] * veiled)
        if (detail, veiled) not in self._batches:
            self._batches[detail, veiled] = Batch(program, INSTANCE, *self.mesh(detail))
        program["waist"] = self._waist
        self._batches[detail, veiled].draw(instances)


def instances_of(cast: Cast, lively: NDArray[np.bool_], light: Floats) -> NDArray[np.void]:
    """An `INSTANCE` for each actor. Those that are not `lively`, such as portals, keep still."""
    motions, health = cast.motions, cast.poses["health"]
    angles = cast.animator.angles(motions, cast.poses["id"], cast.time) * lively[:, None]
    small = fading(cast.time - motions["born"], GROWING_SECONDS)
    flash = fading(cast.time - motions["hurt"], FLASH_SECONDS) * np.minimum(0.7, 1.2 / cast.heights)
    rows = np.empty((len(motions), INSTANCE.itemsize // 4), np.float32)
    rows[:, :4] = motions["place"]
    rows[:, 1] += np.degrees(angles[:, HOP]) / 100 * cast.heights / 2
    rows[:, 4 : 4 + TOPPLE + 1] = angles[:, :HOP]
    rows[:, 17] = 1 - small * small * (3 * small - 2)  # overshoots a little
    rows[:, 18] = flash
    rows[:, 19] = np.where(health >= 0, 1 - health, 0)
    rows[:, 20:] = light
    return rows.view(INSTANCE)[:, 0]
