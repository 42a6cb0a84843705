"""Every outside change to a host. A run is its content, its seed and these, each with its tick."""

from typing import Any

from mmo.protocol.catalogue import AnyBoard, AnyIntention
from mmo.protocol.intentions import Message
from mmo.protocol.view import Progress

Spot = tuple[float, float]


class Join(Message, frozen=True):
    name: str
    role: str
    at: Spot | None = None
    progress: Progress = Progress()


class Leave(Message, frozen=True):
    player: int


class Intend(Message, frozen=True):
    player: int
    intention: AnyIntention


class Spawn(Message, frozen=True):
    """Stage an actor in the zone of the actor `beside`, or else in the starting zone."""

    scene: str
    at: Spot
    beside: int = 0


class Place(Message, frozen=True):
    actor: int
    at: Spot


class Hurt(Message, frozen=True):
    actor: int
    amount: float
    by: int = 0


class Heal(Message, frozen=True):
    actor: int
    amount: float
    by: int = 0


class Reload(Message, frozen=True):
    """Carry on with other content, given as the JSON of `Content`."""

    content: bytes


class Disconnect(Message, frozen=True):
    """The player's connection is lost. `Reconnect` or `Leave` follows."""

    player: int


class Reconnect(Message, frozen=True):
    player: int


class StartMatch(Message, frozen=True):
    """Seat players in a new room and start its game, with no ready check."""

    game: str
    players: tuple[int, ...]
    settings: dict[str, Any]


class Post(Message, frozen=True):
    """Hang a stored notice, such as a leaderboard, in the tavern."""

    notice: AnyBoard


Command = (
    Join | Leave | Disconnect | Reconnect | StartMatch | Post | Intend | Spawn | Place | Hurt | Heal | Reload
)
