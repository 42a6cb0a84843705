"""The rooms at the tavern, which every tavern game shares."""

from msgspec import Struct

from mmo.protocol.boards import Board
from mmo.protocol.intentions import Message


class RoomIntention(Message, frozen=True):
    pass


class OpenRoom(RoomIntention, frozen=True):
    game: str
    private: bool = False


class JoinRoom(RoomIntention, frozen=True):
    code: str
    watching: bool = False


class LeaveRoom(RoomIntention, frozen=True):
    pass


class SetReady(RoomIntention, frozen=True):
    ready: bool


class SetWatching(RoomIntention, frozen=True):
    """Sit out the next match, or take part in it."""

    watching: bool


class SetPrivate(RoomIntention, frozen=True):
    private: bool


class ChooseOption(RoomIntention, frozen=True):
    option: str
    choice: str


class StartRoom(RoomIntention, frozen=True):
    """The owner starts the match, if all other players are ready."""


class Member(Struct, frozen=True, array_like=True):
    id: int
    name: str
    ready: bool = False
    watching: bool = False
    connected: bool = True


class RoomBoard(Board, frozen=True):
    """The room that the player is in. Its members are in joining order."""

    game: str
    code: str
    private: bool
    owner: int
    running: bool
    members: tuple[Member, ...]
    options: dict[str, str]

    @property
    def players(self) -> list[Member]:
        """Those who would play if a match started now."""
        return [it for it in self.members if it.connected and not it.watching]

    @property
    def unready(self) -> list[Member]:
        """The players who keep the owner from starting."""
        return [it for it in self.players if not it.ready and it.id != self.owner]


class Listing(Struct, frozen=True, array_like=True):
    game: str
    code: str
    owner: str
    players: int
    running: bool


class RoomList(Board, frozen=True):
    """The public rooms, for those in the tavern."""

    rooms: tuple[Listing, ...] = ()
