"""The main game's mode: targets, abilities, roles and their HUD."""

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING

from mmo.client import inputs
from mmo.client.add_ons import Offer
from mmo.client.bindings import ADVENTURE, role_actions
from mmo.client.camera import ease, toward
from mmo.client.hud.hints import FIGHTING, Controls, Hints
from mmo.client.hud.hud import Hud
from mmo.client.menus.summary import Summary
from mmo.client.menus.tavern import Tavern
from mmo.client.mode import Mode
from mmo.client.render.eye import Eye
from mmo.client.ui.controls import Action
from mmo.protocol.events import Cleared
from mmo.protocol.intentions import KEY_SLOTS, NextTarget, Select, SwitchRole, Use
from mmo.protocol.view import View

if TYPE_CHECKING:
    from mmo.client.playing import Playing

_OVER_THE_SHOULDER = 0.45  # radians, so that in autoplay the player does not hide the target


class Adventure(Mode):
    keys = ADVENTURE

    def __init__(self, playing: "Playing") -> None:
        super().__init__(playing)
        self.hud = Hud(self.shell.kit, self._act, self.shell.speakers.play)
        self.sheet = self.hud.sheet
        self._hints = Hints(self.shell)
        self._cleared: Cleared | None = None

    def arrive(self, view: View) -> None:
        super().arrive(view)
        if self._cleared:
            unattended = self.playing.connection.autoplay
            self.shell.layers.push(
                Summary(self.shell, self._cleared, self.playing.send, closes_itself=unattended)
            )
            self._cleared = None

    def receive(self, view: View) -> None:
        super().receive(view)
        self._cleared = next((event for event in view.events if isinstance(event, Cleared)), self._cleared)
        self.hud.receive(view)

    def handle(self, event: inputs.Input) -> None:
        super().handle(event)
        if self.mouse.dragging:
            self._hints.learn("hints.drag")

    def do(self, action: str) -> None:
        send, view = self.playing.send, self.playing.view
        self._hints.learn(action)
        roles = role_actions(self.shell.kit.content)
        if action in KEY_SLOTS:
            self.hud.sheet.drop_tooltip()  # it would cover the fight, and the reason for a refusal
            send(Use(action))
        elif action in roles:
            send(SwitchRole(roles[action]))
        elif action == "next_target":
            send(NextTarget())
        elif action == "next_ally" and view:
            allies = [*(member.id for member in view.party if member.id in view.actors), view.me.id]
            after = allies.index(view.me.target) + 1 if view.me.target in allies else 0
            send(Select(allies[after % len(allies)]))

    def click(self, x: float, y: float) -> None:
        size, eye, view = self.shell.kit.size, self.playing.eye, self.playing.view
        picked = self.shell.stage.pick(eye, size, x, size[1] - y) if eye else 0
        if picked:
            self._hints.learn("next_target")
        if picked or (view and not _in_earnest(view)):  # a miss in a fight keeps the target
            self.playing.send(Select(picked))

    def escape(self) -> None:
        view = self.playing.view
        if view and view.me.target and not _in_earnest(view) and not self.playing.connection.autoplay:
            self.playing.send(Select(0))
        else:
            super().escape()

    def controls(self) -> Controls:
        return {
            **super().controls(),
            **FIGHTING,
            "actions.next_ally": ["next_ally"],
            "hints.roles": list(role_actions(self.shell.kit.content))[:4],
            "hints.turn": ["turn_left", "turn_right"],
            "actions.interact": ["interact"],
        }

    def cost_of_leaving(self) -> str:
        view = self.playing.view
        return "hud.leaving_dungeon" if self.playing.connection.pausable and view and view.tier else ""

    def offers(self, view: View) -> Iterable[Offer]:
        if view.sheltered:
            yield Offer(self.shell.kit.say("hud.tavern_board"), self._open_board)

    def look(self, view: View, seconds: float) -> Eye:
        if self.playing.connection.autoplay and not self.mouse.held:
            me, goal = view.me, view.me.yaw
            if me.fighting and (target := view.actors.get(me.target)) and target.id != me.id:
                goal = math.atan2(target.x - me.x, target.z - me.z) + _OVER_THE_SHOULDER
            self.camera.orbit(-toward(self.camera.yaw, goal) * ease(seconds, 1.6), 0)
        return super().look(view, seconds)

    def update(self, seconds: float) -> None:
        self.hud.update(seconds)

    def draw_hud(self, eye: Eye) -> bytes:
        shell = self.shell
        hints = b"" if self.playing.connection.autoplay or shell.layers.covered else self._hints.draw()
        brief = any(overlay.inspecting for overlay in self.playing.overlays)
        return hints + self.hud.draw(eye, shell.stage.place_of, shell.bindings, brief)

    def _act(self, action: Action) -> None:
        if action.name == "select":
            self.playing.send(Select(action.item))
        elif action.name == "menu":
            self.playing.pause()
        else:
            self.playing.do(action.item if action.name == "do" else action.name)

    def _open_board(self) -> None:
        self.shell.layers.push(Tavern(self.shell, lambda: self.playing.view, self.playing.send))


def _in_earnest(view: View) -> bool:
    """Auto-attacks on a dummy keep up a fight that only letting go of it can end."""
    target = view.actors.get(view.me.target)
    return view.me.fighting and not (target and target.kind == "dummy")
