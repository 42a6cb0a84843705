"""What the keyboard and the mouse did. Positions are framebuffer pixels from the top left."""

from dataclasses import dataclass, field
from typing import Literal

Direction = Literal["up", "down", "left", "right", "home", "end", "backspace", "delete"]


@dataclass(frozen=True, slots=True)
class KeyDown:
    """A key is named after what it bears on a US keyboard, whatever the layout and the modifiers."""

    key: str
    alt: bool = False
    shift: bool = False


@dataclass(frozen=True, slots=True)
class KeyUp:
    key: str


@dataclass(frozen=True, slots=True)
class Typed:
    """Text that was typed or pasted."""

    text: str


@dataclass(frozen=True, slots=True)
class Stepped:
    """An arrow or editing key. Unlike `KeyDown`, it repeats while the key is held."""

    direction: Direction


@dataclass(frozen=True, slots=True)
class PointerMoved:
    x: float
    y: float
    dx: float = 0
    dy: float = 0
    via: tuple[tuple[float, float], ...] = field(default=(), compare=False)  # since the last such event


@dataclass(frozen=True, slots=True)
class PointerDown:
    x: float
    y: float
    button: Literal["left", "right"] = "left"


@dataclass(frozen=True, slots=True)
class PointerUp:
    button: Literal["left", "right"] = "left"


@dataclass(frozen=True, slots=True)
class Scrolled:
    x: float
    y: float
    notches: float  # positive is up


@dataclass(frozen=True, slots=True)
class FocusLost:
    """No release will arrive for anything that is held."""


Input = KeyDown | KeyUp | Typed | Stepped | PointerMoved | PointerDown | PointerUp | Scrolled | FocusLost
