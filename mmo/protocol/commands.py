"""Every outside change to a host. A run is its content, its seed and these, each with its tick."""

from typing import Any

from mmo.protocol.catalogue import AnyBoard, AnyIntention
from mmo.protocol.intentions import Message
from mmo.protocol.view import Progress

Position = tuple[float, float]  # x and z

FARTHEST = 1e6  # metres from the origin


def is_position(at: Position) -> bool:
    """Whether a command may name it. No NaN is."""
    return len(at) == 2 and abs(at[0]) <= FARTHEST and abs(at[1]) <= FARTHEST


class Join(Message, frozen=True):
    name: str
    role: str
    at: Position | None = None
    progress: Progress = Progress()
    world: int = 0  # the zone of one of the world's copies, or 0 for the starting zone


class Leave(Message, frozen=True):
    player: int


class Intend(Message, frozen=True):
    player: int
    intention: AnyIntention


class Spawn(Message, frozen=True):
    """Stage an actor in the zone of the actor `beside`, or else in the starting zone."""

    scene: str
    at: Position
    beside: int = 0
    tier: str = ""


class Place(Message, frozen=True):
    actor: int
    at: Position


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


class OpenWorld(Message, frozen=True):
    """One more copy of the world."""


class CloseWorld(Message, frozen=True):
    """Close a copy that is nobody's own, with its dungeons. The last one stays."""

    world: int


class Resettle(Message, frozen=True):
    """Make another copy the player's own. Unless they are in a tavern game, they go to its tavern.

    Someone who is in the tavern already keeps their place in it.
    """

    player: int
    world: int


class Band(Message, frozen=True):
    """The player and their companions join the party of `other`, or with 0 form one of their own."""

    player: int
    other: int = 0


Command = (
    Join
    | Leave
    | Disconnect
    | Reconnect
    | StartMatch
    | Post
    | Intend
    | Spawn
    | Place
    | Hurt
    | Heal
    | Reload
    | OpenWorld
    | CloseWorld
    | Resettle
    | Band
)
