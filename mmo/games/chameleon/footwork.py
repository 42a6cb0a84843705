"""How a hider's or a hunter's body takes a frame of input. The host and the prediction both use this."""

from dataclasses import asdict
from math import cos, hypot, sin
from operator import attrgetter

from mmo.content import Content
from mmo.games.chameleon.messages import Point
from mmo.games.chameleon.models import Motion, numbers_of
from mmo.physics.climbing import Climber, ClimbingMotor, Grip, Steering
from mmo.physics.terrain import terrain_of
from mmo.protocol.intentions import Move

STIRRING = 0.004  # metres a tick above which a body counts as moving
_AT_REST = asdict(Climber())
_values_of = attrgetter(*_AT_REST)


class Footwork:
    def __init__(self, content: Content, scene: str, role: str) -> None:
        self._numbers = numbers = numbers_of(content)
        self._build = build = numbers.build(role)
        self.radius = numbers.radius * build.scale
        changes = {"sprint": build.sprint, "jump_speed": build.jump_speed, "step_height": numbers.step_height}
        movement = content.rules.movement.model_copy(update=changes)
        self._motor = ClimbingMotor(terrain_of(content.scenes[scene]), movement, build.climbing, self.radius)

    def height(self, pose: str) -> float:
        return self._numbers.poses[pose].height * self._build.scale

    def step(self, body: Climber, pose: str, move: Move) -> Motion:
        before = body.x, body.y, body.z
        s, c, length = sin(move.yaw), cos(move.yaw), max(1.0, hypot(move.dx, move.dz))
        ahead, right = (
            round(it / length, 3) for it in (move.dx * s + move.dz * c, move.dz * s - move.dx * c)
        )
        steering = Steering(ahead, right, move.yaw, move.sprint, move.jump)
        self._motor.steer(body, steering, self._build.speed * self._numbers.poses[pose].pace)
        if body.grip == Grip.NONE and not body.grounded:
            return "jump" if body.vy > 0 else "fall"
        if hypot(body.x - before[0], body.y - before[1], body.z - before[2]) < STIRRING:
            return "idle"
        return "climb" if body.grip else "run"

    def take_pose(self, body: Climber, pose: str) -> bool:
        """Whether there is such a pose, and room for it."""
        return pose in self._numbers.poses and self._motor.resize(body, self.height(pose))


def eye_of(body: Climber) -> Point:
    """Where a hunter looks and shoots from."""
    return body.x, body.y + body.height - body.radius * 0.6, body.z


def line_of_sight(yaw: float, pitch: float) -> Point:
    """`pitch` is radians downwards."""
    return sin(yaw) * cos(pitch), -sin(pitch), cos(yaw) * cos(pitch)


def state_of(body: Climber) -> tuple[float, ...]:
    return tuple(map(float, _values_of(body)))


def body_from(state: tuple[float, ...]) -> Climber:
    typed = {
        name: type(default)(value) for (name, default), value in zip(_AT_REST.items(), state, strict=True)
    }
    return Climber(**typed)
