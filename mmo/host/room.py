"""A room: the zone of a tavern game, with its members, its owner and its ready check."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import msgspec
from esper import add_component
from msgspec.structs import replace

from mmo.content.models.games import TavernGame
from mmo.engine.actor import Actor
from mmo.engine.zone import Spot
from mmo.host.match import Match, Settings
from mmo.host.player import Player
from mmo.host.venue import Venue
from mmo.plugins import part
from mmo.protocol.boards import AnyKind, Board, find
from mmo.protocol.rooms import Listing, Member, RoomBoard
from mmo.systems.buff import Buffs
from mmo.systems.movement import Pilot
from mmo.systems.role import Loadout
from mmo.systems.travel import Traveller, arrive

if TYPE_CHECKING:
    from mmo.host.hall import Hall


def rules_of(game: str) -> type[Match]:
    kind: type[Match] = part(game, "rules").MATCH
    return kind


class Room(Venue):
    def __init__(self, hall: "Hall", world: Venue, game: str, code: str, private: bool) -> None:
        rules, definition = rules_of(game), hall.realm.content.games[game]
        super().__init__(hall.realm.new_zone(definition.lobby, (*rules.systems, rules)), world)
        self.hall, self.game, self.code, self.private = hall, game, code, private
        self.members: dict[int, Member] = {}  # in joining order
        self.people: dict[int, Player] = {}  # known here until their match has heard of their leaving
        self.owner = 0
        self.running = False
        self.options = {key: next(iter(option.choices)) for key, option in definition.options.items()}
        self.match: Match = self.zone.system(rules)
        self._characters: dict[int, Traveller] = {}  # health, statuses and cooldowns wait outside the game
        self._board: RoomBoard | None = None
        self.match.room = self
        self.match.opened()

    @property
    def definition(self) -> TavernGame:
        return self.zone.content.games[self.game]

    @property
    def board(self) -> RoomBoard:
        if self._board is None:
            state = self.private, self.owner, self.running, tuple(self.members.values()), dict(self.options)
            self._board = RoomBoard(self.game, self.code, *state)
        return self._board

    @property
    def full(self) -> bool:
        """Whether anyone else could only watch."""
        return len(self.board.players) >= self.definition.most

    @property
    def listing(self) -> Listing:
        owner = self.members[self.owner].name
        return Listing(self.game, self.code, owner, len(self.board.players), self.running)

    def changed(self) -> None:
        self._board = None
        self.hall.relist()

    def mark(self, player: int, **changes: bool) -> None:
        self.members[player] = replace(self.members[player], **changes)
        if self.owner not in self.members or not self.members[self.owner].connected:
            self._pass_ownership()
        self.changed()

    def settings(self, players: Sequence[int], given: Mapping[str, object]) -> Settings:
        """The options, and what is given over them. Raises ValueError if no match can start like this."""
        self.match.settings.check_names(self.game, given)
        settings = msgspec.convert({**self.options, **given}, self.match.settings, strict=False)
        self.match.check(players, settings)
        return settings

    def start(self, players: Sequence[int], settings: Settings) -> None:
        self.running, self.match.result = True, None
        self.changed()
        self.match.start(players, settings)

    def finish(self) -> None:
        """The match is over, and the next needs a new ready check."""
        self.running = False
        for player in self.members:
            self.mark(player, ready=False)

    def change_scene(self, scene: str) -> None:
        """The actors stay where they are, for the game to place them."""
        self.zone.scene = scene
        self.zone.reload(self.zone.content)

    def add_figure(self, name: str, role: str, spot: Spot) -> Actor:
        """A body like a player's that the game itself steers, until it despawns it."""
        figure = self.zone.spawn(self.zone.rules.player, spot)
        figure.name = name
        add_component(figure.entity, Loadout(role))
        add_component(figure.entity, Buffs())
        return figure

    def recall(self, player: int, kind: type[AnyKind]) -> AnyKind | None:
        """The player's lasting record of this type."""
        return find(self.people[player].progress.records, kind)

    def remember(self, player: int, record: Board) -> None:
        """Replaces the record in this run. The game's ledger stores the event that has changed it."""
        who = self.people[player]
        others = (it for it in who.progress.records if type(it) is not type(record))
        who.progress = replace(who.progress, records=(*others, record))

    def boards(self, viewer: int) -> Sequence[Board]:
        return (self.board, *self.match.boards(viewer))

    def admit(self, traveller: Traveller, spot: Spot) -> Actor:
        self._characters[traveller.id] = traveller
        kept = (part for part in traveller.components if isinstance(part, Loadout | Pilot))
        actor = arrive(self.zone, Traveller(traveller.id, traveller.name, True, (*kept, Buffs())), spot)
        watching = self.full
        self.members[actor.id] = Member(actor.id, actor.name)
        self.mark(actor.id, watching=watching)
        return actor

    def withdraw(self, actor: Actor) -> Traveller:
        self.zone.enter()
        del self.members[actor.id]
        if self.owner == actor.id:
            self._pass_ownership()
        self.changed()
        try:
            self.match.left(actor.id)
        finally:
            del self.people[actor.id]
            self.zone.despawn(actor)
            if not self.members:
                self.hall.vacate(self)
        self.zone.bus.drain()
        return self._characters.pop(actor.id)

    def abandon(self) -> None:
        self.hall.rooms.pop(self.code, None)
        self.hall.relist()

    def _pass_ownership(self) -> None:
        """To whoever has been here longest, players before spectators and the connected before all others."""
        heir = min(self.members.values(), key=lambda it: (not it.connected, it.watching), default=None)
        self.owner = heir.id if heir else 0
