"""The order of a frame, and the way from the title into the game and back."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from PIL.Image import Image

from mmo.client import inputs
from mmo.client.add_ons import AddOn
from mmo.client.connection import Connection
from mmo.client.menus.title import Backdrop, Title
from mmo.client.playing import Playing
from mmo.client.render.quality import Quality
from mmo.client.shell import Shell
from mmo.client.ui.icons import paint_icon
from mmo.client.ui.painter import Painter
from mmo.client.window import Window
from mmo.content import Content
from mmo.protocol.clock import TICK

_STALL = 0.25  # seconds; the game waits out a longer frame instead of catching up


class App:
    def __init__(
        self,
        window: Window,
        content: Content,
        connect: Callable[[], Connection],
        quality: Quality | None = None,
        add_ons: Sequence[AddOn] = (),
    ) -> None:
        self.shell = Shell(window, content, quality, add_ons)
        self.content = content  # that of the title and of the next solo game
        self._connect, self._add_ons = connect, add_ons
        self._banners = [banner for add_on in add_ons if (banner := add_on.banner(self))]
        self._painter = Painter(window.ctx)
        if emblem := content.icons.get("emblem"):
            window.set_icon(paint_icon(emblem, 64))

    def show_title(self) -> None:
        self.shell.layers.clear()
        self.shell.set_content(self.content)  # a server or a replay may have brought its own
        self.shell.layers.push(Backdrop(self.shell))
        entries = [entry for add_on in self._add_ons for entry in add_on.title_entries(self)]
        self.shell.layers.push(Title(self.shell, self.play, entries))

    def play(self, connection: Connection | None = None) -> Playing:
        self.shell.layers.clear()
        playing = Playing(self.shell, connection or self._connect(), self.show_title, self._add_ons)
        for layer in (playing, *playing.overlays):
            self.shell.layers.push(layer)
        return playing

    def run(self, seconds: float | None = None) -> None:
        """Until the window is closed, or for `seconds` after the first frame."""
        window = self.shell.window
        self.frame(0)
        began = last = time.perf_counter()
        while not window.closing and (seconds is None or last - began < seconds):
            limit = self.shell.settings.frame_limit
            period = TICK if window.hidden else 1 / limit if limit else 0
            time.sleep(max(0, last + period - time.perf_counter()))
            now = time.perf_counter()
            self.frame(now - last)
            last = now

    def frame(self, seconds: float) -> None:
        self.update(TICK if seconds > _STALL else seconds)
        if not self.shell.window.hidden:
            self._draw()
            self.shell.window.flip()

    def update(self, seconds: float) -> None:
        shell = self.shell
        for event in shell.window.poll():
            if event in (inputs.KeyDown("f11"), inputs.KeyDown("enter", alt=True)):
                shell.change(fullscreen=not shell.settings.fullscreen)
                shell.save_settings()
            elif not shell.toasts.handle(event):
                with self._bailing_out():
                    shell.layers.handle(event)
        for banner in self._banners:
            banner.update(seconds)
        with self._bailing_out():
            shell.layers.update(seconds)
        shell.toasts.update(seconds)

    def photograph(self) -> Image:
        self._draw()
        return self.shell.window.photograph()

    def close(self) -> None:
        for banner in self._banners:
            banner.close()
        self.shell.close()

    def _draw(self) -> None:
        shell, kit = self.shell, self.shell.kit
        kit.fit(kit.content, shell.settings.language, shell.window.size, shell.settings.interface_scale)
        shapes = b""
        with self._bailing_out():
            shapes = shell.layers.draw()
        shapes += b"".join(it.draw() for it in (*self._banners, shell.toasts))
        shell.window.ctx.screen.use()
        self._painter.draw(shapes, kit.atlas, kit.size)

    @contextmanager
    def _bailing_out(self) -> Iterator[None]:
        try:
            yield
        except Exception:
            if not any(layer.bail_out() for layer in self.shell.layers.stack[:]):
                raise
            logging.getLogger(__name__).exception("A frame has failed, and the game has left its server.")
