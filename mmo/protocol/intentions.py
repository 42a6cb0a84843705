"""What a player asks for. The host decides what comes of it."""

from typing import ClassVar, Literal

from msgspec import Struct

Slot = Literal["auto", "single", "aoe", "utility", "ult"]
KEY_SLOTS: tuple[Slot, ...] = ("single", "aoe", "utility", "ult")


class Message(Struct, frozen=True, tag=True, array_like=True, gc=False, forbid_unknown_fields=True):
    inquiry: ClassVar[bool] = False  # it only asks to be shown something, so a replay's viewer may send it


class GameIntention(Message, frozen=True):
    """The base of a tavern game's own intentions. They go to the match that the player is in."""


class Move(Message, frozen=True):
    """Movement input: a world direction of length 1 at most, and where the camera looks.

    A numbered frame lasts exactly one tick and is acknowledged in the view, so a client can predict it.
    Frame 0 is held until the next `Move`, which suits bots and scripts.
    """

    dx: float
    dz: float
    yaw: float = 0.0
    sprint: bool = False
    jump: bool = False
    frame: int = 0


class Jump(Message, frozen=True):
    """One jump on top of a held `Move`."""


class Select(Message, frozen=True):
    """Target an actor; 0 clears the target."""

    target: int


class NextTarget(Message, frozen=True):
    pass


class Use(Message, frozen=True):
    slot: str


class SwitchRole(Message, frozen=True):
    role: str


class Hire(Message, frozen=True):
    """Hire a companion in the tavern."""

    role: str


class Dismiss(Message, frozen=True):
    role: str


class ChooseTier(Message, frozen=True):
    """Choose the difficulty of the dungeons that this player opens from now on."""

    tier: str


Intention = Move | Jump | Select | NextTarget | Use | SwitchRole | Hire | Dismiss | ChooseTier
