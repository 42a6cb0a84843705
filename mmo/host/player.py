"""A player as the host knows them, whichever zone they are in."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Protocol

from mmo.content import Content
from mmo.host.actors import LiveActor
from mmo.host.venue import Venue
from mmo.protocol.intentions import Intention
from mmo.protocol.view import Progress, View


class Driver(Protocol):
    """A bot at a player's controls."""

    def decide(self, view: View, content: Content) -> Iterable[Intention]: ...


CompanionDriver = Callable[[int, int], Driver]  # from the companion's id and its leader's


@dataclass(slots=True, eq=False)
class Player:
    id: int
    venue: Venue
    live: LiveActor
    progress: Progress
    world: Venue  # their own copy, to whose tavern they return
    leader: "Player | None" = None
    party: list["Player"] = field(default_factory=list)  # one list, shared by its members
    waiting: list[str] = field(default_factory=list)  # the roles of companions left behind for a tavern game

    @property
    def companions(self) -> list["Player"]:
        return [member for member in self.party if member.leader is self]

    @property
    def in_tavern(self) -> bool:
        return self.live.actor.sheltered and self.live.actor.alive
