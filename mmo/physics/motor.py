"""How a player moves. The host and a client's prediction both call this, and get the same result."""

from math import ceil, hypot, inf, radians, tan

from mmo.content.models.rules import MovementRules
from mmo.physics.body import Body
from mmo.physics.solid import Solid
from mmo.physics.terrain import Terrain
from mmo.protocol.clock import TICK

SKIN = 1e-4  # metres of overlap that count as touching
SLIDE_SPEED = 2.0  # the least, in metres a second, down a slope that is too steep


class Motor:
    """Moves bodies of one radius over one terrain. It keeps nothing about any of them."""

    def __init__(self, terrain: Terrain, rules: MovementRules, radius: float) -> None:
        self._near = terrain.surroundings(radius)
        self._radius = radius
        self._stride = radius * 0.9  # a centre that moves less than a radius cannot pass a wall
        self._grip = rules.acceleration * TICK
        self._air_grip = rules.air_acceleration * TICK
        self._fall = rules.gravity * TICK
        self._jump_speed = rules.jump_speed
        self._step_height = rules.step_height
        self._steepest = tan(radians(rules.steepest_slope))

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
        self.carry(body, body.vx * TICK, body.vz * TICK, TICK)

    def carry(self, body: Body, dx: float, dz: float, seconds: float = 0.0) -> None:
        """Moves a body along the ground as far as solids allow, while gravity acts for `seconds`."""
        distance = hypot(dx, dz)
        if distance > self._stride:
            strides = ceil(distance / self._stride) + 1
            for _ in range(strides):
                self.carry(body, dx / strides, dz / strides, seconds / strides)
            return
        x, z = body.x + dx, body.z + dz
        if self._near[x // 1, z // 1]:
            floor, ceiling, ground = self._push_out(body, x, z)
        else:
            body.x, body.z = x, z
            floor, ceiling, ground = 0.0, inf, None
        if body.y != floor or not body.grounded or ground:
            self._settle(body, floor, ceiling, ground, seconds)

    def _push_out(self, body: Body, x: float, z: float) -> tuple[float, float, Solid | None]:
        """Puts the body as near to (x, z) as walls allow, and finds the floor and ceiling there."""
        knees, head = body.y + self._step_height, body.y + body.height
        for attempt in range(5):
            if attempt == 4:  # wedged, so stay where there was room
                x, z, body.vx, body.vz = body.x, body.z, 0.0, 0.0
            floor, ceiling, ground, pushed = 0.0, inf, None, False
            for solid, shape in self._near[x // 1, z // 1]:
                _, edge, distance, (out_x, out_z) = shape.point_query((x, z))
                depth = self._radius - distance
                if depth <= SKIN:
                    continue
                top = solid.top_at(*edge) if distance > 0 else solid.top_at(x, z)
                if top <= knees:
                    if top > floor:
                        floor, ground = top, solid
                elif solid.bottom >= head - SKIN:
                    ceiling = min(ceiling, solid.bottom)
                elif attempt < 4:
                    x, z, pushed = x + out_x * depth, z + out_z * depth, True
                    inward = min(0.0, body.vx * out_x + body.vz * out_z)
                    body.vx, body.vz = body.vx - inward * out_x, body.vz - inward * out_z
            if not pushed and floor + body.height <= ceiling + SKIN:
                break
        body.x, body.z = x, z
        return floor, ceiling, ground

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
