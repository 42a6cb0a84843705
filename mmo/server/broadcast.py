"""Sends every player a view on each third tick. The zones take turns, so that ticks cost alike."""

from collections import defaultdict
from dataclasses import dataclass, field

from msgspec import Raw
from msgspec.msgpack import encode
from msgspec.structs import replace

from mmo.host.host import Host
from mmo.host.room import Room
from mmo.host.venue import Venue
from mmo.host.views import LiveView, RoomView, audience
from mmo.net.messages import VIEW_TICKS
from mmo.net.snapshot import Packer, Tableau, condition, pack_poses
from mmo.protocol.events import Event
from mmo.server.roster import Roster
from mmo.server.session import Session

TABLEAU_COST = 5  # in players' snapshots
SLACK = 10  # likewise; a smaller gain is not worth one uneven view


@dataclass(slots=True, eq=False)
class _Channel:
    """One zone's broadcast."""

    turn: int
    cost: int = 0  # of its last turn, in players' snapshots
    events: list[Event] = field(default_factory=list)
    packers: dict[int, Packer] = field(default_factory=dict)  # by sight


class Broadcast:
    def __init__(self, host: Host, roster: Roster) -> None:
        self._host, self._roster = host, roster
        self._channels: dict[Venue, _Channel] = {}

    def tick(self) -> None:
        realm, known = self._host.realm, self._channels
        turn = realm.tick % VIEW_TICKS
        self._channels = {it: known.get(it) or _Channel(self._quietest()) for it in realm.venues.values()}
        if turn == 0:
            self._balance()
        for venue, channel in self._channels.items():
            try:
                if venue.events:
                    self._collect(venue, channel)
                if channel.turn == turn:
                    self._send(venue, channel)
            except Exception as error:
                realm.fail(venue, error)
        if realm.requests:
            realm.serve_requests()

    def _loads(self) -> list[int]:
        loads = [0] * VIEW_TICKS
        for channel in self._channels.values():
            loads[channel.turn] += channel.cost
        return loads

    def _quietest(self) -> int:
        return min(range(VIEW_TICKS), key=self._loads().__getitem__)

    def _balance(self) -> None:
        """Moves one zone from the busiest turn to the quietest, if that evens them out."""
        loads = self._loads()
        busiest, excess = loads.index(max(loads)), max(loads) - min(loads)
        movable = [
            it for it in self._channels.values() if it.turn == busiest and 0 < it.cost < excess - SLACK
        ]
        if movable:
            min(movable, key=lambda it: abs(2 * it.cost - excess)).turn = self._quietest()

    def _collect(self, venue: Venue, channel: _Channel) -> None:
        if isinstance(venue, Room):  # its game says who hears what, at the moment that it happens
            for session in self._viewers(venue):
                session.feed.events += self._host.view(session.player.id).events
            return
        for event in venue.events:
            if (only := audience(event)) is None:
                channel.events.append(event)
            elif only and (addressee := self._roster.by_player.get(only)):
                addressee.feed.events.append(event)

    def _viewers(self, venue: Venue) -> list[Session]:
        return [session for session in self._roster.within(venue) if session.peer]

    def _send(self, venue: Venue, channel: _Channel) -> None:
        by_sight: dict[int, list[tuple[Session, LiveView]]] = defaultdict(list)
        for session in self._viewers(venue):
            view = self._host.view(session.player.id)
            by_sight[view.sight].append((session, view))
        packers, channel.packers, channel.cost = channel.packers, {}, 0
        commons: dict[frozenset[int], Tableau] = {}  # by who is hidden, which in a room many have in common
        for sight, alike in by_sight.items():
            if (view := alike[0][1]).hidden not in commons:
                commons[view.hidden] = _tableau(view, channel.events)
            channel.packers[sight] = self._show(alike, packers.get(sight), commons[view.hidden])
            channel.cost += TABLEAU_COST + len(alike)
        channel.events = []

    def _show(self, alike: list[tuple[Session, LiveView]], last: Packer | None, common: Tableau) -> Packer:
        """Those who see alike share one stream, which starts afresh when somebody joins them."""
        packer = last if last and all(session.feed.packer is last for session, _ in alike) else Packer()
        first, view = alike[0]
        boards = first.feed.catch_up(view.boards) if isinstance(view, RoomView) else None
        tableau = packer.pack(replace(common, identities=packer.introduce(view.actors), boards=boards))
        threats: dict[int, Raw] = {}  # by target
        for session, view in alike:
            if (target := view.me.target) not in threats:
                threats[target] = Raw(encode({source: round(it) for source, it in view.threat.items()}))
            feed, unstored = session.feed, session.unstored
            feed.packer = packer
            snapshot = feed.snapshot(
                session.player, view, packer is not last, tableau, threats[target], unstored
            )
            for due in feed.release(snapshot, storing=bool(unstored)):
                self._roster.send(session, due)
        return packer


def _tableau(view: LiveView, events: list[Event]) -> Tableau:
    """Without the identities and the boards, which depend on what a stream has carried before."""
    actors = view.actors.values()
    late = {it.id: it.pilot.owed for it in actors if it.pilot} if isinstance(view, RoomView) else {}
    conditions = Raw(encode([condition(it) for it in actors]))
    return Tableau(
        view.zone, view.scene, view.tier, view.opened,
        pack_poses(view.poses), None, conditions,
        tuple(view.marks), Raw(encode(events)), late, None,
    )  # fmt: skip
