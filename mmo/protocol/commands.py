"""Every outside change to a host. A run is its content, its seed and these, each with its tick."""

from mmo.protocol.intentions import Intention, Message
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
    intention: Intention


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


Command = Join | Leave | Intend | Spawn | Place | Hurt | Heal | Reload
