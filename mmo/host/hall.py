"""The tavern's hall of games: it opens rooms, lets players in and out, and keeps the notices on its wall."""

from collections.abc import Mapping, Sequence
from random import Random

from mmo.host.player import Player
from mmo.host.realm import Realm
from mmo.host.room import Room
from mmo.protocol.boards import Board
from mmo.protocol.intentions import Message
from mmo.protocol.rooms import (
    ChooseOption,
    JoinRoom,
    LeaveRoom,
    OpenRoom,
    RoomIntention,
    RoomList,
    SetPrivate,
    SetReady,
    SetWatching,
    StartRoom,
)
from mmo.systems.signals import CloseDungeon

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so that no code spells a word or looks like a digit
CODE_LENGTH = 6
MOST_LISTED = 50


class Hall:
    """Its methods return the key of a notice for the player if they refuse."""

    def __init__(self, realm: Realm, seed: int) -> None:
        self.realm = realm
        self.trusted = realm.content.trusted  # kept, since a reload may bring the content as plain data
        self.rooms: dict[str, Room] = {}  # by code
        self.notices: dict[type[Board], Board] = {}  # such as a leaderboard
        self._list: RoomList | None = None
        self._codes = Random(f"{seed}/room codes")

    def boards(self) -> Sequence[Board]:
        """What everyone in the tavern sees."""
        if self._list is None:
            public = [room.listing for room in self.rooms.values() if room.members and not room.private]
            self._list = RoomList(tuple(sorted(public, key=lambda it: it.running)[:MOST_LISTED]))
        return (self._list, *self.notices.values())

    def relist(self) -> None:
        self._list = None

    def post(self, notice: Board) -> None:
        self.notices[type(notice)] = notice

    def intend(self, player: Player, intention: Message) -> str | None:
        room = player.venue
        if not isinstance(room, Room):
            return self._from_the_tavern(player, intention)
        if isinstance(intention, RoomIntention):
            return self._from_inside(player, room, intention)
        room.match.intend(player.id, intention)
        return None

    def start_match(self, game: str, players: Sequence[Player], given: Mapping[str, object]) -> Room:
        """Seats the players in a new private room and starts at once. Raises ValueError."""
        definition, ids = self.realm.content.games[game], [player.id for player in players]
        if not definition.fewest <= len(set(ids)) == len(ids) <= definition.most:
            raise ValueError(f"{game} takes {definition.fewest} to {definition.most} different players")
        room = self._open(players[0], game, private=True)
        try:
            settings = room.settings(ids, given)
        except ValueError:
            self.vacate(room)
            raise
        for player in players:
            self._enter(player, room)
        room.zone.enter()
        room.start(ids, settings)
        room.zone.bus.drain()
        return room

    def connection_changed(self, player: Player, connected: bool) -> None:
        room = player.venue
        if isinstance(room, Room) and room.members[player.id].connected != connected:
            room.zone.enter()
            room.mark(player.id, connected=connected, ready=False)
            (room.match.returned if connected else room.match.dropped)(player.id)
            room.zone.bus.drain()

    def vacate(self, room: Room) -> None:
        del self.rooms[room.code]
        self.realm.requests.append((room, CloseDungeon()))

    def _from_the_tavern(self, player: Player, intention: Message) -> str | None:
        if not isinstance(intention, OpenRoom | JoinRoom):
            return None  # it was meant for a room that the player has just left
        if not player.in_tavern:
            return "room_not_in_tavern"
        if isinstance(intention, OpenRoom):
            if intention.game not in self.realm.content.games:
                return "room_unknown_game"
            self._enter(player, self._open(player, intention.game, intention.private))
            return None
        room = self.rooms.get(intention.code.strip().upper())
        if room is None:
            return "room_unknown"
        if len(room.members) >= room.definition.most + room.definition.spectators:
            return "room_full"
        self._enter(player, room, intention.watching)
        return None

    def _from_inside(self, player: Player, room: Room, intention: RoomIntention) -> str | None:
        match intention:
            case LeaveRoom():
                self.realm.send_home(player)
            case SetReady(ready):
                room.mark(player.id, ready=ready)
            case SetWatching(False) if room.full and room.members[player.id].watching:
                return "room_full"
            case SetWatching(watching):
                room.mark(player.id, watching=watching, ready=False)
            case SetPrivate() | ChooseOption() | StartRoom() if player.id != room.owner:
                return "room_not_owner"
            case SetPrivate(private):
                room.private = private
                room.changed()
            case ChooseOption(key, choice) if not room.running:
                if (option := room.definition.options.get(key)) and choice in option.choices:
                    room.options[key] = choice
                    room.changed()
            case StartRoom() if not room.running:
                return self._start(room)
        return None

    def _start(self, room: Room) -> str | None:
        players = [member.id for member in room.board.players[: room.definition.most]]
        if len(players) < room.definition.fewest:
            return "room_too_few"
        if room.board.unready:
            return "room_not_ready"
        try:
            settings = room.settings(players, {})
        except ValueError:
            return "room_cannot_start"
        room.start(players, settings)
        return None

    def _open(self, player: Player, game: str, private: bool) -> Room:
        code = ""
        while not code or code in self.rooms:
            code = "".join(self._codes.choices(CODE_LETTERS, k=CODE_LENGTH))
        room = self.rooms[code] = Room(self, player.venue.home, game, code, private)
        self.realm.venues[room.zone.id] = room
        return room

    def _enter(self, player: Player, room: Room, watching: bool = False) -> None:
        for companion in player.companions:
            player.waiting.append(companion.live.role)
            self.realm.remove_player(companion)
        room.people[player.id] = player
        self.realm.travel(player, room, room.zone.arrival)
        if watching:
            room.mark(player.id, watching=True)
        room.zone.enter()
        room.match.joined(player.id)
        room.zone.bus.drain()
