"""What a tavern game's rules build on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Literal, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields

from mmo.content.faults import did_you_mean
from mmo.engine.system import System
from mmo.protocol.boards import Board
from mmo.protocol.intentions import Jump, Message, Move
from mmo.systems.movement import MovementSystem

if TYPE_CHECKING:
    from mmo.host.room import Room

NOBODY: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Result:
    """By player id."""

    winners: tuple[int, ...]
    points: dict[int, int] = field(default_factory=dict)


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """A game's subclass takes a room's options, or the keywords of `Game.start_match`."""

    @classmethod
    def check_names(cls, game: str, given: Mapping[str, object]) -> None:
        """Raises ValueError for a misspelt setting or choice, with the hint that msgspec would not give."""
        known = {it.name: it.type for it in fields(cls)}
        for name, value in given.items():
            if name not in known:
                raise ValueError(f"{game} has no setting `{name}`{did_you_mean(name, known)}")
            if get_origin(known[name]) is Literal and value not in (choices := get_args(known[name])):
                raise ValueError(f"`{name}` cannot be `{value}`{did_you_mean(str(value), map(str, choices))}")


class Match(System):
    """The last system of a room's zone, for as long as the room is open. Players are ids of `zone.actors`.

    The zone is entered before each call, and its bus is drained afterwards.
    """

    systems: ClassVar[tuple[type[System], ...]] = (MovementSystem,)  # those that run before it
    settings: ClassVar[type[Settings]] = Settings
    room: "Room"  # set before `opened`
    phase = "lobby"
    result: Result | None = None  # of the last match, until the next one starts

    def opened(self) -> None:
        """The room is there, and still empty."""

    def check(self, players: Sequence[int], settings: Any) -> None:
        """Raises ValueError if no match can be started like this."""

    def start(self, players: Sequence[int], settings: Any) -> None:
        """The other members watch. Call `room.finish()` when the room may start again."""
        raise NotImplementedError

    def intend(self, player: int, intention: Message) -> None:
        """Whatever a member sends, but for the room's own intentions. It may be another game's."""
        if isinstance(intention, Move):
            self.zone.system(MovementSystem).steer(self.zone.actors[player], intention)
        elif isinstance(intention, Jump):
            self.zone.system(MovementSystem).jump(self.zone.actors[player])

    def joined(self, player: int) -> None:
        """The player stands at the zone's arrival, perhaps in the middle of a match."""

    def left(self, player: int) -> None:
        """The player is no member any more. Their actor goes after this call."""

    def dropped(self, player: int) -> None:
        """The connection is lost. `returned` or `left` follows."""

    def returned(self, player: int) -> None:
        pass

    def boards(self, viewer: int) -> Sequence[Board]:
        return ()

    def hidden(self, viewer: int) -> frozenset[int]:
        """The actors that are left out of this player's view, with every event from or to them."""
        return NOBODY

    def channel(self, player: int) -> str:
        """What a member says reaches only those with the same channel."""
        return ""
