"""Players' input goes through the motor."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import cos, isfinite, sin

from esper import add_component, component_for_entity, get_components, try_component

from mmo.engine.actor import Actor
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.engine.zone import ContentChanged, Zone
from mmo.physics.motor import Motor, heading
from mmo.protocol.clock import TICKS_PER_SECOND, ticks
from mmo.protocol.events import Damaged, Dashed, Died
from mmo.protocol.gait import Gait
from mmo.protocol.intentions import Move
from mmo.protocol.tracks import Track
from mmo.systems.buff import Buffs
from mmo.systems.signals import Dash, Relocate

MOST_FRAMES = TICKS_PER_SECOND  # waiting to be applied; older ones are dropped
PATIENCE = TICKS_PER_SECOND // 2  # ticks that a body waits for late frames, and may then catch up
BACKLOG = 4  # above this many waiting frames, two are applied a tick


@dataclass(slots=True)
class Pilot:
    dx: float = 0.0
    dz: float = 0.0
    look: float = 0.0
    sprint: bool = False
    jump: bool = False
    winded_until: int = 0
    frames: deque[Move] = field(default_factory=lambda: deque(maxlen=MOST_FRAMES))
    framed: bool = False  # whether numbered frames drive the body, rather than a held direction
    owed: int = 0  # ticks that the body lags; a late frame meets what moves as its sender foresaw it
    acknowledged: int = 0

    def queue(self, move: Move) -> bool:
        """Whether it is a numbered frame, which waits for its turn. Any other replaces those that wait."""
        self.framed = move.frame > 0
        if self.framed:
            self.frames.append(move)
        else:
            self.frames.clear()
            self.owed = 0
        return self.framed

    def due(self) -> Iterator[Move]:
        """This tick's frames. Each moves the body exactly once, and never more than ticks have passed."""
        frames = self.frames
        if frames:
            self.acknowledged = frames[0].frame
            yield frames.popleft()
            if self.owed and len(frames) >= BACKLOG:
                self.owed, self.acknowledged = self.owed - 1, frames[0].frame
                yield frames.popleft()
        elif self.owed < PATIENCE:
            self.owed += 1
        else:  # a silent client must not hang in the air
            yield Move(0.0, 0.0, self.look)

    def halt(self) -> None:
        self.dx, self.dz, self.jump = 0.0, 0.0, False
        if self.frames:
            self.acknowledged = self.frames[-1].frame
            self.frames.clear()


def gait_of(player: Actor, pilot: Pilot, buffs: Buffs) -> Gait:
    return Gait(player.speed * buffs.speed if player.alive else 0.0, pilot.winded_until)


class MovementSystem(System):
    def __init__(self, zone: Zone) -> None:
        super().__init__(zone)
        self.read_rules(ContentChanged())

    def equip(self, actor: Actor) -> None:
        if pilot := try_component(actor.entity, Pilot):
            pilot.halt()  # a direction means nothing in another zone
            pilot.look = actor.yaw
        elif actor.kind == "player":
            add_component(actor.entity, Pilot(look=actor.yaw))

    def steer(self, player: Actor, move: Move) -> None:
        if not isfinite(move.dx + move.dz + move.yaw):
            return
        pilot = component_for_entity(player.entity, Pilot)
        if not pilot.queue(move):
            self._take(player, pilot, move)

    def jump(self, player: Actor) -> None:
        component_for_entity(player.entity, Pilot).jump = player.alive

    def follow(self, tracks: Sequence[Track]) -> None:
        """Until the content or the scene changes."""
        self._motor.follow(tracks)

    def process(self) -> None:
        traffic = self._motor.traffic
        for _entity, (player, pilot, buffs) in get_components(Actor, Pilot, Buffs):
            if pilot.framed:
                for frame in pilot.due():
                    self._take(player, pilot, frame)
                    self._step(player, pilot, buffs)
            elif (
                pilot.dx or pilot.dz or pilot.jump or player.vx or player.vz or not player.grounded or traffic
            ):
                self._step(player, pilot, buffs)

    @listens
    def dash(self, request: Dash) -> None:
        player = request.actor
        if player.alive and player.kind == "player":
            x, z = player.x, player.z
            self._motor.carry(player, sin(player.yaw) * request.metres, cos(player.yaw) * request.metres)
            self.zone.refile(player)
            self.emit(Dashed(self.zone.time, player.id, player.id, x, z, request.ability))

    @listens
    def relocate(self, request: Relocate) -> None:
        actor = request.actor
        actor.x, actor.z = request.x, request.z
        actor.y = self.zone.terrain.floor(actor.x, actor.z, below=self.zone.rules.movement.step_height)
        actor.vx = actor.vy = actor.vz = 0.0
        if actor.kind == "player":
            self._motor.carry(actor, 0.0, 0.0)  # out of any wall
        self.zone.refile(actor)

    @listens
    def wind(self, event: Damaged) -> None:
        if pilot := self.zone.component(event.source, Pilot):
            pilot.winded_until = self.zone.tick + self._winded

    @listens
    def drop(self, event: Died) -> None:
        if pilot := self.zone.component(event.target, Pilot):
            pilot.halt()

    @listens
    def read_rules(self, _: ContentChanged) -> None:
        zone, rules = self.zone, self.zone.rules.movement
        self._motor = Motor(zone.terrain, rules, zone.content.stats[zone.content.player_stats].radius)
        self._winded = ticks(rules.winded)

    def _take(self, player: Actor, pilot: Pilot, move: Move) -> None:
        pilot.look = move.yaw
        if player.alive:
            (pilot.dx, pilot.dz), pilot.sprint = heading(player, move), move.sprint
            pilot.jump = pilot.jump or move.jump

    def _step(self, player: Actor, pilot: Pilot, buffs: Buffs) -> None:
        gait, tick = gait_of(player, pilot, buffs), self.zone.tick - pilot.owed
        self._motor.drive(player, pilot.dx, pilot.dz, pilot.sprint, pilot.jump, gait, tick)
        pilot.jump = False
