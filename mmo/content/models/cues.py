"""How abilities and events look and sound."""

from typing import Annotated, Literal

from pydantic import Field

from mmo.content.models.art import Lifetime, Particles
from mmo.content.models.base import Colour, Coordinate, Fraction, Model, SoundId

Joint = Literal[
    "right_arm", "right_spread", "left_arm", "left_spread",
    "right_leg", "left_leg", "right_hand", "left_hand",
    "lean", "twist", "nod", "tail",
    "topple", "hop",
]  # fmt: skip


class Gesture(Model):
    """A short movement of the body."""

    seconds: Lifetime = 0.45
    """A ground mark stretches it, so that the mark lands at three quarters of the gesture."""
    joints: dict[Joint, Annotated[tuple[Coordinate, ...], Field(min_length=1, max_length=16)]]
    """Degrees at even steps between rest and rest. `hop` is in centimetres."""


class Missile(Model):
    """Flies from the user to the target, or out of the sky onto a ground mark."""

    speed: Annotated[float, Field(ge=1, le=1000)] = 35
    head: dict[str, Particles] = {}
    trail: dict[str, Particles] = {}
    """Left along the way."""


class Cue(Model):
    """How an ability looks and sounds."""

    sound: SoundId | None = None
    """Played when the ability is used."""
    impact_sound: SoundId | None = None
    """Played when its ground mark lands."""
    gesture: Gesture | None = None
    cast: dict[str, Particles] = {}
    """At the user's feet."""
    missile: Missile | None = None
    hit: dict[str, Particles] = {}
    """At the middle of the target."""
    area: dict[str, Particles] = {}
    """All over the circle or cone that it strikes, or along its dash."""
    wave: Colour | None = None
    """A shock wave that runs over the area."""
    shake: Fraction = 0
    """Metres that the picture shakes when the area is struck close by."""
