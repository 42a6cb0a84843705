"""Every message, the tavern games' included, as unions that msgspec decodes. A class's name is its tag."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any

from mmo.plugins import parts
from mmo.protocol import tracks  # noqa: F401 - it defines a board
from mmo.protocol.boards import Board
from mmo.protocol.events import Event
from mmo.protocol.intentions import GameIntention, Intention, Message
from mmo.protocol.rooms import RoomIntention


def _union(*kinds: type) -> Any:
    return reduce(or_, kinds)


if TYPE_CHECKING:
    AnyIntention = Message
    AnyEvent = Event
    AnyBoard = Board
else:
    parts("messages")
    AnyIntention = _union(Intention, *RoomIntention.__subclasses__(), *GameIntention.__subclasses__())
    AnyEvent = _union(*Event.__subclasses__())
    AnyBoard = _union(*Board.__subclasses__())
