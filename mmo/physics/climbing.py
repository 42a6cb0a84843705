"""Walls, ceilings and ledges, on top of the motor. Host and prediction both call this."""

from dataclasses import dataclass
from enum import IntEnum
from math import atan2, cos, hypot, sin
from typing import NamedTuple

from mmo.content.models.rules import ClimbingRules, MovementRules
from mmo.physics.body import Body
from mmo.physics.motor import Motor
from mmo.physics.solid import Solid, probe
from mmo.physics.terrain import SKIN, Terrain
from mmo.protocol.clock import TICK, ticks

TOUCH = 0.01  # metres from a wall that count as being against it
HEAD_ON = 0.6  # the cosine of the widest angle at which running into a wall takes hold of it
TOE_HOLD = 0.02  # metres of wall beside the body that are enough to hang on
MANTLE_TICKS = 5  # from the lip of a ledge to standing on it
LET_GO_TICKS = 8  # after letting go, before anything can be gripped again


class Grip(IntEnum):
    NONE = 0
    WALL = 1
    CEILING = 2
    LEDGE = 3


@dataclass(slots=True, eq=False, kw_only=True)
class Climber(Body):
    """On a wall or a ledge it faces the wall."""

    grip: Grip = Grip.NONE
    effort: int = 0  # ticks spent pushing at a wall or crossing a ledge; below 0 after letting go
    ledge: float = 0.0


class Steering(NamedTuple):
    """`ahead` and `right` run from -1 to 1, relative to the wall while on one and otherwise to `yaw`."""

    ahead: float = 0.0
    right: float = 0.0
    yaw: float = 0.0
    sprint: bool = False
    jump: bool = False

    def direction(self) -> tuple[float, float]:
        length, s, c = max(1.0, hypot(self.ahead, self.right)), sin(self.yaw), cos(self.yaw)
        return (s * self.ahead - c * self.right) / length, (c * self.ahead + s * self.right) / length


class Wall(NamedTuple):
    gap: float
    out_x: float
    out_z: float
    top: float
    solid: Solid


class ClimbingMotor(Motor):
    """Every move goes through the motor's collisions, and is taken back if it leaves nothing to hold."""

    def __init__(
        self, terrain: Terrain, movement: MovementRules, climbing: ClimbingRules, radius: float
    ) -> None:
        super().__init__(terrain, movement, radius)
        self._rules, self._patience = climbing, ticks(climbing.grab_after)

    def steer(self, body: Climber, steering: Steering, speed: float) -> None:
        """One tick, for a body that walks at `speed`."""
        boost = self._sprint if steering.sprint else 1.0
        pace = min(self._rules.pace * speed * boost * TICK, self._stride / 2)
        if body.grip == Grip.NONE:
            self._run(body, steering, speed * boost)
        elif body.grip == Grip.LEDGE:
            self._mantle(body)
        elif steering.jump or (steering.ahead < 0 and not steering.sprint):
            self._let_go(body, steering.jump)
        elif body.grip == Grip.WALL:
            self._climb(body, steering, pace)
        else:
            self._hang(body, steering, pace)

    def resize(self, body: Climber, height: float) -> bool:
        """Changes the body's height if there is room. Under a ceiling the head stays where it is."""
        y = body.y + body.height - height if body.grip == Grip.CEILING else body.y
        if body.grip == Grip.LEDGE or not self._terrain.has_room(body.x, y, body.z, body.radius, height):
            return False
        body.y, body.height = y, height
        return True

    def _run(self, body: Climber, steering: Steering, speed: float) -> None:
        dx, dz = steering.direction()
        self.step(body, dx * speed, dz * speed, steering.jump)
        if dx or dz:
            body.yaw = atan2(dx, dz)
        if body.effort < 0:
            body.effort += 1
            return
        wall = self._wall(body, dx, dz, TOUCH) if steering.ahead > 0 else None
        if not wall or -(wall.out_x * dx + wall.out_z * dz) < HEAD_ON:
            body.effort = 0
        elif body.grounded and body.effort < self._patience:
            body.effort += 1
        else:
            self._hold(body, Grip.WALL)
            body.yaw = atan2(-wall.out_x, -wall.out_z)

    def _climb(self, body: Climber, steering: Steering, pace: float) -> None:
        in_x, in_z = sin(body.yaw), cos(body.yaw)
        if not (wall := self._wall(body, in_x, in_z, self._rules.reach)):
            self._let_go(body, leap=False)
            return
        if steering.ahead > 0 and self._take_ledge(body):
            return
        pace /= max(1.0, hypot(steering.ahead, steering.right))
        if steering.right:
            side_x, side_z = -in_z * steering.right, in_x * steering.right
            self._shift(body, side_x * pace, 0.0, side_z * pace, in_x + 2 * side_x, in_z + 2 * side_z)
        if steering.ahead > 0 and (roof := self._roof(body, body.x, body.z, steering.ahead * pace)):
            self._pass_roof(body, roof, pace)
        elif steering.ahead or wall.gap > TOUCH:
            self._shift(body, 0.0, steering.ahead * pace, 0.0, sin(body.yaw), cos(body.yaw))

    def _shift(self, body: Climber, dx: float, dy: float, dz: float, look_x: float, look_z: float) -> None:
        """Moves along the wall and then up against it, which leads around corners of both kinds."""
        before = body.x, body.y, body.z
        floor, _, _ = self._push_out(body, body.x + dx, body.z + dz)
        body.y = max(floor, body.y + dy)
        if wall := self._wall(body, look_x, look_z, self._rules.reach):
            pull = min(wall.gap, self._stride / 4)
            x, z = body.x - wall.out_x * pull, body.z - wall.out_z * pull
            if pull > TOUCH / 10 and not self._roof(body, x, z, self._rules.reach):
                body.y = max(body.y, self._push_out(body, x, z)[0])
            body.yaw = atan2(-wall.out_x, -wall.out_z)
        if not wall or not self._terrain.has_room(body.x, body.y, body.z, body.radius, body.height):
            body.x, body.y, body.z = before
        elif dy < 0 and body.y == floor:
            body.grip, body.grounded = Grip.NONE, True

    def _pass_roof(self, body: Climber, roof: Wall, pace: float) -> None:
        """Swings out around a narrow lip, and takes hold of anything deeper."""
        body.y = max(body.y, roof.solid.bottom - body.height)
        if roof.gap < -min(self._rules.reach, self._radius) + TOUCH:
            self._hold(body, Grip.CEILING)
            return
        out = min(-roof.gap, pace)
        body.y = max(body.y, self._push_out(body, body.x + roof.out_x * out, body.z + roof.out_z * out)[0])

    def _hang(self, body: Climber, steering: Steering, pace: float) -> None:
        dx, dz = steering.direction()
        if not (dx or dz):
            return
        before = body.x, body.y, body.z
        body.yaw = atan2(dx, dz)
        floor, ceiling, _ = self._push_out(body, body.x + dx * pace, body.z + dz * pace)
        if floor <= body.y and ceiling - body.y - body.height <= self._rules.reach:
            body.y = ceiling - body.height
            return
        body.y += 2 * TOE_HOLD  # past the edge, the ceiling's side is the next wall
        wall = self._wall(body, -dx, -dz, self._rules.reach)
        if wall and self._terrain.has_room(body.x, body.y, body.z, body.radius, body.height):
            self._hold(body, Grip.WALL)
            body.yaw = atan2(-wall.out_x, -wall.out_z)
        else:
            body.x, body.y, body.z = before

    def _take_ledge(self, body: Climber) -> bool:
        in_x, in_z, room = sin(body.yaw), cos(body.yaw), self._terrain.has_room
        for wall in self._walls(body, TOUCH):
            facing = -(wall.out_x * in_x + wall.out_z * in_z) > HEAD_ON
            if facing and wall.top <= body.y + max(body.height * 0.6, self._stride):
                x, z = body.x + in_x * self._radius, body.z + in_z * self._radius
                over = wall.top + hypot(*wall.solid.slope) * self._radius * 2
                size = body.radius, body.height
                if room(body.x, wall.top, body.z, *size) and room(x, over, z, *size):
                    self._hold(body, Grip.LEDGE)
                    body.ledge = wall.top
                    return True
        return False

    def _mantle(self, body: Climber) -> None:
        """Once begun it runs to its end, so an edge never tosses a body between two states."""
        if body.y < body.ledge:
            body.y = min(body.ledge, body.y + self._rules.mantle_speed * TICK)
            return
        in_x, in_z, pace = sin(body.yaw), cos(body.yaw), 1.2 * self._radius / MANTLE_TICKS
        floor, _, ground = self._push_out(body, body.x + in_x * pace, body.z + in_z * pace)
        body.y, body.effort = max(body.y, floor), body.effort + 1
        if body.effort >= MANTLE_TICKS:
            self._hold(body, Grip.NONE)
            if ground and hypot(*ground.slope) > self._steepest:
                body.vx, body.vy, body.vz = in_x * self._rules.push, self._jump_speed, in_z * self._rules.push
            else:
                body.grounded = body.y == floor

    def _let_go(self, body: Climber, leap: bool) -> None:
        on_wall = body.grip == Grip.WALL
        self._hold(body, Grip.NONE)
        body.effort = -LET_GO_TICKS
        if on_wall:
            body.vx, body.vz = -sin(body.yaw) * self._rules.push, -cos(body.yaw) * self._rules.push
            body.vy = self._jump_speed * leap

    @staticmethod
    def _hold(body: Climber, grip: Grip) -> None:
        body.grip, body.effort, body.grounded = grip, 0, False
        body.vx = body.vy = body.vz = 0.0

    def _wall(self, body: Climber, look_x: float, look_z: float, reach: float) -> Wall | None:
        """The nearest wall within reach. Of several that the body touches, the one that it looks at."""
        if not (walls := self._walls(body, reach)):
            return None
        nearest = min(wall.gap for wall in walls) + TOUCH / 10
        return min(walls, key=lambda wall: (wall.gap > nearest, wall.out_x * look_x + wall.out_z * look_z))

    def _walls(self, body: Climber, reach: float) -> list[Wall]:
        low = body.y + (self._step_height if body.grounded else TOE_HOLD)
        high = body.y + body.height - TOE_HOLD
        around = self._around(body.x, body.z, reach)
        return [wall for wall in around if wall.top > low and wall.solid.bottom < high]

    def _roof(self, body: Climber, x: float, z: float, rise: float) -> Wall | None:
        """What the head would meet first if the body rose at that spot."""
        head, around = body.y + body.height, self._around(x, z, -SKIN)
        roofs = [roof for roof in around if head - SKIN <= roof.solid.bottom < head + rise]
        return min(roofs, key=lambda roof: (roof.solid.bottom, roof.gap), default=None)

    def _around(self, x: float, z: float, reach: float) -> list[Wall]:
        found = []
        for solid, shape in self._terrain.surroundings(self._radius + self._rules.reach).at(x, z):
            distance, (out_x, out_z), top = probe(solid, shape, x, z)
            if distance - self._radius < reach:
                found.append(Wall(distance - self._radius, out_x, out_z, top, solid))
        return found
