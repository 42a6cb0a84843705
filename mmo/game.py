"""The whole game with no window, for tests and scripts."""

from collections.abc import Iterable, Mapping
from math import isfinite
from os import PathLike
from typing import Any

from mmo.bots.bot import Bot, companion
from mmo.content import Content, Recipe
from mmo.content.misnomers import misspelt_group, no_place
from mmo.handles import Actor, Match, Player, as_ids, checked_id, checked_name, checked_position, handle
from mmo.host.host import Host
from mmo.host.room import Room
from mmo.protocol.clock import ticks
from mmo.protocol.commands import Join, Position, Spawn, StartMatch
from mmo.protocol.events import Event


class Game:
    """It needs no display and writes no file. Several can live side by side in one thread.

    >>> game = Game(seed=1, scene="field", overrides={"stats.enemy.health": 500})
    >>> hero = game.join("Ada", role="tank", at=(0, 0))
    >>> enemy = game.spawn("enemy/enemy", at=(2, 0))
    >>> hero.target(enemy)
    >>> hero.use("single")
    >>> game.advance(2.0)
    >>> enemy.current_target == hero
    True
    """

    def __init__(
        self,
        seed: int = 0,
        scene: str = "world",
        mods: Iterable[str | PathLike[str]] = (),
        overrides: Mapping[str, object] | None = None,
        allow_code: bool = False,
    ) -> None:
        """Raises `ContentError` for faulty content. With `allow_code`, mods may bring Python."""
        content = Recipe.of(mods, overrides, allow_code).load().content
        if str(seed) in content.scenes:
            raise ValueError(f"the first argument is the seed; write `Game(scene={seed!r})`")
        if why := no_place(checked_name(scene, content.scenes, "scene"), content):
            raise ValueError(why)
        self._host = Host(content, seed, scene, companion)
        self._seed = seed
        self._history: dict[str, list[Any]] = {kind.__name__: [] for kind in Event.__subclasses__()}

    @property
    def content(self) -> Content:
        return self._host.content

    @property
    def time(self) -> float:
        return self._host.time

    def join(self, name: str, role: str = "damage", at: Position | None = None, bot: bool = False) -> Player:
        """With `bot`, the role's bot plays this player."""
        checked_name(role, self.content.roles, "role")
        player = self._host.submit(Join(name, role, None if at is None else checked_position(at)))
        if bot:
            self._host.drivers[player] = Bot((self._seed, player))
        return Player(self._host, self._host.view(player).me)

    def spawn(self, scene: str, at: Position, beside: Actor | None = None) -> Actor:
        """In the starting zone, or in that of the actor `beside`."""
        checked_name(scene, self.content.spawnable, "enemy, portal or gate scene")
        live = self._host.find(self._host.submit(Spawn(scene, checked_position(at), checked_id(beside))))
        assert live
        return Actor(self._host, live)

    def start_match(self, name: str, players: Iterable[Player], **settings: object) -> Match:
        """Takes the players to a room of their own and starts a tavern game there."""
        checked_name(name, self.content.games, "tavern game")
        seated = tuple(player.id for player in players)
        if not self._host.realm.players.keys() >= set(seated):
            raise ValueError("only players who are in the game can start a match")
        plain = {key: as_ids(value) for key, value in settings.items()}
        room = self._host.realm.venues[self._host.submit(StartMatch(name, seated, plain))]
        assert isinstance(room, Room)
        return Match(self._host, room)

    def advance(self, seconds: float) -> None:
        """Rounds to whole ticks."""
        if not (isfinite(seconds) and seconds >= 0):
            raise ValueError(f"time only runs forward, not by {seconds} s")
        host, history = self._host, self._history
        for _ in range(ticks(seconds)):
            host.tick()
            for event in host.events():
                history[type(event).__name__].append(event)

    def group(self, name: str) -> list[Actor]:
        """The actors of a group that are present, in all zones, oldest first. Dead enemies are not."""
        if why := misspelt_group(name, self.content):
            raise ValueError(why)
        members = (
            it for it in self._host.everyone() if name in it.groups and (it.alive or it.kind == "player")
        )
        return [handle(self._host, live) for live in sorted(members, key=lambda live: live.id)]

    def events(self, kind: str | type[Event]) -> list[Any]:
        """All events of a kind up to the last tick, oldest first."""
        name = kind if isinstance(kind, str) else kind.__name__
        return list(self._history[checked_name(name, self._history, "event")])

    def digest(self) -> str:
        """A hash of the state. The same content, seed and calls give the same one."""
        return self._host.digest()
