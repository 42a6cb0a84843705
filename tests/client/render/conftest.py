from dataclasses import replace

import numpy as np
import pytest

from mmo.content import load
from mmo.host.host import Host
from mmo.protocol.clock import ticks
from mmo.protocol.commands import Intend, Join, Spawn

SIZE = (480, 270)


@pytest.fixture(scope="module")
def window(display):
    from mmo.client.window import Window

    opened = Window(SIZE)
    yield opened
    opened.close()


class Studio:
    """A real host, whose first player's views go to a real stage."""

    def __init__(self, window, scene="field", role="damage", at=(0, 0), quality="low", content=None):
        from mmo.client.render.eye import Eye
        from mmo.client.render.stage import Stage

        self.window, self.content = window, content or load()
        self.stage = Stage(window.ctx, self.content, quality)
        self.eye = Eye((8, 5, -3), (0, 1, 3))
        self.start(scene, role, at)

    def start(self, scene="field", role="damage", at=(0, 0)):
        self.host = Host(self.content, 1, scene)
        self.me = self.host.submit(Join("Ada", role, at))

    def look(self, position, focus):
        self.eye = replace(self.eye, position=position, focus=focus)

    def spawn(self, scene, at):
        return self.host.submit(Spawn(scene, at))

    def intend(self, intention):
        self.host.submit(Intend(self.me, intention))

    def run(self, seconds):
        for _ in range(ticks(seconds)):
            self.host.tick()
            self.view = self.host.view(self.me)
            self.stage.receive(self.view)
            self.stage.advance(self.view.time)

    def picture(self, size=SIZE, **more):
        """Rows from the bottom, as the stage counts them."""
        self.stage.draw(self.eye, size, **more)
        assert self.window.ctx.error == "GL_NO_ERROR"
        pixels = np.asarray(self.window.photograph(), int)[::-1][: size[1], : size[0]]
        self.window.flip()
        return pixels

    def pixel_of(self, point, size=SIZE):
        x, y, _ = self.eye.project(np.array([point], np.float32), size)[0]
        return int(x), int(y)

    @staticmethod
    def changed(one, other):
        """Which pixels differ visibly."""
        return np.abs(one - other).max(axis=2) > 24


@pytest.fixture
def studio(window):
    return lambda *arguments, **options: Studio(window, *arguments, **options)
