"""All that stands still in a scene, with its light baked in."""

import math
from functools import cached_property

import moderngl
import numpy as np
from numpy.typing import NDArray

from mmo.client.render.eye import Eye
from mmo.client.render.frame import Frame, in_sight
from mmo.client.render.gpu import LIGHT, TEXTURE_UNITS, Batch, Shaders, attributes
from mmo.client.render.lighting import Lighting
from mmo.client.render.particles import emitters_of
from mmo.client.render.props import Prop
from mmo.client.render.quality import Budget
from mmo.content.models.art import Lawn
from mmo.content.models.base import rgba
from mmo.content.models.scene import Node
from mmo.content.placement import lay_out, transform
from mmo.geometry.assembly import NEAR, SCENE, VERTEX, assemble
from mmo.geometry.chunks import Chunks
from mmo.geometry.parts import parts_of, without_moving_parts
from mmo.geometry.patches import PIXELS, Patches
from mmo.geometry.sampling import Sampler
from mmo.geometry.shapes import Floats
from mmo.physics.terrain import terrain_of

SMALLEST_PLOT = np.array([30.0, 2.0, 30.0])  # half its size, in metres
PLOT_MARGIN = 4.0  # metres
TRODDEN = 0.3  # the cover of a patch from which nothing `wild` grows
NOISE_SIZE = 64
BARE_LAWN = Lawn(colour="6aa53c", mottle="8fba45")  # for a scene with no looks at all


class Scenery:
    def __init__(self, shaders: Shaders, frame: Frame, scene: Node, budget: Budget) -> None:
        self.scene = scene
        self._shaders, self._budget = shaders, budget
        self._spinning = list(lay_out(scene, "spin"))
        self._opened = np.zeros(0, int)  # the chunks that this frame has drawn with a hole
        parts = list(parts_of(without_moving_parts(scene)))
        others = [part for part in parts if part.node.model_fields_set - {"mesh", "at", "turn", "scale"}]
        self.emitters = emitters_of(others)

        assembly = assemble(parts)
        corners = assembly.vertices["position"][assembly.triangles[:, 0]]
        casting = np.vstack([corners[assembly.reach == SCENE], -SMALLEST_PLOT, SMALLEST_PLOT])
        low, high = casting.min(axis=0) - PLOT_MARGIN, casting.max(axis=0) + PLOT_MARGIN
        patches = Patches(others, low[::2], high[::2])
        kept = ~assembly.wild
        kept[assembly.wild] = patches.cover(corners[assembly.wild, ::2]) < TRODDEN
        self._chunks = Chunks(assembly, kept)

        solids = terrain_of(scene).solids
        self.lighting = Lighting(shaders, frame, others, solids, low, high, budget.shadow_size)
        self._bake(assembly.vertices)
        lawn = next((part.node.lawn for part in others if part.node.lawn), None if parts else BARE_LAWN)
        self._lawn = self._lay(lawn, patches) if lawn else None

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
        if self._lawn:
            picture, ground = self._lawn
            picture.use(TEXTURE_UNITS["picture"])
            ground.draw()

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
        # GL has no empty buffers, so each gets a spare record.
        self._vertices = ctx.buffer(vertices.tobytes() + bytes(VERTEX.itemsize))
        indices = ctx.buffer(self._chunks.triangles.tobytes() + bytes(12))
        baked = ctx.buffer(reserve=(len(vertices) + 1) * 16)

        def array(program: moderngl.Program, *more: tuple[object, ...]) -> moderngl.VertexArray:
            return ctx.vertex_array(program, [attributes(program, self._vertices, VERTEX), *more], indices)

        caster = array(program("depth"))
        self.lighting.cast_shadows(lambda: self._render(caster, np.flatnonzero(self._chunks.reach == SCENE)))
        baker = program("bake", "VERTICES", before=[LIGHT], captures="baked")
        ctx.vertex_array(baker, [attributes(baker, self._vertices, VERTEX)]).transform(baked, moderngl.POINTS)
        self._plain = array(program("scenery"), (baked, "4f", "baked"))
        self._veiled = array(program("scenery", "VEIL"), (baked, "4f", "baked"))

    def _lay(self, lawn: Lawn, patches: Patches) -> tuple[moderngl.Texture, Batch]:
        ctx, size = self._shaders.ctx, self._budget.lawn_size
        noise = np.random.default_rng(0).bytes(NOISE_SIZE**2 * 4)
        sources = {
            "shade": self.lighting.bake("SHADE", size // 3, "f2"),  # it is soft, and the dearest part
            "picture": ctx.texture((PIXELS, PIXELS), 4, (patches.picture * 255).astype(np.uint8)),
            "noise": ctx.texture((NOISE_SIZE, NOISE_SIZE), 4, noise),
        }
        for name, texture in sources.items():
            texture.use(TEXTURE_UNITS[name])
        picture = self.lighting.bake("LAWN", size, grass=rgba(lawn.colour)[:3], mottle=rgba(lawn.mottle)[:3])
        return picture, Batch(self._shaders.program("scenery", "LAWN"))
