"""All that stands still in a scene, with its light baked in."""

import math
from functools import cached_property, partial

import moderngl
import numpy as np
from numpy.typing import NDArray

from mmo.client.render.canvas import DepthMap
from mmo.client.render.eye import Eye
from mmo.client.render.frame import Frame, in_sight, parallel_projection, towards_sun
from mmo.client.render.gpu import COVER, LIGHT, TEXTURE_UNITS, Batch, Shaders, attributes
from mmo.client.render.particles import emitters_of
from mmo.client.render.props import Prop
from mmo.client.render.quality import Budget
from mmo.content.models.art import Atmosphere, Lawn
from mmo.content.models.base import rgba
from mmo.content.models.scene import Node
from mmo.content.placement import lay_out, transform
from mmo.geometry.assembly import NEAR, SCENE, VERTEX, assemble
from mmo.geometry.chunks import Chunks
from mmo.geometry.parts import Part, parts_of, without_moving_parts
from mmo.geometry.patches import PIXELS, Patches
from mmo.geometry.sampling import Sampler
from mmo.geometry.shapes import Floats

PROBE_SIZE = 192
SKY_MAP_SIZE = 256
SMALLEST_PLOT = np.array([30.0, 2.0, 30.0])  # half its size, in metres
BARE_LAWN = Lawn(colour="6aa53c", mottle="8fba45")  # for a scene with no looks at all


class Scenery:
    def __init__(self, shaders: Shaders, frame: Frame, scene: Node, budget: Budget) -> None:
        self.scene = scene
        self._shaders, self._frame, self._budget = shaders, frame, budget
        ctx = shaders.ctx
        parts = list(parts_of(without_moving_parts(scene)))
        self._spinning = list(lay_out(scene, "spin"))
        others = [part for part in parts if part.node.model_fields_set - {"mesh", "at", "turn", "scale"}]
        self.atmosphere = next((p.node.atmosphere for p in others if p.node.atmosphere), Atmosphere())
        self.emitters = emitters_of(others)
        assembly = assemble(parts)
        corners = assembly.corners()
        casting = np.vstack([corners[assembly.reach == SCENE], -SMALLEST_PLOT, SMALLEST_PLOT])
        self._low, self._high = casting.min(axis=0) - 4, casting.max(axis=0) + 4
        patches = Patches(others, self._low[::2], self._high[::2])
        kept = ~assembly.wild
        kept[assembly.wild] = patches.cover(corners[assembly.wild, ::2]) < 0.3
        self._chunks = Chunks(assembly, kept)

        # GL has no empty buffers, so each gets a spare record.
        vertices = ctx.buffer(assembly.vertices.tobytes() + bytes(VERTEX.itemsize))
        indices = ctx.buffer(self._chunks.triangles.tobytes() + bytes(12))
        baked = ctx.buffer(reserve=(len(assembly.vertices) + 1) * 16)
        self._plain, self._veiled = (
            ctx.vertex_array(
                program, [attributes(program, vertices, VERTEX), (baked, "4f", "baked")], indices
            )
            for program in (shaders.program("scenery"), shaders.program("scenery", "VEIL"))
        )
        self._sun_depths = DepthMap(ctx, budget.shadow_size)
        self._sun_projection = parallel_projection(towards_sun(self.atmosphere), self._low, self._high)
        self._lawn: moderngl.Texture | None = None

        self._sky_depths = DepthMap(ctx, SKY_MAP_SIZE)
        self._sky_projection = parallel_projection(np.array([0.0, 1, 0]), self._low, self._high)
        lamps = _lamps(others)
        self._lamps = ctx.texture((2, len(lamps)), 4, lamps, dtype="f4")
        self._vertices = vertices
        self._opened: list[list[int]] = []  # the spans that this frame has drawn with a hole

        self._cast_shadows(vertices, indices)
        program = shaders.program("bake", "VERTICES", before=[LIGHT], captures="baked")
        baker = ctx.vertex_array(program, [attributes(program, vertices, VERTEX)])
        baker.transform(baked, moderngl.POINTS)
        probe = self._bake_picture(shaders.program("bake", "PROBE", before=[LIGHT, COVER]), PROBE_SIZE)
        self._probe = np.frombuffer(probe.read(), np.uint8).reshape(PROBE_SIZE, PROBE_SIZE, 4) / 255
        if lawn := next((p.node.lawn for p in others if p.node.lawn), None if parts else BARE_LAWN):
            self._lay_lawn(shaders.program("bake", "LAWN", before=[LIGHT, COVER]), lawn, patches)

    def enter(self) -> None:
        """Makes this the scenery whose light the shaders see."""
        self._frame.light(self.atmosphere)
        self._frame.values["sun_projection"] = self._sun_projection
        self._frame.values["sky_projection"] = self._sky_projection
        self._sky_depths.texture.use(TEXTURE_UNITS["sky_depths"])
        self._lamps.use(TEXTURE_UNITS["lamps"])
        self._frame.values["plot"] = (*self._low[::2], *(self._high - self._low)[::2])

    @cached_property
    def sampler(self) -> Sampler:
        return Sampler(np.frombuffer(self._vertices.read(), VERTEX), self._chunks.triangles)

    def light_at(self, spots: Floats) -> Floats:
        """For each `(x, z)`, the lamps' light at chest height and how much of the sun gets there."""
        cells = (spots - self._low[::2]) / (self._high - self._low)[::2] * PROBE_SIZE - 0.5
        cells = np.clip(cells, 0, PROBE_SIZE - 1.001)
        (column, row), (across, along) = cells.astype(int).T, (cells % 1).T[:, :, None]
        near, far = (
            self._probe[line, column] * (1 - across) + self._probe[line, column + 1] * across
            for line in (row, row + 1)
        )
        light: Floats = near + (far - near) * along
        return light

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
        self._sun_depths.texture.use(TEXTURE_UNITS["sun_depths"])
        shown = shown[np.argsort(distances[shown])]
        for array, rows in (
            (self._plain, shown[~in_the_way[shown]]),
            (self._veiled, shown[in_the_way[shown]]),
        ):
            for first, count in chunks.spans[rows].tolist():
                array.render(vertices=count, first=first)
        self._opened = chunks.spans[shown[in_the_way[shown]]].tolist()
        if self._lawn:
            self._lawn.use(TEXTURE_UNITS["picture"])
            self._ground.draw()

    def close_veil(self) -> None:
        """What is drawn after this stays hidden behind scenery that has faded."""
        ctx = self._shaders.ctx
        ctx.enable(moderngl.BLEND)
        ctx.blend_func = moderngl.ZERO, moderngl.ONE
        while self._opened:
            first, count = self._opened.pop()
            self._plain.render(vertices=count, first=first)
        ctx.disable(moderngl.BLEND)

    def _cast_shadows(self, vertices: moderngl.Buffer, indices: moderngl.Buffer) -> None:
        ctx, program = self._shaders.ctx, self._shaders.program("depth")
        array = ctx.vertex_array(program, [attributes(program, vertices, VERTEX)], indices)
        self.enter()
        for depths, projection in (
            (self._sun_depths, self._sun_projection),
            (self._sky_depths, self._sky_projection),
        ):
            depths.begin()
            self._frame.send(projection)
            for first, count in self._chunks.spans[self._chunks.reach == SCENE].tolist():
                array.render(vertices=count, first=first)
        self._sun_depths.texture.use(TEXTURE_UNITS["sun_depths"])
        ctx.screen.use()
        ctx.enable_only(moderngl.NOTHING)

    def _bake_picture(self, program: moderngl.Program, size: int) -> moderngl.Texture:
        picture = program.ctx.texture((size, size), 4)
        program.ctx.framebuffer(picture).use()
        Batch(program).draw()
        program.ctx.screen.use()
        return picture

    def _lay_lawn(self, baker: moderngl.Program, lawn: Lawn, patches: Patches) -> None:
        texture = partial(baker.ctx.texture, components=4)
        paint = texture((PIXELS, PIXELS), data=(patches.picture * 255).astype(np.uint8))
        paint.use(TEXTURE_UNITS["picture"])
        noise = texture((64, 64), data=np.random.default_rng(0).bytes(64 * 64 * 4))
        noise.use(TEXTURE_UNITS["noise"])
        baker["grass"], baker["mottle"] = rgba(lawn.colour)[:3], rgba(lawn.mottle)[:3]
        self._lawn = self._bake_picture(baker, self._budget.lawn_size)
        self._lawn.repeat_x = self._lawn.repeat_y = False
        self._ground = Batch(self._shaders.program("scenery", "LAWN"))


def _lamps(parts: list[Part]) -> NDArray[np.float32]:
    """Rows of place, reach and light. The first is dark, as GL has no empty textures."""
    lamps = [
        (*part.matrix[:3, 3], light.reach, *np.square(rgba(light.colour)) * light.strength)
        for part in parts
        if (light := part.node.light)
    ]
    return np.array([(0, 0, 0, 1, 0, 0, 0, 0), *lamps], np.float32)
