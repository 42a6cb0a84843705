"""Sends every player a view on each third tick. The zones take turns, so that ticks cost alike."""

from collections import defaultdict
from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from msgspec import Raw
from msgspec.msgpack import encode

from mmo.host.host import Host
from mmo.host.room import Room
from mmo.host.venue import Venue
from mmo.host.views import LiveView, RoomView, audience
from mmo.net.messages import VIEW_TICKS
from mmo.net.snapshot import (
    BODY_FIELDS,
    BoardChanges,
    Packer,
    Snapshot,
    Standing,
    Tableau,
    describe,
    describe_fully,
    pack_poses,
)
from mmo.protocol.boards import Board
from mmo.protocol.events import Event, Notice
from mmo.protocol.view import Progress
from mmo.server.door import Door, Peer
from mmo.server.roster import Roster
from mmo.server.session import Session
from mmo.systems.movement import gait_of

LONGEST_HOLD = 30  # views; then the player is told that storing has failed, and plays on
TABLEAU_COST = 5  # in players' snapshots
SLACK = 10  # likewise; a smaller gain is not worth one uneven view
_body_of = attrgetter(*BODY_FIELDS)


class _Viewer:
    """What one connection has been sent, and what waits for it."""

    def __init__(self, peer: Peer, session: Session) -> None:
        self.peer, self.session = peer, session
        self.packer: Packer | None = None
        self.events: list[Event] = []
        self.held: list[Snapshot] = []
        self.excused = False  # from waiting for the disk
        self.ready: dict[str, int] | None = None
        self.progress: Progress | None = None
        self._boards: list[Board] = []

    def catch_up(self, boards: Sequence[Board]) -> BoardChanges:
        before, self._boards = self._boards, list(boards)
        if before == self._boards:
            return None
        return tuple(before.index(it) if it in before else it for it in self._boards)


class _Channel:
    """One zone's broadcast."""

    def __init__(self) -> None:
        self.turn = 0
        self.events: list[Event] = []
        self.packers: dict[int, Packer] = {}  # by sight


class Broadcast:
    def __init__(self, host: Host, door: Door, roster: Roster) -> None:
        self._host, self._door, self._roster = host, door, roster
        self._viewers: dict[int, _Viewer] = {}  # by player
        self._channels: dict[Venue, _Channel] = {}

    def tick(self) -> None:
        realm, present = self._host.realm, self._seat()
        if realm.tick % VIEW_TICKS == 0:
            self._balance(present)
        for venue, viewers in present.items():
            try:
                channel = self._channels[venue]
                if venue.events:
                    self._collect(venue, channel, viewers)
                if realm.tick % VIEW_TICKS == channel.turn:
                    self._send(channel, viewers)
            except Exception as error:
                realm.fail(venue, error)
        if realm.requests:
            realm.serve_requests()

    def _seat(self) -> dict[Venue, list[_Viewer]]:
        known, viewers = self._viewers, {}
        present: dict[Venue, list[_Viewer]] = defaultdict(list)
        for peer, session in self._roster.by_peer.items():
            viewer = known.get(session.player.id)
            if viewer is None or viewer.peer is not peer:
                viewer = _Viewer(peer, session)
            viewers[session.player.id] = viewer
            present[session.player.venue].append(viewer)
        self._viewers = viewers
        if present.keys() != self._channels.keys():
            self._channels = {venue: self._channels.get(venue) or _Channel() for venue in present}
        return present

    def _balance(self, present: dict[Venue, list[_Viewer]]) -> None:
        """Moves one zone from the busiest turn to the quietest, if that evens them out."""
        weights = {self._channels[venue]: len(viewers) + TABLEAU_COST for venue, viewers in present.items()}
        load = [
            sum(weight for it, weight in weights.items() if it.turn == turn) for turn in range(VIEW_TICKS)
        ]
        busiest, excess = load.index(max(load)), max(load) - min(load)
        movable = [it for it, weight in weights.items() if it.turn == busiest and weight + SLACK < excess]
        if movable:
            min(movable, key=lambda it: abs(2 * weights[it] - excess)).turn = load.index(min(load))

    def _collect(self, venue: Venue, channel: _Channel, viewers: list[_Viewer]) -> None:
        if isinstance(venue, Room):  # its game says who hears what, at the moment that it happens
            for viewer in viewers:
                viewer.events += self._host.view(viewer.session.player.id).events
            return
        for event in venue.events:
            if (only := audience(event)) is None:
                channel.events.append(event)
            elif only in self._viewers:
                self._viewers[only].events.append(event)

    def _send(self, channel: _Channel, viewers: list[_Viewer]) -> None:
        by_sight: dict[int, list[tuple[_Viewer, LiveView]]] = defaultdict(list)
        for viewer in viewers:
            view = self._host.view(viewer.session.player.id)
            by_sight[view.sight].append((viewer, view))
        packers, channel.packers, threats = channel.packers, {}, {}  # type: ignore[var-annotated]
        for sight, alike in by_sight.items():
            packer = packers.get(sight)
            afresh = packer is None or any(viewer.packer is not packer for viewer, _ in alike)
            packer = channel.packers[sight] = packer if packer and not afresh else Packer()
            tableau = packer.pack(_tableau(*alike[0], channel.events))
            for viewer, view in alike:
                viewer.packer = packer
                self._deliver(viewer, _snapshot(viewer, view, afresh, tableau, threats))
        channel.events = []

    def _deliver(self, viewer: _Viewer, snapshot: Snapshot) -> None:
        viewer.held.append(snapshot)
        if viewer.session.unstored and not viewer.excused:
            if len(viewer.held) == LONGEST_HOLD:
                viewer.excused = True
                warning = Notice(self._host.time, 0, snapshot.me, "server_save_failed")
                viewer.events.append(warning)
            return
        viewer.excused = viewer.excused and viewer.session.unstored > 0
        for held in viewer.held:
            self._door.send(viewer.peer, held)
        viewer.held.clear()


def _tableau(viewer: _Viewer, view: LiveView, events: list[Event]) -> Tableau:
    actors, tick = view.actors.values(), view.tick
    figures, happened = Raw(encode([describe(actor) for actor in actors])), Raw(encode(events))
    late, boards = {}, None
    if isinstance(view, RoomView):
        late = {it.id: tick - it.pilot.clock(tick) for it in actors if it.pilot}
        boards = viewer.catch_up(view.boards)
    return Tableau(
        view.zone,
        view.scene,
        view.tier,
        view.opened,
        pack_poses(view.poses),
        figures,
        tuple(view.marks),
        happened,
        late,
        boards,
    )


def _snapshot(
    viewer: _Viewer, view: LiveView, afresh: bool, tableau: bytes, threats: dict[int, Any]
) -> Snapshot:
    """`threats` keeps the tables that this zone's players have asked for, by enemy."""
    me, player, actors = view.me, viewer.session.player, view.actors
    assert me.pilot
    if (target := me.target) not in threats:
        threats[target] = Raw(encode({source: round(amount) for source, amount in view.threat.items()}))
    party: list[Any] = [] if me.id in actors else [describe_fully(me)]
    if len(player.party) > 1:
        party += [it.id if it.id in actors else describe_fully(it) for it in view.party]
    ready = standing = None
    if viewer.ready != me.cooldowns.ready:
        viewer.ready, ready = me.cooldowns.ready.copy(), view.ready
    if viewer.progress is not player.progress:
        viewer.progress, standing = player.progress, Standing(view.progress, tuple(view.tiers))
    boards = None if isinstance(view, RoomView) else viewer.catch_up(view.boards)
    events, viewer.events = tuple(viewer.events), []
    return Snapshot(
        view.tick, me.id, afresh, tableau,
        me.pilot.acknowledged, view.tick - me.pilot.clock(view.tick), len(me.pilot.frames),
        _body_of(me.actor), gait_of(me.actor, me.pilot, me.buffs),
        view.respawns, view.sheltered, threats[target], tuple(party), events, ready, standing, boards,
    )  # fmt: skip
