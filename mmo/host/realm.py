"""The zones and who is in them: joining, travelling, and the life of each gate's dungeon."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any, NamedTuple

from mmo.content import Content
from mmo.content.models.content import WORLD
from mmo.engine.actor import Actor
from mmo.engine.system import System
from mmo.engine.zone import Spot, Vanishing, Zone
from mmo.host.arrivals import free_arrival
from mmo.host.player import Player
from mmo.host.progress import chosen_tier, unlocked_tiers, with_clear
from mmo.host.venue import Venue
from mmo.protocol.events import Cleared, Event, Notice, Spawned, Travelled
from mmo.protocol.view import Progress
from mmo.systems.gate import doorstep
from mmo.systems.order import systems_for
from mmo.systems.respawn import RespawnSystem
from mmo.systems.role import Loadout
from mmo.systems.signals import BossDefeated, CloseDungeon, EnterGate, GoHome, OpenDungeon, Relocate, Restore
from mmo.systems.travel import Traveller


class Failure(NamedTuple):
    """A request to give up a zone."""

    error: Exception


class Realm:
    def __init__(self, content: Content, seed: int) -> None:
        self.content = content
        self.tick = 0
        self.venues: dict[int, Venue] = {}
        self.worlds: list[Venue] = []  # the copies, oldest first
        self.on_failure: Callable[[Venue, Exception], None] | None = None  # or a zone's error is raised
        self.players: dict[int, Player] = {}
        self.requests: deque[tuple[Venue, Any]] = deque()  # from zones, to be served between their steps
        self.orphaned_events: list[Event] = []  # of zones that closed in this tick
        self._dungeons: dict[int, Venue] = {}  # by gate
        self._seed = seed
        self._ids = count(1)

    def open_scene(self, scene: str) -> Venue:
        """A zone that no gate leads to."""
        if self.content.scenes[scene].dungeon:
            return self._open(scene, world=self.open_scene(WORLD))
        venue = self._open(scene)
        self.worlds.append(venue)
        venue.zone.populate()
        venue.zone.bus.drain()
        return venue

    def new_zone(self, scene: str, systems: Sequence[type[System]]) -> Zone:
        return Zone(self.content, scene, systems, self._ids, self._seed, self.tick)

    def add_player(
        self, venue: Venue, spot: Spot, name: str, role: str, progress: Progress, leader: Player | None = None
    ) -> Player:
        actor = self._embody(
            venue, spot, Traveller(next(self._ids), name, True, (Loadout(role),)), progress, leader
        )
        player = Player(actor.id, venue, venue.live(actor), progress, venue.home, leader)
        self.players[actor.id] = player
        player.party = leader.party if leader else player.party
        player.party.append(player)
        return player

    def remove_player(self, player: Player) -> None:
        for companion in player.companions:
            self.remove_player(companion)
        player.party.remove(player)
        del self.players[player.id]
        try:
            self._withdraw(player)
        except Exception as error:
            self.fail(player.venue, error)

    def band(self, player: Player, other: Player | None) -> None:
        """Where the party would grow too large, hired companions give up their places to people."""
        moving, party = [player, *player.companions], other.party if other else []
        for member in moving:
            member.party.remove(member)
            member.party = party
            party.append(member)
        hired = [member for member in party if member.leader]
        while hired and len(party) > self.content.rules.party_size:
            self.remove_player(hired.pop())

    def send_home(self, player: Player) -> None:
        self.travel(player, player.world, free_arrival(player.world.zone, player.id))

    def travel(self, player: Player, venue: Venue, spot: Spot) -> None:
        """Companions always come along."""
        for member in (player, *player.companions):
            if member.venue is venue:
                venue.zone.enter()
                member.live.actor.yaw = spot.yaw
                venue.zone.bus.emit(Relocate(member.live.actor, spot.x, spot.z))
            else:
                actor = self._admit(venue, spot, self._withdraw(member), member.progress, member.leader)
                member.venue, member.live = venue, venue.live(actor)
                venue.zone.bus.emit(Travelled(venue.zone.time, member.id, member.id, venue.zone.scene))
            venue.zone.bus.drain()

    def serve_requests(self) -> None:
        while self.requests:
            venue, request = self.requests.popleft()
            if venue.zone.id in self.venues:
                try:
                    self._serve(venue, request)
                except Exception as error:
                    if isinstance(request, Failure):
                        raise
                    self.fail(venue, error)

    def fail(self, venue: Venue, error: Exception) -> None:
        """A zone's code has raised, so its state cannot be trusted. It is given up before all else."""
        if not self.on_failure:
            raise error
        self.requests.appendleft((venue, Failure(error)))

    def close_world(self, world: Venue) -> None:
        if len(self.worlds) > 1 and not any(
            it.world is world for it in self.players.values() if not it.leader
        ):
            self.worlds.remove(world)
            self.close(world)

    def close(self, venue: Venue) -> None:
        """Sends everyone in a dungeon to the tavern, and takes its gates away."""
        for player in list(self.players.values()):
            if player.venue is venue:
                self.send_home(player.leader or player)
        self._discard(venue)

    def _serve(self, venue: Venue, request: Any) -> None:
        match request:
            case Failure(error):
                self._abandon(venue, error)
            case OpenDungeon(gate, scene):
                self._dungeons[gate.id] = self._open(scene, venue, gate)
            case EnterGate(player, gate) if player.present and gate.present:
                self._pass_through(self.players[player.id], gate)
            case GoHome(player) if player.present:
                self._respawn(self.players[player.id])
            case BossDefeated():
                self._record_clear(venue, request)
            case CloseDungeon():
                self.close(venue)
            case Vanishing(actor) if actor.id in self._dungeons:
                self.close(self._dungeons[actor.id])

    def _abandon(self, venue: Venue, error: Exception) -> None:
        """Runs none of the failed zone's code. Its players get new bodies, and a world gets a successor."""
        assert self.on_failure
        venue.abandon()
        if venue in self.worlds:
            self.worlds.remove(venue)
            self._succeed(venue, self.open_scene(venue.zone.scene))
        self._discard(venue)
        for player in [it for it in self.players.values() if it.venue is venue]:
            home, anew = (player.leader or player).world, (Loadout(player.live.role),)
            traveller = Traveller(player.id, player.live.name, True, anew)
            actor = self._embody(home, home.zone.arrival, traveller, player.progress, player.leader)
            player.venue, player.live = home, home.live(actor)
            home.zone.bus.events.append(Notice(home.zone.time, 0, player.id, "zone_failed"))
        self.on_failure(venue, error)

    def _discard(self, venue: Venue) -> None:
        del self.venues[venue.zone.id]
        if venue.gate:
            self._remove_gate(venue)
        for inner in [it for it in self._dungeons.values() if it.world is venue]:
            self.close(inner)
        for actor in venue.zone.actors.values():
            actor.present = actor.alive = False
        self.orphaned_events += venue.zone.bus.events
        venue.zone.close()

    def _succeed(self, world: Venue, successor: Venue) -> None:
        """The dungeons of a lost world run on, and let out at the new one's tavern."""
        for player in self.players.values():
            if player.world is world:
                player.world = successor
        for venue in self.venues.values():
            if venue.home is world:
                venue.home = successor
            if venue.world is world:
                self._dungeons.pop(venue.gate.id if venue.gate else 0, None)
                venue.world, venue.gate = successor, None

    def _remove_gate(self, dungeon: Venue) -> None:
        assert dungeon.gate
        del self._dungeons[dungeon.gate.id]
        if dungeon.world.zone.id in self.venues:
            dungeon.world.zone.enter()
            dungeon.world.zone.despawn(dungeon.gate)
            dungeon.world.zone.bus.drain()

    def _embody(
        self, venue: Venue, spot: Spot, traveller: Traveller, progress: Progress, leader: Player | None
    ) -> Actor:
        zone, actor = venue.zone, self._admit(venue, spot, traveller, progress, leader)
        zone.bus.emit(Restore(actor))
        zone.bus.emit(Spawned(zone.time, 0, actor.id, actor.scene))
        zone.bus.drain()
        return actor

    def _open(self, scene: str, world: Venue | None = None, gate: Actor | None = None) -> Venue:
        zone = self.new_zone(scene, systems_for(self.content.scenes[scene]))
        venue = self.venues[zone.id] = Venue(zone, world, gate)
        for kind in (OpenDungeon, EnterGate, GoHome, BossDefeated, CloseDungeon, Vanishing):
            zone.bus.listen(kind, lambda request: self.requests.append((venue, request)))
        return venue

    def _admit(
        self, venue: Venue, spot: Spot, traveller: Traveller, progress: Progress, leader: Player | None
    ) -> Actor:
        if venue.dungeon and not venue.dungeon.tier:
            venue.zone.enter()
            venue.dungeon.open(chosen_tier(self.content, progress))
        if leader:
            venue.leaders[traveller.id] = leader.id
        return venue.admit(traveller, spot)

    def _withdraw(self, player: Player) -> Traveller:
        player.venue.leaders.pop(player.id, None)
        return player.venue.withdraw(player.live.actor)

    def _pass_through(self, player: Player, gate: Actor) -> None:
        here, beyond = player.venue, self._dungeons.get(gate.id)
        inner = beyond or here
        if player.leader or not inner.dungeon or inner.dungeon.cleared:
            return
        if beyond:
            self.travel(player, beyond, beyond.zone.arrival)
        else:
            self.travel(player, here.world, doorstep(here.gate) if here.gate else here.world.zone.arrival)

    def _respawn(self, player: Player) -> None:
        home = player.venue if player.leader else player.venue.home  # a companion stays with its leader
        self.travel(player, home, home.zone.arrival)
        home.zone.enter()
        home.zone.system(RespawnSystem).revive(player.live.actor)
        home.zone.bus.drain()

    def _record_clear(self, venue: Venue, defeat: BossDefeated) -> None:
        assert venue.dungeon
        zone, tier = venue.zone, venue.dungeon.tier
        for player_id, tally in defeat.tallies.items():
            if player := self.players.get(player_id):
                before, best = player.progress, player.progress.best_times.get(zone.scene, {}).get(tier)
                player.progress = with_clear(before, zone.scene, tier, defeat.seconds)
                known, now = (
                    unlocked_tiers(self.content, before),
                    unlocked_tiers(self.content, player.progress),
                )
                unlocked = now[-1] if len(now) > len(known) else ""
                result = (tier, defeat.seconds, best, unlocked, tally.damage, tally.healing, tally.deaths)
                player.venue.zone.bus.events.append(
                    Cleared(zone.time, defeat.boss, player_id, zone.scene, *result)
                )
