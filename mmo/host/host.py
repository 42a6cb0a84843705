"""The host takes commands, ticks the zones and hands out views."""

import hashlib
from collections.abc import Callable
from typing import get_args

from mmo.content import Content
from mmo.content.recipe import from_json
from mmo.engine.zone import Spot
from mmo.host.actors import LiveActor
from mmo.host.bar import Bar, Order
from mmo.host.hall import Hall
from mmo.host.player import CompanionDriver, Driver, Player
from mmo.host.realm import Realm
from mmo.host.reloading import swap_content
from mmo.host.room import Room
from mmo.host.staging import spawn, stage
from mmo.host.venue import Venue
from mmo.host.views import LiveView, RoomView
from mmo.protocol.clock import THINK_TICKS, TICKS_PER_SECOND
from mmo.protocol.commands import (
    Band,
    CloseWorld,
    Command,
    Disconnect,
    Heal,
    Hurt,
    Intend,
    Join,
    Leave,
    OpenWorld,
    Place,
    Post,
    Reconnect,
    Reload,
    Resettle,
    Spawn,
    StartMatch,
)
from mmo.protocol.events import AbilityRefused, Event, Notice
from mmo.protocol.intentions import Hire, Intention, Message
from mmo.systems.intentions import carry_out

_FOR_THE_SYSTEMS = frozenset(get_args(Intention)) - frozenset(get_args(Order))


class Host:
    """It keeps no history. Whoever wants one sets `on_command` or reads `events()` after each tick."""

    def __init__(
        self, content: Content, seed: int = 0, scene: str = "world", companions: CompanionDriver | None = None
    ) -> None:
        self.realm = Realm(content, seed)
        self.hall = Hall(self.realm, seed)
        self.drivers: dict[int, Driver] = {}  # by player
        self.on_command: Callable[[int, Command], None] | None = None  # with the tick after which it came
        self.companion_driver = companions
        self._bar = Bar(self.realm, self._drive_companion)
        self._start = self.realm.open_scene(scene)
        self._orphaned_events: list[Event] = []
        self.realm.serve_requests()

    @property
    def content(self) -> Content:
        return self.realm.content

    @property
    def time(self) -> float:
        return self.realm.tick / TICKS_PER_SECOND

    def submit(self, command: Command) -> int:
        """Applies a command now, between two ticks. Returns the id of the new player, actor or room, or 0."""
        if self.on_command:
            self.on_command(self.realm.tick, command)
        try:
            result = self._apply(command)
        except Exception as error:
            if not (player := self.realm.players.get(getattr(command, "player", 0))):
                raise
            result = 0
            self.realm.fail(player.venue, error)
        if self.realm.requests:
            self.realm.serve_requests()
        return result

    def tick(self) -> None:
        realm = self.realm
        for player_id, driver in self.drivers.items():
            if (realm.tick + player_id) % THINK_TICKS == 0:
                self._drive(player_id, driver)
        realm.tick += 1
        for venue in realm.venues.values():
            try:
                venue.zone.step()
            except Exception as error:
                realm.fail(venue, error)
        if realm.requests:
            realm.serve_requests()
        for venue in realm.venues.values():
            venue.publish()
        if realm.orphaned_events or self._orphaned_events:
            self._orphaned_events, realm.orphaned_events = realm.orphaned_events, []

    def view(self, player_id: int) -> LiveView:
        player = self.realm.players[player_id]
        venue = player.venue
        return RoomView(player, venue) if isinstance(venue, Room) else LiveView(player, self.hall)

    def notify(self, player_id: int, key: str, detail: str = "") -> None:
        """Puts a notice into the player's next view. It changes nothing in the game."""
        self.realm.players[player_id].venue.zone.bus.events.append(
            Notice(self.time, 0, player_id, key, detail)
        )

    def events(self) -> list[Event]:
        """All that happened in the last tick and by the commands before it, in every zone."""
        events = self._orphaned_events.copy()
        for venue in self.realm.venues.values():
            events += venue.events
        return events

    def find(self, actor_id: int) -> LiveActor | None:
        if player := self.realm.players.get(actor_id):
            return player.live
        venue = self._venue_of(actor_id)
        return venue.live(venue.zone.actors[actor_id]) if venue else None

    def everyone(self) -> list[LiveActor]:
        return [live for venue in self.realm.venues.values() for live in venue.actors().values()]

    def digest(self) -> str:
        """A hash of the state, equal in two runs that have gone the same way."""
        state = [
            (
                (it.zone.id, it.id, it.scene, it.role, it.x, it.y, it.z, it.yaw),
                (it.health, it.shield, it.target, it.threat, it.cooldowns.ready, it.statuses),
            )
            for it in self.everyone()
        ]
        return hashlib.blake2b(repr((self.realm.tick, state)).encode(), digest_size=16).hexdigest()

    def _drive(self, player_id: int, driver: Driver) -> None:
        try:
            for intention in driver.decide(self.view(player_id), self.realm.content):
                self.submit(Intend(player_id, intention))
        except Exception as error:
            self.realm.fail(self.realm.players[player_id].venue, error)

    def _apply(self, command: Command) -> int:
        realm = self.realm
        match command:
            case Intend() if command.player in realm.players:
                self._intend(realm.players[command.player], command.intention)
            case Join(name, role, at, progress, world):
                venue = realm.venues[world] if world else self._starting_venue()
                return realm.add_player(
                    venue, Spot(*at) if at else venue.zone.arrival, name, role, progress
                ).id
            case Leave(player_id) if player_id in realm.players:
                realm.remove_player(realm.players[player_id])
                self._drop_idle_drivers()
            case Disconnect(player_id) | Reconnect(player_id) if player_id in realm.players:
                self.hall.connection_changed(realm.players[player_id], isinstance(command, Reconnect))
            case StartMatch(game, player_ids, settings):
                room = self.hall.start_match(game, [realm.players[it] for it in player_ids], settings)
                self._drop_idle_drivers()
                return room.zone.id
            case OpenWorld():
                return realm.open_scene(realm.worlds[0].zone.scene).zone.id
            case CloseWorld(world):
                realm.close_world(realm.venues[world])
            case Resettle(player_id, world):
                player = realm.players[player_id]
                player.world = realm.venues[world]
                if player.in_tavern:
                    realm.travel(player, player.world, Spot(player.live.x, player.live.z, player.live.yaw))
                elif not isinstance(player.venue, Room):
                    realm.send_home(player)
            case Band(player_id, other):
                realm.band(realm.players[player_id], realm.players.get(other))
                self._drop_idle_drivers()
            case Post(notice):
                self.hall.post(notice)
            case Spawn(beside=beside):
                return spawn((self._venue_of(beside) or self._starting_venue()).zone, command).id
            case Place() | Hurt() | Heal() if live := self.find(command.actor):
                stage(realm.venues[live.zone.id], live.actor, command)
            case Reload(source):
                self.reload(from_json(source, "reload"))
        return 0

    def reload(self, content: Content) -> None:
        """Raises ContentError, and changes nothing, if a scene is gone that players cannot be sent out of."""
        swap_content(self.realm, content)

    def _intend(self, player: Player, intention: Message) -> None:
        zone = player.venue.zone
        zone.enter()
        in_room = isinstance(player.venue, Room)
        if type(intention) in _FOR_THE_SYSTEMS and not in_room:
            carry_out(zone, player.live.actor, intention)  # type: ignore[arg-type]
        elif isinstance(intention, Order) and not in_room:
            self._at_the_bar(player, intention)
        else:
            self._at_the_games(player, intention)
        if zone.bus.queue:
            zone.bus.drain()

    def _at_the_games(self, player: Player, intention: Message) -> None:
        before = player.venue
        if refusal := self.hall.intend(player, intention):
            self.notify(player.id, refusal)
        if player.venue is not before:
            self._drop_idle_drivers()
            while player.waiting and not isinstance(player.venue, Room):
                self._bar.serve(player, Hire(player.waiting.pop(0)))

    def _at_the_bar(self, player: Player, order: Order) -> None:
        zone = player.venue.zone
        if refusal := self._bar.serve(player, order):
            zone.bus.emit(AbilityRefused(zone.time, player.id, 0, refusal))
        self._drop_idle_drivers()

    def _drive_companion(self, companion: int, leader: int) -> None:
        if self.companion_driver:
            self.drivers = self.drivers | {companion: self.companion_driver(companion, leader)}

    def _drop_idle_drivers(self) -> None:
        self.drivers = {key: driver for key, driver in self.drivers.items() if key in self.realm.players}

    def _starting_venue(self) -> Venue:
        return self._start if self._start.zone.id in self.realm.venues else self.realm.worlds[0]

    def _venue_of(self, actor_id: int) -> Venue | None:
        return next((venue for venue in self.realm.venues.values() if actor_id in venue.zone.actors), None)
