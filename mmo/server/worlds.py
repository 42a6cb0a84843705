"""The copies of the world: who lands in which, and when they open, merge and close."""

from collections import Counter
from collections.abc import Collection

from mmo.host.host import Host
from mmo.host.room import Room
from mmo.host.venue import Venue
from mmo.protocol.clock import TICKS_PER_SECOND
from mmo.protocol.commands import CloseWorld, OpenWorld, Resettle
from mmo.server.limits import Limits
from mmo.server.nearness import Resident, best_copy
from mmo.server.roster import Roster
from mmo.server.session import Session
from mmo.storage.server.acquaintances import Acquaintances

STRANGERS_SHARE = 0.8  # of a copy's places; the rest is kept for friends and parties
SPARSE_SHARE = 0.2  # of its places, up to which a copy is merged into another

Copies = dict[Venue, list[Session]]  # each with its residents


class Worlds:
    def __init__(self, host: Host, roster: Roster, limits: Limits) -> None:
        self._host, self._roster, self._most = host, roster, limits.world

    def for_newcomer(self, cell: str, known: Acquaintances) -> Venue:
        """Where most friends are, or else the nearest people."""
        copies = self._copies(shunning=known.shunned)
        return self._best(copies, cell, known, 1) or self._empty_copy(copies)

    def visit(self, session: Session, world: Venue) -> bool:
        """Takes the party along. False if the copy is not open to it."""
        party = self._roster.party_of(session)
        if world not in self._with_room(self._open_to(party), party):
            return False
        self._resettle(party, world)
        return True

    def has_blocked_in(self, session: Session, world: Venue) -> bool:
        return any(it.player.world is world for it in self._roster.among(session.known.blocked))

    def reconsider(self, session: Session) -> None:
        """After a change of town, for someone who loses nothing by moving."""
        if session.player.in_tavern and len(self._roster.party_of(session)) == 1:
            self._place_anew([session])

    def tidy(self) -> None:
        """Brings parties together, parts the blocked from their blockers, and merges and closes copies."""
        roster = self._roster
        for session in roster.by_player.values():
            if len(session.player.party) > 1 and (party := roster.party_of(session))[0] is session:
                self.gather(party)
            if session.known.blocked:
                self._step_aside(session)
        copies, realm = self._copies(), self._host.realm
        for world, residents in copies.items():
            if not residents and len(realm.worlds) > 1:
                self._host.submit(CloseWorld(world.zone.id))
        sparse = (it for it in copies.values() if 0 < len(it) <= self._most * SPARSE_SHARE)
        idle = [it for it in sparse if all(map(_is_resting, it))]  # nobody loses a fight or their company
        if idle:
            self._merge(idle[realm.tick // TICKS_PER_SECOND % len(idle)])  # in turn, as each costs a search

    def gather(self, party: list[Session]) -> None:
        """In a member's copy if one has room. Whoever is in a fight or a dungeon follows afterwards."""
        theirs = [member.player.world for member in party]
        if len(set(theirs)) > 1 and any(map(_can_move, party)):
            copies = self._open_to(party)
            roomy = self._with_room(copies, party)
            world = next((it for it in (*theirs, *roomy) if it in roomy), None)
            self._resettle(party, world or self._empty_copy(copies))

    def _step_aside(self, session: Session) -> None:
        """It is the blocker who moves, so that a block is no way to send someone off."""
        roster = self._roster
        if self.has_blocked_in(session, session.player.world):
            party = roster.party_of(session)
            if all(map(_is_resting, party)):
                self._place_anew(party)
                roster.tell(session, "world_changed")

    def _merge(self, residents: list[Session]) -> None:
        copies = {it: people for it, people in self._open_to(residents).items() if people}
        first = residents[0]
        if other := self._best(copies, first.cell, first.known, len(residents)):
            self._resettle(residents, other)
            for session in residents:
                self._roster.tell(session, "world_merged")

    def _place_anew(self, group: list[Session]) -> None:
        copies, first = self._open_to(group), group[0]
        self._resettle(
            group, self._best(copies, first.cell, first.known, len(group)) or self._empty_copy(copies)
        )

    def _best(self, copies: Copies, cell: str, known: Acquaintances, places: int) -> Venue | None:
        """None if a new copy would be better."""
        friends = Counter(friend.player.world for friend in self._roster.among(known.friends))
        for world, _ in friends.most_common():
            if world in copies and len(copies[world]) + places <= self._most:
                return world
        people = [[Resident(it.name, it.cell) for it in residents] for residents in copies.values()]
        index = best_copy(cell, known.companions, people, round(self._most * STRANGERS_SHARE) - places + 1)
        return None if index is None else list(copies)[index]

    def _resettle(self, sessions: list[Session], world: Venue) -> None:
        for session in sessions:
            if session.player.world is not world and _can_move(session):
                self._host.submit(Resettle(session.player.id, world.zone.id))

    def _copies(self, shunning: Collection[str] = (), without: Collection[Session] = ()) -> Copies:
        """Those in which none of the names is at home."""
        copies: Copies = {world: [] for world in self._host.realm.worlds}
        for session in self._roster.by_player.values():
            if session not in without:
                copies[session.player.world].append(session)
        for session in self._roster.among(shunning):
            if session not in without:
                copies.pop(session.player.world, None)
        return copies

    def _open_to(self, group: list[Session]) -> Copies:
        return self._copies(set().union(*(it.known.shunned for it in group)), without=set(group))

    def _with_room(self, copies: Copies, group: list[Session]) -> list[Venue]:
        return [world for world, residents in copies.items() if len(residents) + len(group) <= self._most]

    def _empty_copy(self, copies: Copies) -> Venue:
        empty = next((world for world, residents in copies.items() if not residents), None)
        return empty or self._host.realm.venues[self._host.submit(OpenWorld())]


def _is_resting(session: Session) -> bool:
    return session.player.in_tavern or isinstance(session.player.venue, Room)


def _can_move(session: Session) -> bool:
    player = session.player
    at_ease = player.venue is player.world and player.live.alive and not player.live.fighting
    return at_ease or _is_resting(session)
