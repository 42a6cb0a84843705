"""Shows views: the renderer's one door."""

from collections.abc import Sequence

import moderngl
import numpy as np

from mmo.client.render.cast import Cast
from mmo.client.render.decals import Ring, outline
from mmo.client.render.effects import Effects
from mmo.client.render.eye import Eye
from mmo.client.render.painter import Painter, Pass
from mmo.client.render.picking import pick
from mmo.client.render.props import Prop
from mmo.client.render.quality import BUDGETS, Quality
from mmo.client.render.scenery import Scenery
from mmo.client.render.timeline import Timeline, match
from mmo.content.models.content import Content
from mmo.protocol.view import View

__all__ = ["Place", "Prop", "Ring", "Stage"]

Place = tuple[float, float, float, float]  # x, y, z, yaw


class Stage:
    """Call `receive` for each view, then `advance` and `draw` for each frame."""

    def __init__(self, ctx: moderngl.Context, content: Content, quality: Quality) -> None:
        self._ctx, self._content, self._quality = ctx, content, quality
        self._painter = Painter(ctx, content, BUDGETS[quality])
        self.shakes = True  # whether heavy blows move the picture
        self.show_scene("")

    def set_content(self, content: Content) -> None:
        self._content = self._effects.content = content
        self._painter.set_content(content)

    def set_quality(self, quality: Quality) -> None:
        if quality != self._quality:
            self._quality, self._painter = quality, Painter(self._ctx, self._content, BUDGETS[quality])

    def show_scene(self, scene: str) -> None:
        """Shows a scene with nobody in it, until the next view."""
        self._scene = scene
        self._zone: int | None = None
        self._newest = 0.0
        self._me = self._target = 0
        self._timeline = Timeline()
        self._cast = Cast()
        self._effects = Effects(self._content, self._cast)

    def receive(self, view: View) -> None:
        if (view.zone, view.scene) != (self._zone, self._scene) or view.time < self._newest:
            self.show_scene(view.scene)
        self._zone, self._newest = view.zone, view.time
        self._me, self._target = view.me.id, view.me.target
        self._timeline.add(view.time, view.poses)
        self._effects.expect(view.events, view.marks, view.time)

    def advance(self, time: float, own: Place | None = None) -> None:
        """Moves the picture to a game time. `own` overrides the player's place with a predicted one."""
        cast = self._cast
        poses, places = self._timeline.at(time)
        if own:
            places[poses["id"] == self._me] = own
        if not np.array_equal(poses["id"], cast.poses["id"]):
            _, stayed = match(poses["id"], cast.poses["id"])
            self._effects.vanish(cast.places[~stayed], time)
        cast.move(time, poses, places, self._painter.troupe.sizes(poses["model"]))
        self._effects.advance(time)

    @property
    def time(self) -> float:
        return self._cast.time

    @property
    def scenery(self) -> Scenery:
        return self._painter.scenery(self._scene)

    def show_cue(self, cue: str, actor_id: int) -> None:
        """Plays a cue on an actor now, for what no event tells of."""
        self._effects.show(cue, actor_id)

    def anticipate(self, ability: str, actor_id: int) -> None:
        """Begins an ability's gesture ahead of its event, which then carries it on."""
        self._effects.anticipate(ability, actor_id)

    def place_of(self, actor_id: int) -> Place | None:
        if (row := self._cast.row(actor_id)) is None:
            return None
        x, y, z, yaw = self._cast.places[row].tolist()
        return x, y, z, yaw

    def draw(
        self,
        eye: Eye,
        size: tuple[int, int],
        rings: Sequence[Ring] = (),
        props: Sequence[Prop] = (),
        extra: Pass | None = None,
        actors: bool = True,
    ) -> None:
        """Fills the screen, which needs a depth buffer, and leaves all GL tests and blending off.

        `extra` is called after the solid things, to draw more of them with shaders of its own. Without
        `actors` it is left to draw them too.
        """
        if min(size) > 0:
            outlines = map(outline, rings)
            self._painter.paint(
                self._scene,
                self._cast if actors else Cast(),
                self._effects,
                self._target,
                outlines,
                props,
                extra,
                self._effects.shaken(eye, self.time) if self.shakes else eye,
                size,
            )

    def pick(self, eye: Eye, size: tuple[int, int], x: float, y: float) -> int:
        """The actor at a pixel counted from the bottom left, or 0."""
        return pick(self._cast, self._me, eye, size, x, y) if min(size) > 0 else 0
