"""All that stands still in a scene, with its light baked in."""

import math
from functools import cached_property

import moderngl
import numpy as np
from numpy.typing import NDArray

from mmo.client.render.eye import Eye
from mmo.client.render.frame import Frame, in_sight
from mmo.client.render.gpu import LIGHT, Shaders, attributes
from mmo.client.render.lighting import Lighting
from mmo.client.render.particles import emitters_of
from mmo.client.render.props import Prop
from mmo.client.render.quality import Budget
from mmo.client.render.turf import Turf
from mmo.content.models.art import Lawn
from mmo.content.models.scene import Node
from mmo.content.placement import lay_out, transform
from mmo.geometry.assembly import NEAR, SCENE, VERTEX, merge
from mmo.geometry.chunks import Chunks
from mmo.geometry.patches import Patches
from mmo.geometry.pieces import Piece, pieces_of
from mmo.geometry.sampling import Sampler
from mmo.geometry.shapes import Floats
from mmo.physics.terrain import terrain_of

SMALLEST_PLOT = np.array([30.0, 2.0, 30.0])  # half its size, in metres
PLOT_MARGIN = 4.0  # metres
TRODDEN = 0.3  # the cover of a patch from which nothing `wild` grows
BARE_LAWN = Lawn(colour="6aa53c", mottle="8fba45")  # for a scene with no looks at all


class Scenery:
    """It takes over from an `earlier` edition of its scene what has not changed, and uses that one up."""

    def __init__(
        self, shaders: Shaders, frame: Frame, scene: Node, budget: Budget, earlier: "Scenery | None"
    ) -> None:
        self.scene = scene
        self._shaders, self._budget = shaders, budget
        self._spinning = list(lay_out(scene, "spin"))
        self._opened = np.zeros(0, int)  # the chunks that this frame has drawn with a hole
        known = earlier._pieces if earlier else {}
        self._pieces: dict[str, Piece] = pieces_of(scene, known)
        pieces = self._pieces.values()
        others = [part for piece in pieces for part in piece.others]
        self.emitters = emitters_of(others)

        casting = np.vstack([-SMALLEST_PLOT, SMALLEST_PLOT, *(piece.bounds for piece in pieces)])
        low, high = casting.min(axis=0) - PLOT_MARGIN, casting.max(axis=0) + PLOT_MARGIN
        patches = Patches(others, low[::2], high[::2])
        assembly = merge([piece.assembly for piece in pieces])
        kept = ~assembly.wild
        roots = assembly.vertices["position"][assembly.triangles[assembly.wild, 0], ::2]
        kept[assembly.wild] = patches.cover(roots) < TRODDEN
        self._chunks = Chunks(assembly, kept)

        solids = terrain_of(scene).solids
        self.lighting = Lighting(shaders, frame, others, solids, low, high, budget.shadow_size)
        self._bake(assembly.vertices)
        self._turf: Turf | None = None
        bare = not (others or len(assembly.vertices))
        if lawn := next((part.node.lawn for part in others if part.node.lawn), BARE_LAWN if bare else None):
            changed = [piece.bounds for piece in {*pieces} ^ {*known.values()}]
            self._turf = Turf(shaders, lawn, patches, self.lighting, budget.lawn_size)
            self._turf.bake(earlier._turf if earlier else None, np.vstack([np.zeros((0, 3)), *changed]))

    @cached_property
    def sampler(self) -> Sampler:
        return Sampler(np.frombuffer(self._vertices.read(), VERTEX), self._chunks.triangles)

    def props(self, time: float) -> list[Prop]:
        """The parts that move by themselves."""
        return [
            Prop(placed.node, placed.matrix @ transform((0, 0, 0), (x * time, y * time, z * time)))
            for placed in self._spinning
            for x, y, z in [placed.node.spin or (0, 0, 0)]
        ]

    def draw(self, projection: Floats, eye: Eye) -> None:
        chunks = self._chunks
        distances = np.linalg.norm(chunks.centres - eye.position, axis=1)
        in_the_way = (chunks.veil | bool(eye.opening)) & (
            distances - chunks.radii < math.dist(eye.position, eye.focus)
        )
        wanted = (chunks.reach != NEAR) | (distances - chunks.radii / 2 < self._budget.trim_range)
        shown = np.flatnonzero(wanted & in_sight(projection, chunks.centres, chunks.radii))
        shown = shown[np.argsort(distances[shown])]
        self._opened = shown[in_the_way[shown]]
        self._render(self._plain, shown[~in_the_way[shown]])
        self._render(self._veiled, self._opened)
        if self._turf:
            self._turf.draw()

    def close_veil(self) -> None:
        """What is drawn after this stays hidden behind scenery that has faded."""
        ctx = self._shaders.ctx
        ctx.enable(moderngl.BLEND)
        ctx.blend_func = moderngl.ZERO, moderngl.ONE
        self._render(self._plain, self._opened)
        self._opened = self._opened[:0]
        ctx.disable(moderngl.BLEND)

    def _render(self, array: moderngl.VertexArray, chunks: NDArray[np.intp]) -> None:
        for first, count in self._chunks.spans[chunks].tolist():
            array.render(vertices=count, first=first)

    def _bake(self, vertices: NDArray[np.void]) -> None:
        ctx, program = self._shaders.ctx, self._shaders.program
        self._vertices = ctx.buffer(reserve=vertices.nbytes + VERTEX.itemsize)  # GL has no empty buffers
        self._vertices.write(vertices)
        indices = ctx.buffer(self._chunks.triangles.tobytes() + bytes(12))
        baked = ctx.buffer(reserve=(len(vertices) + 1) * 12)

        def array(program: moderngl.Program, *more: tuple[object, ...]) -> moderngl.VertexArray:
            return ctx.vertex_array(program, [attributes(program, self._vertices, VERTEX), *more], indices)

        caster = array(program("depth"))
        self.lighting.cast_shadows(lambda: self._render(caster, np.flatnonzero(self._chunks.reach == SCENE)))
        baker = program("bake", "VERTICES", before=[LIGHT], captures="baked")
        ctx.vertex_array(baker, [attributes(baker, self._vertices, VERTEX)]).transform(baked, moderngl.POINTS)
        self._plain = array(program("scenery"), (baked, "3f", "baked"))
        self._veiled = array(program("scenery", "VEIL"), (baked, "3f", "baked"))
