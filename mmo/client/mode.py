"""The controls, the camera and the HUD of one kind of zone."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from mmo.client import inputs
from mmo.client.add_ons import Follower
from mmo.client.camera import Camera, Ray
from mmo.client.hud.hints import WALKING, Controls
from mmo.client.mouse_look import MouseLook
from mmo.client.render.eye import Eye
from mmo.client.render.stage import Ring
from mmo.client.ui.sheet import Sheet
from mmo.physics.terrain import terrain_of
from mmo.protocol.events import Respawned
from mmo.protocol.intentions import Move
from mmo.protocol.view import View

if TYPE_CHECKING:
    from mmo.client.playing import Playing

_KEY_TURN = 2.6  # radians a second


class Mode(Follower):
    """As it stands it walks and looks around, with no HUD. A game overrides what it does differently."""

    keys: Mapping[str, str] = {}  # default chords of the actions that only this mode knows

    def __init__(self, playing: "Playing", camera: Camera | None = None) -> None:
        self.playing, self.shell, self.steering = playing, playing.shell, playing.steering
        self.camera = camera or Camera()
        self.sheet: Sheet | None = None  # a HUD with buttons, which gets input first
        self.mouse = MouseLook(self.shell, self.camera, self.click)

    @property
    def prompts(self) -> bool:
        """Whether offers for the interact key are shown now."""
        return True

    @property
    def rooted(self) -> bool:
        """Whether the body stands still now, since the walking keys do something else."""
        return False

    def arrive(self, view: View) -> None:
        """Before the first view of each zone or scene."""
        self.camera.cut_to(view.me.yaw)

    def receive(self, view: View) -> None:
        if any(isinstance(event, Respawned) and event.target == view.me.id for event in view.events):
            self.camera.cut_to(view.me.yaw)

    def handle(self, event: inputs.Input) -> None:
        if self.sheet and not self.mouse.held and self.sheet.handle(event):
            return
        match event:
            case inputs.KeyDown(key="escape"):
                self.escape()
            case inputs.KeyDown(key=key) if action := self.shell.bindings.action(event, self.keys):
                self.steering.press(key, action)
                self.playing.do(action)
            case inputs.KeyUp(key=key):
                self.steering.release(key)
            case inputs.FocusLost():
                self.steering.release_all()
        self.mouse.handle(event)

    def click(self, x: float, y: float) -> None:
        """A click into the world."""

    def escape(self) -> None:
        self.playing.pause()

    def controls(self) -> Controls:
        named = {action: [action] for action in self.keys if "." in action}
        return {**WALKING, "hints.zoom": "hints.wheel", **named}

    def steer(self) -> Move | None:
        """The movement to send in this tick."""
        move = self.steering.next_frame(self.camera.yaw)
        return Move(0, 0, move.yaw, frame=move.frame) if self.rooted else move

    def followed(self, view: View) -> int:
        """The actor that the camera orbits."""
        return view.me.id

    def look(self, view: View, seconds: float) -> Eye:
        """Once a frame. `seconds` are real time, which goes on while the game stands still."""
        self.turn_by_keys(seconds)
        x, y, z, _ = self.shell.stage.place_of(self.followed(view)) or (view.me.x, view.me.y, view.me.z, 0)
        return self.camera.look((x, y, z), self.ray(view), seconds)

    def ray(self, view: View) -> Ray:
        """What the camera stays in front of."""
        return terrain_of(self.shell.kit.content.scenes[view.scene]).ray

    def turn_by_keys(self, seconds: float) -> None:
        self.camera.orbit(self.steering.turning * _KEY_TURN * seconds, 0)

    def hear(self, view: View) -> None:
        self.shell.speakers.hear(view, self.camera.yaw)

    def update(self, seconds: float) -> None:
        """Once a frame, with the game time that has passed."""

    def draw_world(self, eye: Eye, rings: Sequence[Ring]) -> None:
        self.shell.stage.draw(eye, self.shell.kit.size, rings)

    def draw_hud(self, eye: Eye) -> bytes:
        return b""

    def leave(self) -> None:
        """Another mode takes over, or play ends."""
        self.handle(inputs.FocusLost())
