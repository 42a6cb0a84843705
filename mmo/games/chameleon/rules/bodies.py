"""Moves hiders and hunters, and remembers where they have just been."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from math import isfinite, remainder, tau
from typing import NamedTuple

from esper import add_component, component_for_entity
from msgspec.structs import replace

from mmo.engine.actor import Actor
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.engine.zone import ContentChanged, Spot, Zone
from mmo.games.chameleon.anatomy import Anatomy
from mmo.games.chameleon.elbow_room import Place
from mmo.games.chameleon.footwork import Footwork
from mmo.games.chameleon.messages import ACTIVE, Point, Role
from mmo.games.chameleon.models import Motion, numbers_of
from mmo.games.chameleon.rules.spawning import room_near
from mmo.physics.climbing import Climber
from mmo.protocol.clock import TICKS_PER_SECOND
from mmo.protocol.intentions import Move
from mmo.systems.movement import Pilot
from mmo.systems.signals import Relocate

STILL = Move(0, 0)
MOST_ERRANDS = 8


class Stance(NamedTuple):
    place: Place
    pose: str
    grip: int


@dataclass(slots=True, eq=False)
class Runner:
    actor: Actor
    pilot: Pilot
    pose: str
    role: Role = "hider"
    body: Climber = field(default_factory=Climber)
    motion: Motion = "idle"
    held: Move = STILL
    gaze: float = 0.0  # the yaw of the player's camera
    placements: int = 0
    trail: deque[Stance] = field(default_factory=lambda: deque(maxlen=TICKS_PER_SECOND + 1))  # one a tick
    errands: deque[tuple[int, Callable[[], None]]] = field(default_factory=lambda: deque(maxlen=MOST_ERRANDS))

    @property
    def stance(self) -> Stance:
        body = self.body
        return Stance((body.x, body.y, body.z, body.yaw), self.pose, body.grip)

    @property
    def middle(self) -> Point:
        return self.body.x, self.body.y + self.body.height / 2, self.body.z


class BodySystem(System):
    def __init__(self, zone: Zone) -> None:
        super().__init__(zone)
        self.runners: dict[int, Runner] = {}  # in joining order
        self.read_rules(ContentChanged())

    def equip(self, actor: Actor) -> None:
        if actor.kind == "player":
            pilot = component_for_entity(actor.entity, Pilot)
            pilot.halt()
            runner = self.runners[actor.id] = Runner(actor, pilot, self.numbers.first_pose)
            add_component(actor.entity, runner)
            self.put(runner, "hider", Spot(actor.x, actor.z, actor.yaw, actor.y))

    def footwork(self, role: Role) -> Footwork:
        return self._footwork[role == "hunter"]

    def put(self, runner: Runner, role: Role, spot: Spot) -> None:
        footwork, runner.role, runner.pose = self.footwork(role), role, self.numbers.first_pose
        size = footwork.radius, footwork.height(runner.pose)
        runner.body = Climber(x=spot.x, y=spot.y, z=spot.z, yaw=spot.yaw, radius=size[0], height=size[1])
        runner.placements += 1
        runner.motion, runner.held, runner.gaze = "idle", STILL, spot.yaw
        runner.trail.clear()
        self._show(runner)

    def steer(self, runner: Runner, move: Move) -> None:
        if isfinite(move.dx + move.dz + move.yaw):
            runner.gaze = remainder(move.yaw, tau)
            if not runner.pilot.queue(move):
                runner.held = move

    def in_turn(self, runner: Runner, errand: Callable[[], None]) -> None:
        """Runs it once the frames that came before it have moved the body, as on the player's screen."""
        if runner.pilot.frames:
            runner.errands.append((runner.pilot.frames[-1].frame, errand))
        else:
            errand()

    def take_pose(self, runner: Runner, pose: str) -> None:
        if runner.role in ACTIVE and self.footwork(runner.role).take_pose(runner.body, pose):
            runner.pose = pose

    def process(self) -> None:
        for runner in self.runners.values():
            pilot, errands = runner.pilot, runner.errands
            for move in pilot.due() if pilot.framed else (runner.held,):
                if runner.role in ACTIVE:
                    runner.motion = self.footwork(runner.role).step(runner.body, runner.pose, move)
                while errands and (errands[0][0] <= pilot.acknowledged or not pilot.frames):
                    errands.popleft()[1]()
            if runner.held.jump:
                runner.held = replace(runner.held, jump=False)
            runner.trail.append(runner.stance)
            self._show(runner)

    def free_spot(self, role: Role, near: Point, yaw: float) -> Spot | None:
        footwork = self.footwork(role)
        return room_near(
            self.zone.terrain, near, yaw, footwork.radius, footwork.height(self.numbers.first_pose)
        )

    @listens
    def relocate(self, request: Relocate) -> None:
        if runner := self.runners.get(request.actor.id):
            near, role = (request.x, self.numbers.step_height, request.z), runner.role
            self.put(runner, role, self.free_spot(role, near, runner.body.yaw) or self.zone.arrival)

    @listens
    def read_rules(self, _: ContentChanged) -> None:
        zone = self.zone
        self.numbers = numbers_of(zone.content)
        self.anatomy = Anatomy(self.numbers, self.numbers.hider)
        self._footwork = [Footwork(zone.content, zone.scene, role) for role in ACTIVE]
        for runner in self.runners.values():
            runner.trail.clear()
            runner.body.radius = self.footwork(runner.role).radius
            if runner.pose not in self.numbers.poses:
                runner.pose = self.numbers.first_pose

    @staticmethod
    def _show(runner: Runner) -> None:
        """A hunter with free hands is seen to face their aim, and not the way that they last walked."""
        actor, body = runner.actor, runner.body
        actor.x, actor.y, actor.z = body.x, body.y, body.z
        actor.yaw = runner.gaze if runner.role == "hunter" and not body.grip else body.yaw
