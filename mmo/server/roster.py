"""Who is in the game, and the way to each of them."""

from collections.abc import Iterable

from msgspec import Struct

from mmo.host.venue import Venue
from mmo.net.messages import Circle, Person, Told
from mmo.net.words import folded
from mmo.server.door import Door, Peer
from mmo.server.session import Session


class Roster:
    def __init__(self, door: Door) -> None:
        self.by_name: dict[str, Session] = {}  # folded
        self.by_player: dict[int, Session] = {}
        self.by_peer: dict[Peer, Session] = {}
        self.departed: dict[int, Session] = {}  # by player, in this tick; leaving a match can still score
        self._online: set[str] = set()
        self._door = door

    def add(self, session: Session) -> None:
        self.by_name[folded(session.name)] = self.by_player[session.player.id] = session
        self._online.add(session.name)
        self._announce(session)

    def remove(self, session: Session) -> None:
        del self.by_name[folded(session.name)], self.by_player[session.player.id]
        self._online.remove(session.name)
        self.departed[session.player.id] = session
        self._announce(session)

    def forget(self, name: str) -> None:
        """Takes a deleted character out of everyone's circle."""
        for session in self.by_player.values():
            if session.known.forget(name):
                self.send_circle(session)

    def named(self, name: str) -> Session | None:
        return self.by_name.get(folded(name))

    def among(self, names: Iterable[str]) -> list[Session]:
        return [self.by_name[folded(name)] for name in sorted(self._online.intersection(names))]

    def within(self, venue: Venue) -> list[Session]:
        return [self.by_player[actor] for actor in venue.zone.actors if actor in self.by_player]

    def party_of(self, session: Session) -> list[Session]:
        """The people in it, with this one."""
        return [self.by_player[member.id] for member in session.player.party if member.id in self.by_player]

    def send(self, session: Session, message: Struct) -> None:
        if session.peer:
            self._door.send(session.peer, message)

    def tell(self, session: Session, key: str, detail: str = "") -> None:
        self.send(session, Told(key, detail))

    def tell_party(self, about: Session, key: str) -> None:
        """The others in it."""
        for member in self.party_of(about):
            if member is not about:
                self.tell(member, key, about.name)

    def send_circle(self, session: Session) -> None:
        known = session.known

        def people(names: Iterable[str]) -> tuple[Person, ...]:
            return tuple(Person(name, name in self._online) for name in names)

        by_name = (known.asked_by, known.asked, known.muted, known.blocked, session.invited_by)
        asked_by, asked, muted, blocked, invited_by = (tuple(sorted(names)) for names in by_name)
        friends, companions = people(sorted(known.friends)), people(known.companions)
        self.send(
            session, Circle(friends, companions, asked_by, asked, muted, blocked, invited_by, session.cell)
        )

    def _announce(self, session: Session) -> None:
        for other in self.among([*session.known.friends, *session.known.companions]):
            self.send_circle(other)
