"""The window, its OpenGL context and its input."""

import sys
from functools import lru_cache, partial
from typing import Any, Literal

import moderngl
import pyglet
from PIL import Image

pyglet.options.shadow_window = False
pyglet.options.debug_gl = False
pyglet.options.dpi_scaling = "scaled"  # the mouse is then in framebuffer pixels on every system

from pyglet.window import key, mouse  # noqa: E402

from mmo.client import inputs  # noqa: E402
from mmo.client.clipboard import clipboard_of  # noqa: E402
from mmo.client.keyboard import key_cap, key_name, report_positions  # noqa: E402

_STEPS: dict[int, inputs.Direction] = {
    key.MOTION_UP: "up",
    key.MOTION_DOWN: "down",
    key.MOTION_LEFT: "left",
    key.MOTION_RIGHT: "right",
    key.MOTION_BEGINNING_OF_LINE: "home",
    key.MOTION_END_OF_LINE: "end",
    key.MOTION_BACKSPACE: "backspace",
    key.MOTION_DELETE: "delete",
}
_LONGEST_TRAIL = 255  # places that the pointer has passed in one frame
_POINTER_BUTTONS: dict[int, Literal["left", "right"]] = {mouse.LEFT: "left", mouse.RIGHT: "right"}
_KEY_BUTTONS = {mouse.MIDDLE: "mouse3", mouse.MOUSE4: "mouse4", mouse.MOUSE5: "mouse5"}


class Window:
    """Where none can be opened it raises `OSError`, with a sentence for the player."""

    def __init__(self, size: tuple[int, int] = (1280, 720), vsync: bool = False) -> None:
        try:
            screen = pyglet.display.get_display().get_default_screen()
        except Exception as error:  # each platform, and each missing library, raises its own kind
            raise OSError("Hearthgate needs a display to open its window, and found none.") from error
        try:
            config = pyglet.gl.Config(  # type: ignore[abstract]
                major_version=3, minor_version=3, forward_compatible=True, double_buffer=True, depth_size=24
            )
            self._native: Any = pyglet.window.Window(
                *size, "Hearthgate", resizable=True, vsync=vsync, screen=screen, config=config
            )
            self.ctx = moderngl.create_context(require=330)
        except Exception as error:
            message = "Hearthgate needs OpenGL 3.3, which this machine's graphics driver does not offer."
            raise OSError(message) from error
        self.ctx.gc_mode = "context_gc"  # `flip` frees what Python has dropped; release nothing by hand
        self.closing = False
        self.hidden = False
        self.key_cap = lru_cache(partial(key_cap, self._native))
        self.clipboard = clipboard_of(self._native)
        self._events: list[inputs.Input] = []
        self._pointer = (0.0, 0.0)
        self._captured_at: tuple[float, float] | None = None
        self._active = True
        self._native.set_minimum_size(480, 270)
        self._native.push_handlers(self)
        report_positions(self._native)

    @property
    def size(self) -> tuple[int, int]:
        width, height = self._native.get_framebuffer_size()
        return max(1, width), max(1, height)

    def poll(self) -> list[inputs.Input]:
        pyglet.clock.tick()
        pyglet.app.platform_event_loop.dispatch_posted_events()  # sound players report through these
        self._native.dispatch_events()
        self.clipboard.serve()
        events, self._events = self._events, []
        if inputs.FocusLost() in events:
            # On X11 pyglet reports it before the keys that preceded it, and would take the next press of
            # a key that is held now for a repeat.
            events.append(inputs.FocusLost())
            getattr(self._native, "pressed_keys", set()).clear()
        return events

    def flip(self) -> None:
        self._native.flip()
        self.ctx.gc()

    def photograph(self) -> Image.Image:
        """What has been drawn since the last flip."""
        pixels = self.ctx.screen.read((0, 0, *self.size))
        _ = self.ctx.error  # reading the screen leaves an error behind that pyglet would raise
        return Image.frombytes("RGB", self.size, pixels).transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def set_icon(self, image: Image.Image) -> None:
        self._native.set_icon(pyglet.image.ImageData(*image.size, "RGBA", image.tobytes(), -4 * image.width))

    def set_mode(self, fullscreen: bool, vsync: bool) -> None:
        if fullscreen != self._native.fullscreen:
            self._native.set_fullscreen(fullscreen)
        if vsync != self._native.vsync:
            self._native.set_vsync(vsync)

    def capture_pointer(self, captured: bool) -> None:
        """Hide the pointer and let it move without end, or put it back where it was."""
        if captured == (self._captured_at is not None):
            return
        self._native.set_exclusive_mouse(captured)
        if self._captured_at:
            scale = self._native.scale if sys.platform == "darwin" else 1  # macOS places it in points
            self._native.set_mouse_position(*(round(pixels / scale) for pixels in self._captured_at))
        self._captured_at = self._pointer if captured else None

    def close(self) -> None:
        self._native.close()

    # pyglet calls the rest.

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        name, alt = key_name(symbol or 0), bool(modifiers & (key.MOD_ALT | key.MOD_OPTION))
        if modifiers & key.MOD_ACCEL and not alt and self.key_cap(name) == "v":
            self._events.append(inputs.Typed(self.clipboard.paste()))
        self._events.append(inputs.KeyDown(name, alt, bool(modifiers & key.MOD_SHIFT)))
        return True  # or Esc would close the window

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self._events.append(inputs.KeyUp(key_name(symbol or 0)))

    def on_text(self, text: str) -> None:
        if text.isprintable():
            self._events.append(inputs.Typed(text))

    def on_text_motion(self, motion: int) -> None:
        if motion in _STEPS:
            self._events.append(inputs.Stepped(_STEPS[motion]))

    on_text_motion_select = on_text_motion

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float, *held: int) -> None:
        if self._captured_at and not self._active:
            return  # the pointer is free until the window is in front again, and must not turn the camera
        self._pointer = (x, y)
        via: tuple[tuple[float, float], ...] = ()
        if self._events and isinstance(last := self._events[-1], inputs.PointerMoved):
            self._events.pop()  # a fast mouse reports a thousand times a second
            dx, dy, via = dx + last.dx, dy - last.dy, (*last.via[-_LONGEST_TRAIL:], (last.x, last.y))
        self._events.append(inputs.PointerMoved(x, self.size[1] - y, dx, -dy, via))

    on_mouse_drag = on_mouse_motion

    def on_mouse_leave(self, x: float, y: float) -> None:
        self._events.append(inputs.PointerMoved(-1, -1))  # or a tooltip at the edge would stay

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _POINTER_BUTTONS:
            self._events.append(inputs.PointerDown(x, self.size[1] - y, _POINTER_BUTTONS[button]))
        elif button in _KEY_BUTTONS:
            self._events.append(inputs.KeyDown(_KEY_BUTTONS[button]))

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _POINTER_BUTTONS:
            self._events.append(inputs.PointerUp(_POINTER_BUTTONS[button]))
        elif button in _KEY_BUTTONS:
            self._events.append(inputs.KeyUp(_KEY_BUTTONS[button]))

    def on_mouse_scroll(self, x: float, y: float, sideways: float, notches: float) -> None:
        self._events.append(inputs.Scrolled(x, self.size[1] - y, notches))

    def on_activate(self) -> None:
        self._active = True
        self.key_cap.cache_clear()  # the layout may have been switched

    def on_deactivate(self) -> None:
        self._active = False
        self._events.append(inputs.FocusLost())

    def on_resize(self, width: int, height: int) -> bool:
        return True  # each pass sets its own viewport

    def on_hide(self) -> None:
        self.hidden = True
        self.on_deactivate()

    def on_show(self) -> None:
        self.hidden = False

    def on_close(self) -> bool:
        self.closing = True
        return True
