"""The copies of the world: who lands in which, and when they open and close."""

from collections import Counter
from math import cos, sin, sqrt

from mmo.host.host import Host
from mmo.host.room import Room
from mmo.host.venue import Venue
from mmo.protocol.commands import CloseWorld, OpenWorld, Resettle, Spot
from mmo.server.limits import Limits
from mmo.server.nearness import Resident, best_copy
from mmo.server.roster import Roster
from mmo.server.session import Session
from mmo.storage.server.acquaintances import Acquaintances

STRANGERS_SHARE = 0.8  # of a copy's places; the rest is kept for friends and parties
_GOLDEN_ANGLE = 2.39996  # radians, by which arrivals spread evenly
_SPREAD = 0.8  # metres


class Worlds:
    def __init__(self, host: Host, roster: Roster, limits: Limits) -> None:
        self._host, self._roster, self._most = host, roster, limits.world
        self._arrivals = 0

    def for_newcomer(self, cell: str, known: Acquaintances, moving: Session | None = None) -> Venue:
        """Where most friends are, or else the nearest people. `moving` is the newcomer, if already here."""
        residents = self._residents(without=moving)
        friends = Counter(friend.player.world for friend in self._roster.among(known.friends))
        for world, _ in friends.most_common():
            if len(residents[world]) < self._most:
                return world
        copies = [[Resident(it.name, it.cell) for it in copy] for copy in residents.values()]
        index = best_copy(
            cell, set(known.companions) - known.blocked, copies, round(self._most * STRANGERS_SHARE)
        )
        return self._empty_copy(residents) if index is None else list(residents)[index]

    def free_spot(self, world: Venue) -> Spot | None:
        """Around the arrival, so that people do not appear inside each other. None is the arrival."""
        if not any(actor.sheltered for actor in world.zone.actors.values()):
            return None
        self._arrivals = self._arrivals % 8 + 1
        middle, reach, angle = (
            world.zone.arrival,
            _SPREAD * sqrt(self._arrivals + 1),
            self._arrivals * _GOLDEN_ANGLE,
        )
        return middle.x + reach * sin(angle), middle.z + reach * cos(angle)

    def visit(self, session: Session, world: Venue) -> bool:
        """Takes the party along. False if there is no room for it."""
        party = self._roster.party_of(session)
        if len({*self._residents()[world], *party}) > self._most:
            return False
        self._resettle(party, world)
        return True

    def reconsider(self, session: Session) -> None:
        """After a change of town, for someone who loses nothing by moving."""
        if session.player.live.actor.sheltered and len(self._roster.party_of(session)) == 1:
            self._resettle([session], self.for_newcomer(session.cell, session.known, moving=session))

    def tidy(self) -> None:
        """Brings parties together, and closes the copies that nobody is left in."""
        for session in self._roster.by_player.values():
            if len(session.player.party) > 1 and (party := self._roster.party_of(session))[0] is session:
                self.gather(party)
        for world, residents in self._residents().items():
            if not residents and len(self._host.realm.worlds) > 1:
                self._host.submit(CloseWorld(world.zone.id))

    def gather(self, party: list[Session]) -> None:
        """In a member's copy if one has room. Whoever is in a fight or a dungeon follows afterwards."""
        theirs = dict.fromkeys(member.player.world for member in party)
        if len(theirs) > 1 and any(map(_can_move, party)):
            residents = self._residents()
            roomy = (it for it in (*theirs, *residents) if len({*residents[it], *party}) <= self._most)
            self._resettle(party, next(roomy, None) or self._empty_copy(residents))

    def _resettle(self, sessions: list[Session], world: Venue) -> None:
        for session in sessions:
            if session.player.world is not world and _can_move(session):
                self._host.submit(Resettle(session.player.id, world.zone.id))

    def _residents(self, without: Session | None = None) -> dict[Venue, list[Session]]:
        residents: dict[Venue, list[Session]] = {world: [] for world in self._host.realm.worlds}
        for session in self._roster.by_player.values():
            if session is not without:
                residents[session.player.world].append(session)
        return residents

    def _empty_copy(self, residents: dict[Venue, list[Session]]) -> Venue:
        empty = next((world for world, people in residents.items() if not people), None)
        return empty or self._host.realm.venues[self._host.submit(OpenWorld())]


def _can_move(session: Session) -> bool:
    player = session.player
    at_ease = player.venue is player.world and player.live.alive and not player.live.fighting
    return at_ease or isinstance(player.venue, Room)
