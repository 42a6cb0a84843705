"""Chameleon's mode: which of its four kinds of control applies, and what keys and mouse do in each."""

from collections.abc import Sequence
from functools import partial
from math import dist
from typing import TYPE_CHECKING, Literal

import numpy as np
from msgspec.structs import replace

from mmo.client import inputs
from mmo.client.hud.hints import Controls
from mmo.client.hud.overhead import Overhead
from mmo.client.mode import Mode
from mmo.client.render.eye import Eye
from mmo.client.render.stage import Ring
from mmo.games.chameleon.client import KEYS, POSE_KEYS
from mmo.games.chameleon.client.cameras import OVERHEAD, Cameras
from mmo.games.chameleon.client.company import Company
from mmo.games.chameleon.client.hud import Hud
from mmo.games.chameleon.client.key_lists import key_list
from mmo.games.chameleon.client.painting import Painting
from mmo.games.chameleon.client.palette import Palette
from mmo.games.chameleon.client.prediction import Prediction
from mmo.games.chameleon.client.sitting import Sitting
from mmo.games.chameleon.client.spectacle import Spectacle
from mmo.games.chameleon.footwork import Footwork, eye_of
from mmo.games.chameleon.messages import (
    ACTIVE,
    Figure,
    FigureBoard,
    FireShot,
    HuntBoard,
    OpenEyes,
    OwnBodyBoard,
    TakePose,
    Whistle,
)
from mmo.games.chameleon.models import numbers_of
from mmo.physics.climbing import Grip
from mmo.physics.terrain import terrain_of
from mmo.protocol.boards import find
from mmo.protocol.clock import TICK
from mmo.protocol.intentions import Move
from mmo.protocol.view import View

if TYPE_CHECKING:
    from mmo.client.playing import Playing

Control = Literal["moving", "painting", "first_person", "free"]

PAINTING_DISTANCE = 1.5  # metres, at first
WITH_CONTROL = {("z", False): "undo", ("z", True): "redo", ("y", False): "redo"}  # by letter and Shift
NAME_GAP = 0.1  # metres above a body
TOO_CLOSE = 0.3  # metres from the lens at which the player's own body would fill the picture


class Hunting(Mode):
    keys = KEYS
    camera: Cameras
    prediction: Prediction

    def __init__(self, playing: "Playing") -> None:
        super().__init__(playing, Cameras())
        self.hud, self.spectacle = Hud(self.shell), Spectacle(self.shell)
        self._names = Overhead(self.shell.kit)
        self.palette = Palette(self.shell, self.do)
        self._wants_to_paint = self._panning = self._control_key = False
        self._other_distance = PAINTING_DISTANCE
        self._predicted_for: tuple[object, ...] = ()
        self._dressed_for: object = None
        self._last_seen: tuple[str, int] | None = None  # the scene and the tick
        self._figures: Sequence[Figure] = ()
        self._eye_height = self._may_fire = 0.0
        self._awaiting_paint = False

    @property
    def control(self) -> Control:
        if self.own.role in ("hunter", "spectator"):
            return "first_person" if self.own.role == "hunter" else "free"
        return "painting" if self._wants_to_paint and self.own.role == "hider" else "moving"

    @property
    def blind(self) -> bool:
        """A hunter sees nothing until all paint has come, or the hiders would pop up one by one."""
        return self.control == "first_person" and not self.company.wardrobe.complete

    @property
    def prompts(self) -> bool:
        return self.control != "painting"

    @property
    def rooted(self) -> bool:
        return self.control in ("painting", "free")

    def arrive(self, view: View) -> None:
        self.spectacle.clear()
        if self._last_seen and (view.scene == self._last_seen[0] or view.tick < self._last_seen[1]):
            self.company.wardrobe.forget()  # a replay has been sought
            self._predicted_for = ()

    def receive(self, view: View) -> None:
        hunt, own = find(view.boards, HuntBoard), find(view.boards, OwnBodyBoard)
        figures = find(view.boards, FigureBoard)
        assert hunt and own and figures
        self._last_seen = view.scene, view.tick
        self._dress(view)
        self._predict(view, own)
        self.hunt, self.own, self._figures = hunt, own, figures.figures
        if own.role != "hider":
            self._paint(False)
        self.company.wardrobe.receive(view)
        if hunt.phase != "seeking":
            self._awaiting_paint = hunt.phase == "hiding" and own.role == "hunter"
        elif self._awaiting_paint and not self.blind:
            self._awaiting_paint = False
            self.playing.send(OpenEyes())
        self.hud.receive(view, hunt, own)
        self.spectacle.receive(view, self.playing.eye)
        self.shell.speakers.play_tune("chameleon_seeking" if hunt.phase == "seeking" else "chameleon_hiding")

    def hear(self, view: View) -> None:
        """The spectacle does, since it knows what the bodies are doing."""

    def handle(self, event: inputs.Input) -> None:
        painting = self.control == "painting"
        match event:
            case inputs.KeyDown(key="ctrl") | inputs.KeyUp(key="ctrl"):
                self._control_key = isinstance(event, inputs.KeyDown)
            case inputs.KeyDown(key="mouse3") | inputs.KeyUp(key="mouse3"):
                self._panning = isinstance(event, inputs.KeyDown)
            case inputs.FocusLost():
                self._panning = self._control_key = False
        match event:
            case inputs.KeyDown(key=key, shift=shift) if self._control_key and painting:
                if tool := WITH_CONTROL.get((self.shell.window.key_cap(key), shift)):
                    self.painting.use(tool)
                else:
                    super().handle(event)
            case inputs.PointerMoved(dx=dx, dy=dy) if not painting:
                self.mouse.turn(dx, dy)
            case inputs.PointerMoved(dx=dx, dy=dy) if self._panning:
                self.camera.slide(-dx / self.shell.kit.size[1], dy / self.shell.kit.size[1])
            case inputs.PointerDown(button="left") if self.control == "first_person" and not self.blind:
                self._fire()
            case inputs.PointerDown() if not painting:
                pass
            case _ if painting and not self.mouse.held and self.painting.handle(event):
                pass
            case _:
                super().handle(event)

    def escape(self) -> None:
        if self.control == "painting":
            self._paint(False)
        else:
            super().escape()

    def do(self, action: str) -> None:
        name = action.removeprefix("chameleon.")
        pose = dict(zip(POSE_KEYS, self.company.numbers.poses, strict=False)).get(action)
        if name == "paint":
            self._paint(self.control == "moving" and self.own.role == "hider")
        elif name == "whistle":
            self.playing.send(Whistle())
        elif pose and self.own.role in ACTIVE:
            self.painting.lift()
            self.playing.send(TakePose(pose))
            if not self.prediction.take_pose(pose):
                self.hud.tell("no_room")
        elif self.control == "painting":
            self.painting.use(name)

    def controls(self) -> Controls:
        return key_list(self.control, self.prediction.body.grip, self.hunt.phase)

    def steer(self) -> Move | None:
        if not self._predicted_for or self.playing.connection.autoplay:
            return None
        if move := super().steer():
            self.prediction.step(move)
        return move

    def look(self, view: View, seconds: float) -> Eye:
        shell, body, me, holds = self.shell, self.prediction.body, view.me.id, self.steering.holds
        terrain, control = terrain_of(shell.kit.content.scenes[view.scene]), self.control
        shell.window.capture_pointer(
            self.mouse.dragging or (control != "painting" and not shell.layers.covered)
        )
        self.turn_by_keys(seconds)
        place = self.prediction.place(self.playing.since_tick / TICK, seconds)
        predicted = {"pose": self.prediction.pose, "grip": body.grip, "motion": self.prediction.motion}
        steered = None if self.playing.connection.autoplay else me  # a replay shows what the host has
        placed = [
            (replace(it, **predicted), place) if it.id == steered else (it, shell.stage.place_of(it.id))
            for it in self._figures
        ]
        self.company.move([(figure, where) for figure, where in placed if where], terrain, seconds)
        if control == "first_person":
            self._eye_height += (eye_of(body)[1] - body.y - self._eye_height) * min(1.0, seconds * 14)
            return self.camera.through(np.add(place[:3], (0, self._eye_height, 0)))
        if control == "free" or me not in self.company.puppets:
            pairs = (("forward", "back"), ("right", "left"), ("jump", "chameleon.sink"))
            ahead, right, up = ((holds(plus) - holds(minus)) * (1 + holds("sprint")) for plus, minus in pairs)
            return self.camera.flying(ahead, right, up, terrain, seconds)
        puppet, coat = self.company.puppets[me], self.company.wardrobe.coats.get(me)
        if self.painting.easel.glass and self.playing.eye:
            return self.playing.eye  # the picture holds still under the brush
        eye = self.camera.around(puppet.middle, terrain, seconds, hanging=body.grip == Grip.CEILING)
        size, pose, skin = shell.kit.size, self.prediction.pose, self.company.skin
        self.painting.sitting = Sitting(eye, size, puppet, pose, int(body.grip), coat, skin) if coat else None
        return eye

    def update(self, seconds: float) -> None:
        self.painting.easel.update(seconds)
        self.hud.update(seconds)
        if self.playing.eye:
            self.spectacle.update(seconds, self.company.puppets, self.playing.eye)

    def draw_world(self, eye: Eye, rings: Sequence[Ring]) -> None:
        assert self.playing.view
        self.company.refresh(self.playing.view.me.id)
        if self.blind:
            self.shell.window.ctx.screen.clear()
            return
        armed = self.control == "first_person"
        bodies = partial(
            self.company.draw,
            me=self.playing.view.me.id,
            show_me=not armed and dist(eye.position, eye.focus) > TOO_CLOSE,
            over=self.hunt.phase == "resolving",
            painting=self.control == "painting",
            preview=self.painting.preview() if self.control == "painting" and not self.mouse.held else None,
        )
        props = list(self.spectacle.props(eye if armed else None))
        self.shell.stage.draw(eye, self.shell.kit.size, rings, props, bodies, actors=False)

    def draw_hud(self, eye: Eye) -> bytes:
        assert self.playing.view
        if self.shell.layers.covered and self.hunt.phase == "lobby":
            return b""
        shapes = self.hud.draw(
            self.playing.view, self.hunt, self.own, self.prediction.pose, self.controls(), self.blind
        )
        if self.hunt.phase in ("lobby", "resolving") or self.control == "free":
            shapes = self._draw_names(self.playing.view, eye) + shapes
        if self.control != "painting":
            return shapes
        shapes += self.painting.draw_palette()
        return shapes if self.mouse.held else shapes + self.painting.draw_pointer()

    def _draw_names(self, view: View, eye: Eye) -> bytes:
        """Who is who, and after a match where they were hiding."""
        others = {player: it for player, it in self.company.puppets.items() if player != view.me.id}
        lifts = {player: float(it.shape.bounds[1, 1]) + NAME_GAP for player, it in others.items()}
        self._names.show_names(filter(None, map(view.actors.get, others)), lifts)
        return self._names.draw(eye, lambda player: others[player].place, None)

    def _dress(self, view: View) -> None:
        numbers = numbers_of(self.shell.kit.content)
        if self._dressed_for is not numbers and self._dressed_for != numbers:
            self.company = Company(self.shell, self.playing.send)
            self.painting = Painting(self.palette, self.company, view.me.id, self.steering.holds)
        self._dressed_for = numbers

    def _predict(self, view: View, own: OwnBodyBoard) -> None:
        content, before = self.shell.kit.content, self._predicted_for
        self._predicted_for = (own.placements, own.role, view.scene, id(content))
        if before == self._predicted_for:
            self.prediction.correct(own, view.acknowledged)
            return
        self.prediction = Prediction(Footwork(content, view.scene, own.role), own)
        if before[:1] != (own.placements,):
            body = self.prediction.body
            self._paint(False)
            converted = before[1:2] == ("revealed",) and own.role == "hunter"
            self.camera.cut_to(
                self.camera.yaw if converted else body.yaw, 0.0 if own.role == "hunter" else 0.3
            )
            self.camera.through(np.array(eye_of(body)))
            self._eye_height = eye_of(body)[1] - body.y

    def _paint(self, wanted: bool) -> None:
        if wanted != self._wants_to_paint:
            self._wants_to_paint, self.camera.pan = wanted, np.zeros(3) if wanted else np.array(OVERHEAD)
            self.camera.distance, self._other_distance = self._other_distance, self.camera.distance
            self.painting.lift()

    def _fire(self) -> None:
        view = self.playing.view
        if view and self.hunt.phase == "seeking" and view.time >= max(self.own.may_fire, self._may_fire):
            self._may_fire = view.time + self.company.numbers.shots.cooldown  # until the host has answered
            self.playing.send(FireShot(self.camera.yaw, self.camera.pitch, self.shell.stage.time - view.lag))
            self.spectacle.recoil()
