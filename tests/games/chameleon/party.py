"""Real windows in one Chameleon room on a real server, stepped together."""

from math import remainder, tau

import numpy as np

from mmo.games.chameleon.client import Chameleon
from mmo.games.chameleon.footwork import eye_of
from mmo.games.chameleon.messages import HuntBoard
from mmo.protocol.boards import find
from mmo.protocol.clock import TICK, ticks
from mmo.protocol.commands import Place
from mmo.protocol.rooms import ChooseOption, JoinRoom, OpenRoom, RoomBoard, SetReady, StartRoom
from tests.games.chameleon.hunts import aim


class Party:
    """The windows lie on top of each other, and `front` has the keys and the mouse."""

    def __init__(self, rig, open_desk, names, size=(640, 360), invite=None, add_ons=None):
        self.rig, self.desks = rig, []
        for name in names:
            connection = rig.connect(name, invite)
            desk = open_desk(content=rig.content, add_ons=add_ons or [Chameleon()], size=size)
            if self.desks:
                self.turn_to(desk)
            self.front = desk
            self.front.app.play(connection)
            self.desks.append(self.front)
            self.until(lambda: self.front.view)
            room = find(self.desks[0].view.boards, RoomBoard)
            self.front.playing.send(JoinRoom(room.code) if room else OpenRoom("chameleon"))
            self.until(lambda: find(self.front.view.boards, HuntBoard))

    def step(self):
        for desk in self.desks:
            desk.window._native.switch_to()
            desk.app.update(TICK)
        self.rig.step()
        self.front.window._native.switch_to()

    def wait(self, seconds):
        for _ in range(ticks(seconds)):
            self.step()

    def until(self, condition, seconds=30):
        for _ in range(ticks(seconds)):
            if condition():
                return
            self.step()
        raise AssertionError(f"not within {seconds} s of game time")

    def turn_to(self, desk):
        self.front.xdotool("windowraise", desk.id, "windowfocus", "--sync", desk.id)
        self.front.frame(0)  # it must have let go of the pointer before the other reaches for it
        self.front = desk
        desk.frame(0)
        return desk

    def start(self, **options):
        """Returns the hunter's desk, and then the hiders'."""
        owner = self.desks[0]
        for desk in self.desks:
            desk.playing.send(SetReady(True))
        self.until(lambda: all(it.ready for it in find(owner.view.boards, RoomBoard).members))
        for option, choice in options.items():
            owner.playing.send(ChooseOption(option, choice))
        owner.playing.send(StartRoom())
        self.until_phase("hiding")
        return sorted(self.desks, key=lambda desk: desk.playing.mode.own.role != "hunter")

    def until_phase(self, phase, seconds=30):
        self.until(lambda: all(desk.playing.mode.hunt.phase == phase for desk in self.desks), seconds)

    def place(self, desk, at, yaw):
        placements = desk.playing.mode.own.placements
        self.rig.host.submit(Place(desk.view.me.id, at))
        self.until(lambda: desk.playing.mode.own.placements > placements)
        desk.playing.mode.camera.cut_to(yaw, desk.playing.mode.camera.pitch)

    def hold(self, key, seconds):
        self.front.xdotool("keydown", key)
        self.wait(seconds)
        self.front.xdotool("keyup", key)

    def drag(self, *points, button=1):
        self.front.point(*points[0])
        self.front.xdotool("mousedown", button)
        for point in points[1:]:
            self.front.point(*point)
            self.step()
        self.front.xdotool("mouseup", button)
        self.step()

    def pick(self, x, y):
        self.front.xdotool("keydown", "q")
        self.front.click(x, y)
        self.front.xdotool("keyup", "q")

    def aim_at(self, point):
        """With the real mouse, in steps that stay inside the window."""
        mode = self.front.playing.mode
        yaw, pitch = aim(eye_of(mode.prediction.body), point)
        for _ in range(40):
            gap = np.array([-remainder(yaw - mode.camera.yaw, tau), pitch - mode.camera.pitch])
            if not (pixels := np.clip(np.round(gap / 0.004), -150, 150).astype(int)).any():
                return
            self.front.xdotool("mousemove_relative", "--", *pixels)
        raise AssertionError("the mouse does not turn the hunter")

    def photograph(self, desk):
        desk.window._native.switch_to()
        picture = desk.app.photograph()
        self.front.window._native.switch_to()
        return picture
