"""Awake enemies as pymunk bodies, so that they spread out and walls stop them."""

from array import array
from collections.abc import Iterable
from math import ceil, hypot, inf

import pymunk
from pymunk import batch

from mmo.physics.body import Body
from mmo.physics.solid import Solid
from mmo.protocol.clock import TICK, TICKS_PER_SECOND

LONGEST_STEP = 0.4  # in radii; a thin wall holds against this, with 600 bodies pressing behind
FORCE, POSITION = batch.BodyFields.FORCE, batch.BodyFields.POSITION
SETTLING_TICKS = TICKS_PER_SECOND // 2  # overlaps have eased by then
WALKER, WALLS_ONLY = pymunk.ShapeFilter(categories=0b01), pymunk.ShapeFilter(mask=0b10)


class Crowd:
    """With no damping and a mass of one step, a pymunk body's force is its velocity, and contacts limit it.

    Forces go in and positions come out in one batch each, in pymunk's order, which `_rows` mirrors.
    """

    def __init__(self, obstacles: Iterable[Solid]) -> None:
        self._space = pymunk.Space()
        self._space.damping = 0
        self._space.iterations = 10  # with fewer, a pile presses its front row through a thin wall
        self._space.collision_slop = 0.02
        for solid in obstacles:
            solid.shape(self._space)
        self._bodies: list[Body] = []
        self._rows: dict[Body, int] = {}
        self._particles: dict[Body, tuple[pymunk.Body, pymunk.Circle]] = {}
        self._moving: dict[Body, float] = {}  # with the steps that each needs in a tick
        self._forces = array("d")
        self._force_buffer, self._position_buffer = batch.Buffer(), batch.Buffer()
        self._substeps = 1
        self._settling = 0
        self._stroller: Body | None = None  # a lone body that has left its particle behind
        self._room = 0.0  # metres that it can still walk without touching a wall

    def __contains__(self, body: Body) -> bool:
        return body in self._rows

    def add(self, body: Body) -> None:
        self._end_stroll()
        particle = pymunk.Body(TICK, inf)
        particle.position = body.x, body.z
        circle = pymunk.Circle(particle, body.radius)
        circle.filter = WALKER
        self._space.add(particle, circle)
        self._particles[body], self._rows[body] = (particle, circle), len(self._bodies)
        self._bodies.append(body)
        self._settling = SETTLING_TICKS
        if len(self._forces) < 2 * len(self._bodies) + 2:  # the static body takes a last row
            self._share_forces(self._forces + array("d", bytes(8 * len(self._forces) + 64)))

    def remove(self, body: Body) -> None:
        self._end_stroll()
        self.steer(body, 0.0, 0.0)
        self._space.remove(*self._particles.pop(body))
        row, last = self._rows.pop(body), self._bodies.pop()
        if last is not body:  # pymunk fills the gap with its last row
            self._bodies[row], self._rows[last] = last, row
            end = 2 * len(self._bodies)
            self._forces[2 * row], self._forces[2 * row + 1] = self._forces[end : end + 2]
            self._forces[end] = self._forces[end + 1] = 0.0
        if not self._bodies:
            self._settling = 0

    def steer(self, body: Body, vx: float, vz: float) -> None:
        """The body keeps this velocity, as far as walls and neighbours allow, until it is steered again."""
        body.vx, body.vz = vx, vz
        if vx or vz:
            self._moving[body] = needed = hypot(vx, vz) * TICK / (body.radius * LONGEST_STEP)
            if needed > self._substeps:
                self._divide_ticks(ceil(needed))
        else:
            self._moving.pop(body, None)
        row = 2 * self._rows[body]
        self._forces[row], self._forces[row + 1] = vx * self._substeps, vz * self._substeps

    def step(self) -> None:
        if self._moving:
            self._settling = SETTLING_TICKS
        elif self._settling:
            self._settling -= 1
        else:
            return
        if len(self._bodies) == 1 and self._stroll(self._bodies[0]):
            return
        for _ in range(self._substeps):
            batch.set_space_bodies(self._space, FORCE, self._force_buffer)
            self._space.step(TICK / self._substeps)
        self._position_buffer.clear()
        batch.get_space_bodies(self._space, POSITION, self._position_buffer)
        positions = iter(memoryview(self._position_buffer.float_buf()).cast("d").tolist())
        for body, x, z in zip(self._bodies, positions, positions, strict=False):
            body.x = x
            body.z = z
        if self._substeps > 1:
            self._divide_ticks(ceil(max(self._moving.values(), default=1)))

    def _stroll(self, body: Body) -> bool:
        """Moves a lone body that can touch nothing, as a boss mostly is, at a tenth of pymunk's cost."""
        dx, dz = body.vx * TICK, body.vz * TICK
        stride = hypot(dx, dz)
        if self._room <= stride:
            wall = self._space.point_query_nearest((body.x, body.z), inf, WALLS_ONLY)
            self._room = wall.distance - body.radius if wall else inf
        if self._room <= stride:
            self._end_stroll()
            return False
        self._stroller, self._room = body, self._room - stride
        body.x += dx
        body.z += dz
        return True

    def _end_stroll(self) -> None:
        if body := self._stroller:
            particle, _ = self._particles[body]
            particle.position, particle.velocity = (body.x, body.z), (body.vx, body.vz)
        self._stroller, self._room = None, 0.0

    def _divide_ticks(self, substeps: int) -> None:
        if substeps != self._substeps:
            scale, self._substeps = substeps / self._substeps, substeps
            self._share_forces(array("d", (force * scale for force in self._forces)))

    def _share_forces(self, forces: "array[float]") -> None:
        self._forces = forces
        self._force_buffer.set_float_buf(forces)
