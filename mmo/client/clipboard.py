"""The clipboard. On X11 it is a conversation between two programs, which pyglet leaves unfinished."""

import sys
import time
from ctypes import byref, string_at
from typing import Any

PATIENCE = 1.0  # seconds for the program that holds the text


class Clipboard:
    def __init__(self, native: Any) -> None:
        self._native = native

    def copy(self, text: str) -> None:
        self._native.set_clipboard_text(text)

    def paste(self) -> str:
        return str(self._native.get_clipboard_text())

    def serve(self) -> None:
        """Once a frame."""


class _X11Clipboard(Clipboard):
    """pyglet answers other programs only inside its own event loop, and waits for theirs without end."""

    def __init__(self, native: Any) -> None:
        from pyglet.libs.x11 import xlib

        super().__init__(native)
        self._xlib: Any = xlib

    def copy(self, text: str) -> None:
        super().copy(_MeasuredInBytes(text))

    def paste(self) -> str:
        self.serve()
        native, xlib = self._native, self._xlib
        if native._clipboard_str is not None:
            return super().paste()
        clipboard, utf8 = native._clipboard_atom, native._utf8_atom
        xlib.XConvertSelection(
            native._x_display, clipboard, utf8, clipboard, native._window, xlib.CurrentTime
        )
        end = time.monotonic() + PATIENCE
        while not (answer := self._next(xlib.SelectionNotify)) and time.monotonic() < end:
            time.sleep(0.002)
        if not (answer and answer.xselection.property):
            return ""
        data, size, _ = native.get_single_property(native._window, clipboard, utf8)
        text = string_at(data, size).decode(errors="replace")
        xlib.XFree(data)
        return text

    def serve(self) -> None:
        for kind in (self._xlib.SelectionRequest, self._xlib.SelectionClear, self._xlib.SelectionNotify):
            while event := self._next(kind):
                self._native.dispatch_platform_event(event)

    def _next(self, kind: int) -> Any:
        native, event = self._native, self._xlib.XEvent()
        return (
            self._xlib.XCheckTypedWindowEvent(native._x_display, native._window, kind, byref(event)) and event
        )


class _MeasuredInBytes(str):
    """pyglet hands over as many bytes as `len` says."""

    def __len__(self) -> int:
        return len(self.encode())


def clipboard_of(native: Any) -> Clipboard:
    return Clipboard(native) if sys.platform in ("win32", "darwin") else _X11Clipboard(native)
