"""The real window in this process, worked with real keys and the real mouse.

Frames are stepped by hand, so a test takes the same course on a slow machine.
"""

import subprocess
from contextlib import ExitStack
from unittest.mock import patch

import numpy as np
from pyglet.libs.x11 import xlib

from mmo.client.app import App
from mmo.client.playing import Playing
from mmo.client.ui.sheet import Sheet
from mmo.client.window import Window
from mmo.content import load
from mmo.protocol.clock import TICK
from mmo.solo import SoloConnection


class Desk(ExitStack):
    """It starts at the title. `connect` is what Play leads to: by default a saved solo game."""

    def __init__(self, content=None, connect=None, add_ons=(), size=(640, 360)):
        super().__init__()
        content = content or load()
        self.window = Window(size)
        self.id = self.window._native._window
        connect = connect or (lambda: SoloConnection(content, seed=1, saved=True))
        self.app = App(self.window, content, connect, "low", add_ons)
        self.shell = self.app.shell
        self.callback(self.app.close)
        self.app.show_title()
        subprocess.run(["xdotool", "windowmove", str(self.id), "0", "0"], check=True)
        self.focus()

    @property
    def playing(self):
        return next(layer for layer in self.shell.layers.stack if isinstance(layer, Playing))

    @property
    def view(self):
        return self.playing.view

    def frame(self, seconds=TICK):
        """One frame, after all input so far has reached the window."""
        xlib.XSync(self.window._native._x_display, False)
        self._sheets, draw = [], Sheet.draw

        def noting(sheet, values):
            self._sheets.append(sheet)
            return draw(sheet, values)

        self.window._native.switch_to()
        with patch.object(Sheet, "draw", noting):
            self.app.frame(seconds)

    def wait(self, seconds):
        """Lets game time pass, and draws only its end."""
        for _ in range(round(seconds / TICK) - 1):
            self.app.update(TICK)
        self.frame()

    def until(self, condition, seconds=10):
        for _ in range(round(seconds / TICK)):
            if condition():
                self.frame(0)
                return
            self.app.update(TICK)
        raise AssertionError(f"not within {seconds} s of game time; the screen says {self.texts()}")

    def stage(self, command):
        """Submits a command to a solo game's host, and shows what came of it."""
        actor = self.playing.connection.host.submit(command)
        self.wait(3 * TICK)
        return actor

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], check=True, timeout=60)
        self.frame()

    def focus(self):
        self.xdotool("windowfocus", "--sync", self.id)

    def unfocus(self):
        xlib.XSetInputFocus(self.window._native._x_display, 0, 0, xlib.CurrentTime)  # to no window
        self.frame()

    def resize(self, width, height):
        self.xdotool("windowsize", "--sync", self.id, width, height)
        self.frame(0)

    def press(self, *keys):
        for key in keys:
            self.xdotool("key", key)

    def hold(self, key, seconds):
        self.xdotool("keydown", key)
        self.wait(seconds)
        self.xdotool("keyup", key)

    def type(self, text):
        self.xdotool("type", "--", text)

    def point(self, x, y):
        self.xdotool("mousemove", "--window", self.id, round(x), round(y))

    def pointer(self):
        x, y, *_ = subprocess.check_output(["xdotool", "getmouselocation"], text=True).split()
        return int(x[2:]), int(y[2:])

    def click(self, x, y):
        self.xdotool("mousemove", "--window", self.id, round(x), round(y), "click", "--delay", 0, 1)

    def click_on(self, text):
        self.click(*self.spot_of(text))

    def widgets(self):
        """Those of the last frame, bottom to top."""
        return [widget for sheet in self._sheets for widget in sheet.widgets()]

    def texts(self):
        return [widget.face.text for widget in self.widgets() if widget.face.text]

    def pixel_of(self, actor_id):
        actor, size = self.view.actors[actor_id], self.window.size
        middle = np.array([(actor.x, actor.y + actor.height / 2, actor.z)], np.float32)
        [(x, y, _)] = self.playing.eye.project(middle, size)
        return x, size[1] - y

    def spot_of(self, text):
        """The middle of the topmost widget that says this, or has this name in its scene."""
        found = [widget for widget in self.widgets() if text in (widget.face.text, widget.name)]
        assert found, f"no {text!r} among {self.texts()}"
        x, y, width, height = found[-1].rect
        return x + width / 2, y + height / 2
