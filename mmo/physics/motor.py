"""How a player moves. The host and a client's prediction both call this, and get the same result."""

from collections.abc import Sequence
from math import atan2, ceil, hypot, inf, radians, tan

from mmo.content.models.rules import MovementRules
from mmo.physics.body import Body
from mmo.physics.solid import Solid, probe
from mmo.physics.surroundings import Surroundings
from mmo.physics.terrain import SKIN, Terrain
from mmo.physics.traffic import Traffic
from mmo.protocol.clock import TICK
from mmo.protocol.gait import Gait
from mmo.protocol.intentions import Move
from mmo.protocol.tracks import Track

SLIDE_SPEED = 2.0  # the least, in metres a second, down a slope that is too steep


def heading(body: Body, move: Move) -> tuple[float, float]:
    """Turns the body the way of a move, and gives that direction at a length of 1 at most."""
    dx, dz = move.dx, move.dz
    length = hypot(dx, dz)
    if length:
        body.yaw = atan2(dx, dz)
    return (dx / length, dz / length) if length > 1 else (dx, dz)


class Motor:
    """Moves bodies of one radius over one terrain. It keeps nothing about any of them."""

    def __init__(self, terrain: Terrain, rules: MovementRules, radius: float) -> None:
        self.traffic: Traffic | None = None  # while there is any, a body at rest needs its steps too
        self._terrain = terrain
        self._near: Surroundings | Traffic = terrain.surroundings(radius)
        self._sprint = rules.sprint
        self._radius = radius
        self._stride = radius * 0.9  # a centre that moves less than a radius cannot pass a wall
        self._grip = rules.acceleration * TICK
        self._air_grip = rules.air_acceleration * TICK
        self._fall = rules.gravity * TICK
        self._jump_speed = rules.jump_speed
        self._step_height = rules.step_height
        self._steepest = tan(radians(rules.steepest_slope))

    def follow(self, tracks: Sequence[Track]) -> None:
        """From now on these movers follow their tracks, and all others stand where the scene has them."""
        self.traffic = (self.traffic or Traffic(self._terrain, self._radius)) if tracks else None
        if self.traffic:
            self.traffic.follow(tracks)
        self._near = self.traffic or self._terrain.surroundings(self._radius)

    def obey(self, body: Body, move: Move, gait: Gait, tick: int) -> None:
        """One frame of a player's input."""
        dx, dz = heading(body, move) if gait.speed else (0.0, 0.0)
        self.drive(body, dx, dz, move.sprint, move.jump, gait, tick)

    def drive(
        self, body: Body, dx: float, dz: float, sprint: bool, jump: bool, gait: Gait, tick: int
    ) -> None:
        """One tick along a `heading`."""
        if self.traffic:
            self._ride(self.traffic, body, tick)
        speed = gait.speed * self._sprint if sprint and tick > gait.sprints_after else gait.speed
        self.step(body, dx * speed, dz * speed, jump and speed > 0)

    def step(self, body: Body, want_x: float, want_z: float, jump: bool) -> None:
        """One tick towards a wanted velocity."""
        gap_x, gap_z = want_x - body.vx, want_z - body.vz
        if gap_x or gap_z:
            grip, gap = self._grip if body.grounded else self._air_grip, hypot(gap_x, gap_z)
            if gap <= grip:
                body.vx, body.vz = want_x, want_z
            else:
                body.vx += gap_x * grip / gap
                body.vz += gap_z * grip / gap
        if jump and body.grounded:
            body.vy, body.grounded = self._jump_speed, False
        dx, dz = body.vx * TICK, body.vz * TICK
        x, z, stride = body.x + dx, body.z + dz, self._stride
        if body.y or not body.grounded or dx * dx + dz * dz > stride * stride or self._near.at(x, z):
            self.carry(body, dx, dz, TICK)
        else:  # open ground, which is most steps of the game
            body.x, body.z = x, z

    def carry(self, body: Body, dx: float, dz: float, seconds: float = 0.0) -> None:
        """Moves a body along the ground as far as solids allow, while gravity acts for `seconds`."""
        distance = hypot(dx, dz)
        if distance > self._stride:
            strides = ceil(distance / self._stride) + 1
            for _ in range(strides):
                self.carry(body, dx / strides, dz / strides, seconds / strides)
            return
        x, z = body.x + dx, body.z + dz
        if self._near.at(x, z):
            floor, ceiling, ground = self._push_out(body, x, z)
        else:
            body.x, body.z = x, z
            floor, ceiling, ground = 0.0, inf, None
        if body.y != floor or not body.grounded or ground:
            self._settle(body, floor, ceiling, ground, seconds)

    def _ride(self, traffic: Traffic, body: Body, tick: int) -> None:
        traffic.tick = tick
        if body.grounded and (shift := traffic.ride(body)):
            dx, dy, dz, turn = shift
            if dy > -self._step_height:  # a floor that drops faster leaves the body behind
                body.y += dy
            body.yaw += turn
            self.carry(body, dx, dz)

    def _push_out(self, body: Body, x: float, z: float) -> tuple[float, float, Solid | None]:
        """Puts the body as near to (x, z) as walls allow, and finds the floor and ceiling there."""
        knees, head = body.y + self._step_height, body.y + body.height
        for attempt in range(5):
            if attempt == 4:  # wedged, so stay where there was room
                x, z, body.vx, body.vz = body.x, body.z, 0.0, 0.0
            floor, ceiling, ground, pushed = 0.0, inf, None, False
            for solid, shape in self._near.at(x, z):
                distance, (out_x, out_z), top = probe(solid, shape, x, z)
                depth = self._radius - distance
                if depth <= SKIN:
                    continue
                if top <= knees:
                    if top > floor:
                        floor, ground = top, solid
                elif solid.bottom >= head - SKIN:
                    ceiling = min(ceiling, solid.bottom)
                elif attempt < 4:
                    x, z, pushed = x + out_x * depth, z + out_z * depth, True
                    inward = min(0.0, body.vx * out_x + body.vz * out_z)
                    body.vx, body.vz = body.vx - inward * out_x, body.vz - inward * out_z
            fits = not pushed and floor + body.height <= ceiling + SKIN
            if fits and not (attempt and self._tunnels(body, x, z)):
                break
        body.x, body.z = x, z
        return floor, ceiling, ground

    def _tunnels(self, body: Body, x: float, z: float) -> bool:
        """Whether one solid has pushed a free body so far that another may let it out on the far side."""
        far = hypot(x - body.x, z - body.z) > self._radius and not self.traffic
        return far and self._terrain.has_room(body.x, body.y, body.z, self._radius, body.height)

    def _settle(self, body: Body, floor: float, ceiling: float, ground: Solid | None, seconds: float) -> None:
        if not (body.grounded and body.y - floor <= self._step_height):
            body.grounded = False
            body.vy -= self._fall * seconds / TICK
            body.y += body.vy * seconds
            if body.y + body.height > ceiling:
                body.y, body.vy = ceiling - body.height, min(0.0, body.vy)
            if body.y > floor:
                return
        body.y = floor
        steepness = hypot(*ground.slope) if ground else 0.0
        if ground and steepness > self._steepest:
            down_x, down_z = -ground.slope[0] / steepness, -ground.slope[1] / steepness
            push = max(0.0, SLIDE_SPEED - (body.vx * down_x + body.vz * down_z))
            body.vx, body.vz = body.vx + down_x * push, body.vz + down_z * push
            body.vy, body.grounded = min(0.0, body.vy), False
        elif body.vy <= 0:
            body.vy, body.grounded = 0.0, True
