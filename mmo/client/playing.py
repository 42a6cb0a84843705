"""The game itself: input becomes intentions, and views become picture, HUD and sound."""

import math
from collections.abc import Callable

from mmo.client import inputs
from mmo.client.camera import Camera, ease, toward
from mmo.client.connection import Connection
from mmo.client.hud.hints import Hints
from mmo.client.hud.hud import Hud
from mmo.client.layers import Layer
from mmo.client.menus.pause import Pause
from mmo.client.menus.summary import Summary
from mmo.client.menus.tavern import Tavern
from mmo.client.mouse_look import MouseLook
from mmo.client.render.eye import Eye
from mmo.client.shell import Shell
from mmo.client.steering import Steering
from mmo.client.ui.controls import Action
from mmo.physics.terrain import terrain_of
from mmo.protocol.clock import TICK
from mmo.protocol.events import Cleared, Notice, Respawned
from mmo.protocol.intentions import KEY_SLOTS, Intention, NextTarget, Select, SwitchRole, Use
from mmo.protocol.view import View

_KEY_TURN = 2.6  # radians a second
_OVER_THE_SHOULDER = 0.45  # radians, so that in autoplay the player does not hide the target


class Playing(Layer):
    def __init__(self, shell: Shell, connection: Connection, leave: Callable[[], None]) -> None:
        self.connection = connection
        self.view: View | None = None
        self.camera = Camera()
        self.eye: Eye | None = None
        self.hud = Hud(shell.kit, self._act, shell.speakers.play)
        self._shell, self._leave = shell, leave
        self._hints = Hints(shell)
        self._steering = Steering()
        self._mouse = MouseLook(shell, self.camera, self._click)
        self._zone: int | None = None
        self._cleared: Cleared | None = None
        self._owed = TICK  # game time that is due but not yet ticked

    def send(self, intention: Intention) -> None:
        if not self.connection.autoplay:
            self.connection.send(intention)

    def handle(self, event: inputs.Input) -> bool:
        if not self._mouse.held and self.hud.sheet.handle(event):
            return True
        match event:
            case inputs.KeyDown(key="escape"):
                self._escape()
            case inputs.KeyDown(key=key) if action := self._shell.bindings.action(event):
                self._steering.press(key, action)
                self._do(action)
            case inputs.KeyUp(key=key):
                self._steering.release(key)
            case inputs.FocusLost():
                self._steering.release_all()
        self._mouse.handle(event)
        if self._mouse.dragging:
            self._hints.learn("look")
        return True

    def update(self, seconds: float) -> None:
        shell = self._shell
        if self.connection.pausable and (shell.layers.paused or shell.window.hidden):
            seconds = 0
        self.camera.orbit(self._steering.turning * _KEY_TURN * seconds, 0)
        self._owed += seconds
        while self._owed >= TICK:
            self._owed -= TICK
            self.tick()
        if not (view := self.view):
            return
        shell.stage.advance(view.time - TICK + self._owed)
        if self.connection.autoplay and not self._mouse.held:
            self._follow_action(view, seconds)
        me = view.me
        x, y, z, _ = shell.stage.place_of(me.id) or (me.x, me.y, me.z, 0)
        self.eye = self.camera.look((x, y, z), terrain_of(shell.kit.content.scenes[view.scene]).ray, seconds)
        self.hud.update(seconds)

    def tick(self) -> None:
        self.send(self._steering.next_frame(self.camera.yaw))
        views = self.connection.tick()
        self._shell.set_content(self.connection.content)
        for view in views:
            self._receive(view)

    def draw(self) -> bytes:
        shell = self._shell
        if not self.eye:
            shell.window.ctx.screen.clear()
            return b""
        shell.stage.draw(self.eye, shell.kit.size)
        if shell.layers.paused:
            return b""
        hints = b"" if self.connection.autoplay or shell.layers.covered else self._hints.draw()
        return hints + self.hud.draw(self.eye, shell.stage.place_of, shell.bindings)

    def close(self) -> None:
        self._mouse.handle(inputs.FocusLost())
        self.connection.close()

    def _receive(self, view: View) -> None:
        shell, me = self._shell, view.me
        arrived = view.zone != self._zone
        self.view, self._zone = view, view.zone
        if arrived and self._cleared:
            shell.layers.push(Summary(shell, self._cleared, closes_itself=self.connection.autoplay))
            self._cleared = None
        for event in view.events:
            if isinstance(event, Notice):
                shell.toasts.notify(event.key, event.detail)
            elif isinstance(event, Cleared):
                self._cleared = event
            elif isinstance(event, Respawned) and event.target == me.id:
                arrived = True
        if arrived:
            self.camera.cut_to(me.yaw)
        shell.stage.receive(view)
        self.hud.receive(view)
        shell.speakers.hear(view, self.camera.yaw)

    def _do(self, action: str) -> None:
        """A bound action, from its key or from a click on the HUD."""
        if not (view := self.view):
            return
        self._hints.learn(action)
        roles = {f"role_{number}": role for number, role in enumerate(self._shell.kit.content.role_order, 1)}
        if action in KEY_SLOTS:
            self.send(Use(action))
        elif action in roles:
            self.send(SwitchRole(roles[action]))
        elif action == "next_target":
            self.send(NextTarget())
        elif action == "next_ally":
            allies = [*(member.id for member in view.party if member.id in view.actors), view.me.id]
            after = allies.index(view.me.target) + 1 if view.me.target in allies else 0
            self.send(Select(allies[after % len(allies)]))
        elif action == "tavern" and view.sheltered:
            self._shell.layers.push(Tavern(self._shell, lambda: self.view, self.send))
        elif action == "tavern":
            self.hud.refuse("not_in_tavern")

    def _act(self, action: Action) -> None:
        if action.name == "select":
            self.send(Select(action.item))
        elif action.name == "menu":
            self._shell.layers.push(Pause(self._shell, self._leave))
        else:
            self._do(action.item if action.name == "do" else action.name)

    def _escape(self) -> None:
        if self.view and self.view.me.target and not self.view.me.fighting and not self.connection.autoplay:
            self.send(Select(0))
        else:
            self._shell.layers.push(Pause(self._shell, self._leave))

    def _click(self, x: float, y: float) -> None:
        size = self._shell.kit.size
        picked = self._shell.stage.pick(self.eye, size, x, size[1] - y) if self.eye else 0
        if picked:
            self._hints.learn("next_target")
        if picked or (self.view and not self.view.me.fighting):  # a miss in a fight keeps the target
            self.send(Select(picked))

    def _follow_action(self, view: View, seconds: float) -> None:
        me, goal = view.me, view.me.yaw
        if me.fighting and (target := view.actors.get(me.target)) and target.id != me.id:
            goal = math.atan2(target.x - me.x, target.z - me.z) + _OVER_THE_SHOULDER
        self.camera.orbit(-toward(self.camera.yaw, goal) * ease(seconds, 1.6), 0)
