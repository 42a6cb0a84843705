"""Names keys by where they lie, so that WASD and 1 to 4 are under the same fingers in every layout.

pyglet reports positions on macOS, but on X11 and Windows it reports what a key would type.
"""

import ctypes
import sys
from typing import Any

import pyglet
from pyglet.window import key

_ROWS = {2: "1234567890-=", 16: "qwertyuiop[]", 30: "asdfghjkl;'`", 43: "\\zxcvbnm,./"}  # by PC scan code
_CHARACTERS = {first + step: each for first, row in _ROWS.items() for step, each in enumerate(row)}
_SCAN_CODES = {character: code for code, character in _CHARACTERS.items()}
_X11_OFFSET = 8
_TAB = 15
_ALIASES = {"return": "enter", "lshift": "shift", "rshift": "shift", "lctrl": "ctrl", "rctrl": "ctrl"}
_ALIASES |= dict.fromkeys(("lalt", "ralt", "lmeta", "rmeta", "loption", "roption"), "alt")


def key_name(symbol: int) -> str:
    if sys.platform == "win32" and key.A <= symbol <= key.Z:
        scan_code = ctypes.windll.user32.MapVirtualKeyW(ord(chr(symbol).upper()), 0)
        return _CHARACTERS.get(scan_code, chr(symbol))
    if key.SPACE < symbol <= key.ASCIITILDE:
        return chr(symbol)
    name = key.symbol_string(symbol).lower()
    return _ALIASES.get(name, name)


def report_positions(window: Any) -> None:
    """Make an X11 window report the US symbol for each key, and leave the typed text as it is."""
    translate = getattr(window, "_event_text_symbol", None)
    if translate is None:
        return

    def by_position(event: Any) -> tuple[str | None, int]:
        text, symbol = translate(event)
        code = event.xkey.keycode - _X11_OFFSET
        return text, ord(_CHARACTERS[code]) if code in _CHARACTERS else key.TAB if code == _TAB else symbol

    window._event_text_symbol = by_position


def key_cap(window: Any, name: str) -> str:
    """What the key bears in the player's layout, such as `z` for `w` in France."""
    if name not in _SCAN_CODES or name.isdigit():
        return name
    code = 0
    if sys.platform == "win32":
        user32 = ctypes.windll.user32
        code = user32.MapVirtualKeyW(user32.MapVirtualKeyW(_SCAN_CODES[name], 1), 2)
    elif display := getattr(window, "_x_display", None):
        xlib = pyglet.libs.x11.xlib
        code = xlib.XKeycodeToKeysym(display, _SCAN_CODES[name] + _X11_OFFSET, 0)
    return chr(code).lower() if key.SPACE < code <= 0xFF else name
