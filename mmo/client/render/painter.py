"""The passes of one frame, in order. It holds all GL objects, for one quality."""

from collections.abc import Callable, Iterable, Sequence

import moderngl
import numpy as np

from mmo.client.render import badges, decals
from mmo.client.render.canvas import Canvas, DepthMap
from mmo.client.render.cast import Cast
from mmo.client.render.effects import Effects
from mmo.client.render.eye import Eye
from mmo.client.render.figures import SWIRL
from mmo.client.render.frame import Frame, in_sight, parallel_projection
from mmo.client.render.gpu import OVER, TEXTURE_UNITS, Batch, Shaders
from mmo.client.render.particles import looping
from mmo.client.render.props import Prop, Props
from mmo.client.render.quality import Budget
from mmo.client.render.scenery import Scenery
from mmo.client.render.sprites import SPRITE, atlas
from mmo.client.render.troupe import Group, Troupe, emissions_of, swirls_of
from mmo.content.models.content import Content
from mmo.content.models.scene import Node
from mmo.geometry.assembly import joined

CROWD_SHADOW_BOX = np.array([26.0, 8.0, 26.0])  # half the size of the space in which actors cast shadows
CROWD_SHADOW_SIZE = 2048
EMITTER_RANGE = 60.0

Pass = Callable[[Shaders], None]


class Painter:
    def __init__(self, ctx: moderngl.Context, content: Content, budget: Budget) -> None:
        self._ctx, self._content, self._budget = ctx, content, budget
        shaders = self._shaders = Shaders(ctx, *["LIVE_SHADOWS"] * budget.live_shadows)
        self._frame = Frame(ctx)
        self.troupe = Troupe(shaders, content, budget)
        self._props = Props(shaders)
        self._sky = Batch(shaders.program("sky"))
        self._decals = Batch(shaders.program("decal"), decals.DECAL, decals.FAN)
        self._swirls = Batch(shaders.program("swirl"), SWIRL)
        self._sprites = Batch(shaders.program("sprite"), SPRITE)
        self._bars = Batch(shaders.program("bar"), badges.BAR)
        cells = atlas()
        self._atlas = ctx.texture(cells.shape[1::-1], 2, cells)
        self._crowd_depths = DepthMap(ctx, CROWD_SHADOW_SIZE) if budget.live_shadows else None
        self._sceneries: dict[str, Scenery] = {}
        self._outdated: dict[str, Scenery] = {}  # their next editions take over what they can
        self._entered: Scenery | None = None
        self._canvas: Canvas | None = None

    def set_content(self, content: Content) -> None:
        self._content = content
        self.troupe.set_content(content)
        self._props = Props(self._shaders)
        for name, scenery in list(self._sceneries.items()):
            if scenery.scene != content.scenes.get(name):
                self._outdated[name] = self._sceneries.pop(name)

    def paint(
        self,
        scene: str,
        cast: Cast,
        effects: Effects,
        target: int,
        outlines: Iterable[decals.Decal],
        props: Sequence[Prop],
        extra: Pass | None,
        eye: Eye,
        size: tuple[int, int],
    ) -> None:
        ctx, time = self._ctx, cast.time
        ctx.depth_func = "<="
        scenery, canvas = self.scenery(scene), self._canvas_for(size)
        projection = self._frame.look(eye, canvas.size, time)
        position = np.array(eye.position, np.float32)
        distances = np.linalg.norm(cast.places[:, :3] - position, axis=1)
        rows = np.flatnonzero(
            in_sight(projection, cast.places[:, :3], cast.heights * 1.3) & ~cast.around(position)
        )
        rows = rows[np.argsort(distances[rows])]
        distances = distances[rows]
        light = scenery.lighting.at(cast.places[:, :3])
        groups = self.troupe.groups(cast, rows, distances, light)
        self._props.place([*scenery.props(time), *props], scenery.lighting.at)
        self._cast_shadows(groups, eye)

        canvas.begin(self._frame.values["horizon"].tolist())
        self._frame.send(projection)
        ctx.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        for figure, detail, instances in groups:
            figure.draw(instances, detail, veiled=figure.looms(instances, eye))
        scenery.draw(projection, eye)
        self._props.draw("scenery")
        if extra:
            extra(self._shaders)
        self._sky.draw()

        ctx.enable_only(moderngl.DEPTH_TEST | moderngl.BLEND)
        ctx.blend_func = OVER
        canvas.write_depth(False)
        ringed = [] if (row := cast.row(target)) is None else [decals.target_ring(cast, row)]
        self._decals.draw(decals.records([*effects.decals(time), *outlines, *ringed]))
        canvas.write_depth(True)
        self._swirls.draw(swirls_of(groups))
        canvas.write_depth(False)
        near = np.abs(scenery.emitters["centre"] - position).max(axis=1) < EMITTER_RANGE
        live_sun = self._frame.values["sunlight"][:3].max() * self._budget.live_shadows
        sprites = [
            badges.blobs(cast, rows, 1 - light[:, 3] * live_sun),
            looping(scenery.emitters.compress(near), time),
            *emissions_of(groups, time),
            badges.shields(cast, rows),
            effects.shower.sprites(time),
        ]
        self._atlas.use(TEXTURE_UNITS["picture"])
        self._sprites.draw(joined(sprites, SPRITE))
        ctx.enable_only(moderngl.DEPTH_TEST)
        self._bars.draw(badges.bars(cast, rows[::-1], distances[::-1], target))
        canvas.finish()

    def _cast_shadows(self, groups: list[Group], eye: Eye) -> None:
        if self._crowd_depths:
            # Whole metres, or the shadows' edges would crawl with every step.
            centre, values = np.round(eye.focus), self._frame.values
            box = centre - CROWD_SHADOW_BOX, centre + CROWD_SHADOW_BOX
            values["crowd_projection"] = parallel_projection(values["sun"][:3], *box)
            self._crowd_depths.begin()
            self._frame.send(values["crowd_projection"])
            for figure, detail, instances in groups:
                figure.draw(instances, detail)
            self._props.draw("depth")
            self._crowd_depths.texture.use(TEXTURE_UNITS["crowd_depths"])

    def scenery(self, name: str) -> Scenery:
        if name not in self._sceneries:
            scene, earlier = self._content.scenes.get(name) or Node(), self._outdated.pop(name, None)
            self._sceneries[name] = Scenery(self._shaders, self._frame, scene, self._budget, earlier)
        if self._entered is not self._sceneries[name]:
            self._entered = self._sceneries[name]
            self._entered.lighting.enter()
        return self._entered

    def _canvas_for(self, size: tuple[int, int]) -> Canvas:
        if not self._canvas or self._canvas.window != size:
            self._canvas = Canvas(self._shaders, self._budget, size)
        return self._canvas
