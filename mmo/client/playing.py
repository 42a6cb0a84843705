"""The game itself: it ticks the connection, and hands each view to the picture, the sound and the mode."""

from collections.abc import Callable, Sequence

from mmo.client import inputs
from mmo.client.add_ons import AddOn
from mmo.client.adventure import Adventure
from mmo.client.connection import Connection
from mmo.client.hud.prompt import Prompt
from mmo.client.layers import Layer
from mmo.client.menus.pause import Pause
from mmo.client.mode import Mode
from mmo.client.render.eye import Eye
from mmo.client.shell import Shell
from mmo.client.steering import Steering
from mmo.protocol.clock import TICK
from mmo.protocol.events import Notice
from mmo.protocol.intentions import Message
from mmo.protocol.view import View


class Playing(Layer):
    def __init__(
        self, shell: Shell, connection: Connection, leave: Callable[[], None], add_ons: Sequence[AddOn] = ()
    ) -> None:
        self.shell, self.connection, self.leave = shell, connection, leave
        self.view: View | None = None
        self.eye: Eye | None = None
        self.speed = 1.0  # of game time; at 0 only `tick` moves it on
        self.steering = Steering()  # for all modes, so that its frames are numbered on
        self.adventure = Adventure(self)
        self.mode: Mode = self.adventure
        self.prompt = Prompt(shell)
        self._whereabouts: tuple[int, str] | None = None
        self.since_tick = TICK  # game time that is due but not yet ticked
        self.overlays = [overlay for add_on in add_ons if (overlay := add_on.overlay(self))]

    def send(self, intention: Message) -> None:
        if intention.inquiry or not self.connection.autoplay:
            self.connection.send(intention)

    def do(self, action: str) -> None:
        """A bound action, from its key or from a click on the HUD."""
        if action == "interact":
            self.prompt.accept()
        for part in (self.mode, *self.overlays):
            part.do(action)

    def pause(self) -> None:
        self.shell.layers.push(Pause(self))

    def handle(self, event: inputs.Input) -> bool:
        if self.mode.mouse.held or not self.prompt.sheet.handle(event):
            self.mode.handle(event)
        return True

    def update(self, seconds: float) -> None:
        shell = self.shell
        if self.connection.pausable and (shell.layers.paused or shell.window.hidden):
            seconds = 0
        self.since_tick += seconds * self.speed
        while self.since_tick >= TICK and self in shell.layers.stack:  # a view may end play
            self.since_tick -= TICK
            self.tick()
        if self in shell.layers.stack and (view := self.view):
            moments = filter(None, (overlay.moment(self.since_tick) for overlay in self.overlays))
            shell.stage.advance(*next(moments, (view.time - TICK + self.since_tick, None)))
            self.eye = self.mode.look(view, seconds)
            self.mode.update(seconds * self.speed)

    def tick(self) -> None:
        if movement := self.mode.steer():
            self.send(movement)
        views = self.connection.tick()
        self.shell.set_content(self.connection.content)
        for view in views:
            self.receive(view)

    def show(self, view: View | None, cut: bool = False) -> None:
        """A view from between two ticks. After a `cut`, nothing of the last picture lingers."""
        renumbered = self.shell.kit.content.scene_ids != self.connection.content.scene_ids
        self.shell.set_content(self.connection.content)
        if view:
            if cut:
                self._whereabouts = None
            if cut or renumbered:
                self.shell.stage.show_scene(view.scene)
            self.receive(view)

    def receive(self, view: View) -> None:
        self.view = view
        if self._whereabouts != (view.zone, view.scene):
            self._arrive(view)
        for event in view.events:
            if isinstance(event, Notice):
                self.shell.toasts.notify(event.key, event.detail)
        self.shell.stage.receive(view)
        self.mode.hear(view)
        parts = (self.mode, *self.overlays)
        for part in parts:
            part.receive(view)
        offers = [offer for part in parts for offer in part.offers(view)] if self.mode.prompts else []
        self.prompt.choose(view.me, offers)

    def draw(self) -> bytes:
        if not self.eye:
            self.shell.window.ctx.screen.clear()
            return b""
        self.mode.draw_world(self.eye, [ring for overlay in self.overlays for ring in overlay.rings()])
        if self.shell.layers.paused:
            return b""
        unasked = self.connection.autoplay or self.shell.layers.covered
        return (b"" if unasked else self.prompt.draw()) + self.mode.draw_hud(self.eye)

    def close(self) -> None:
        self.mode.leave()
        self.connection.close()

    def _arrive(self, view: View) -> None:
        self._whereabouts = (view.zone, view.scene)
        mode = next(filter(None, (overlay.mode(view) for overlay in self.overlays)), self.adventure)
        if mode is not self.mode:
            self.mode.leave()
            self.mode = mode
        mode.arrive(view)
