"""One place in the game: a copy of the world, or a dungeon."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

import esper
from msgspec import Struct

from mmo.content import Content
from mmo.content.models.scene import Node
from mmo.content.per_scene import per_scene
from mmo.content.placement import Placed, lay_out
from mmo.engine import worlds
from mmo.engine.actor import Actor, make_actor
from mmo.engine.bus import Bus
from mmo.engine.grid import Grid
from mmo.engine.system import System
from mmo.physics.terrain import terrain_of
from mmo.protocol.clock import TICKS_PER_SECOND
from mmo.protocol.events import Spawned

Component = TypeVar("Component")
AnySystem = TypeVar("AnySystem", bound=System)


class Spot(NamedTuple):
    x: float
    z: float
    yaw: float = 0.0
    y: float = 0.0


class Vanishing(Struct):
    """The actor is about to leave the zone, and still has its components."""

    actor: Actor


class ContentChanged(Struct):
    pass


class Zone:
    """An esper world with its own bus, timers and random streams. Call `enter` before touching components."""

    def __init__(
        self,
        content: Content,
        scene: str,
        systems: Sequence[type[System]],
        ids: Iterator[int],
        seed: int,
        tick: int,
    ) -> None:
        self.id = next(ids)
        self.scene = scene
        self.tick, self.time = tick, tick / TICKS_PER_SECOND
        self.actors: dict[int, Actor] = {}
        self.roster = 0  # counts comings and goings
        self.players, self.foes = Grid(), Grid()
        self.awake = 0  # enemies that need their ticks even with no player here
        self.bus = Bus()
        self._placed: set[tuple[tuple[str, ...], Spot]] | None = None  # by the last `populate`
        self._ids = ids
        self._seed = seed
        self._streams: dict[str, Random] = {}
        self._timers: dict[int, list[tuple[Callable[..., None], tuple[Any, ...]]]] = {}
        self._world = worlds.new_world(self)
        self._read(content)
        self._systems = {kind: kind(self) for kind in systems}
        self._processes = [it.process for kind, it in self._systems.items() if "process" in vars(kind)]
        self._equippers = [it.equip for kind, it in self._systems.items() if "equip" in vars(kind)]
        for kind, system in self._systems.items():
            for name, method in vars(kind).items():
                for message in getattr(method, "hears", ()):
                    self.bus.listen(message, getattr(system, name))
        self.bus.listen(Vanishing, self._remove)

    def enter(self) -> None:
        worlds.enter(self._world)

    def close(self) -> None:
        worlds.end(self._world)

    def step(self) -> None:
        self.tick += 1
        self.time = self.tick / TICKS_PER_SECOND
        if not (self.players.filed or self.awake or self.tick in self._timers):
            return
        worlds.enter(self._world)
        queue, drain = self.bus.queue, self.bus.drain
        for callback, arguments in self._timers.pop(self.tick, ()):
            callback(*arguments)
            if queue:
                drain()
        for process in self._processes:
            process()
            if queue:
                drain()

    def at(self, tick: int, callback: Callable[..., None], *arguments: Any) -> None:
        """Calls back at the start of that tick, or of the next if it has come. Timers are never cancelled."""
        self._timers.setdefault(tick if tick > self.tick else self.tick + 1, []).append((callback, arguments))

    def random(self, purpose: str) -> Random:
        """One stream for each purpose, so that a change to one rule does not reshuffle the others."""
        if purpose not in self._streams:
            self._streams[purpose] = Random(f"{self._seed}/{self.id}/{purpose}")
        return self._streams[purpose]

    def system(self, kind: type[AnySystem]) -> AnySystem:
        return self._systems[kind]  # type: ignore[return-value]

    def component(self, actor_id: int, kind: type[Component]) -> Component | None:
        actor = self.actors.get(actor_id)
        return esper.try_component(actor.entity, kind) if actor else None

    def populate(self) -> list[Actor]:
        """Spawns the actors that the scene holds. After a reload, only those that are new or have moved."""
        wanted = [((self.scene, *path), spot) for path, spot in _actors_in(self.node)]
        differing = {address for address, _ in set(wanted) ^ (self._placed or set())}
        self._placed = set(wanted)
        for actor in self.actors.values():
            if actor.address in differing:
                self.despawn(actor)
        return [self.spawn(address, spot) for address, spot in wanted if address in differing]

    def spawn(self, address: str | tuple[str, ...], spot: Spot) -> Actor:
        address = (address,) if isinstance(address, str) else address
        actor = make_actor(self.content, address, next(self._ids))
        self.admit(actor, spot)
        self.bus.emit(Spawned(self.time, 0, actor.id, actor.scene))
        return actor

    def admit(self, actor: Actor, spot: Spot, components: Iterable[object] = ()) -> None:
        actor.x, actor.z, actor.yaw = spot.x, spot.z, spot.yaw
        actor.y = self.terrain.floor(spot.x, spot.z, below=spot.y + self.rules.movement.step_height)
        actor.entity = esper.create_entity(actor, *components)
        self.actors[actor.id] = actor
        self.roster += 1
        self.refile(actor)
        for equip in self._equippers:
            equip(actor)

    def refile(self, actor: Actor) -> None:
        """Keeps searches right after an actor has jumped to another place."""
        if actor.kind != "gate":
            (self.foes if actor.hostile else self.players).file(actor)

    def despawn(self, actor: Actor) -> None:
        if actor.present:
            actor.present = actor.alive = False
            self.bus.emit(Vanishing(actor))

    def reload(self, content: Content) -> None:
        self.enter()
        for actor in self.actors.values():
            if not actor.redefine(content):
                self.despawn(actor)
        self.bus.drain()
        self._read(content)
        self.roster += 1  # those who stay may look different
        self.bus.emit(ContentChanged())
        self.bus.drain()
        if self._placed is not None:
            self.populate()
            self.bus.drain()

    def _read(self, content: Content) -> None:
        self.content, self.rules = content, content.rules
        self.node = content.scenes[self.scene]
        self.terrain = terrain_of(self.node)
        self.arrival = _arrival_in(self.node)

    def _remove(self, signal: Vanishing) -> None:
        actor = self.actors.pop(signal.actor.id)
        self.roster += 1
        (self.foes if actor.hostile else self.players).remove(actor)
        esper.delete_entity(actor.entity, immediate=True)


def spot_of(placed: Placed) -> Spot:
    x, y, z = placed.position
    return Spot(x, z, placed.yaw, y)


@per_scene
def _arrival_in(scene: Node) -> Spot:
    return next(map(spot_of, lay_out(scene, "arrival")), Spot(0.0, 0.0))


@per_scene
def _actors_in(scene: Node) -> list[tuple[tuple[str, ...], Spot]]:
    def path(placed: Placed) -> tuple[str, ...]:
        return (*path(placed.parent), placed.name) if placed.parent else ()

    return [(path(placed), spot_of(placed)) for placed in lay_out(scene, "actor") if placed.parent]
