"""Awake enemies as pymunk bodies, so that they spread out and walls stop them."""

from array import array
from collections.abc import Iterable
from math import ceil, hypot, inf

import pymunk
from pymunk import batch

from mmo.physics.body import Body
from mmo.physics.solid import Solid
from mmo.protocol.clock import TICK, TICKS_PER_SECOND

LONGEST_STEP = 0.55  # in radii; walls hold against anything shorter
FORCE, POSITION = batch.BodyFields.FORCE, batch.BodyFields.POSITION
SETTLING_TICKS = TICKS_PER_SECOND // 2  # overlaps have eased by then


class Crowd:
    """With no damping and a mass of one step, a pymunk body's force is its velocity, and contacts limit it.

    Forces go in and positions come out in one batch each, in pymunk's order, which `_rows` mirrors.
    """

    def __init__(self, obstacles: Iterable[Solid]) -> None:
        self._space = pymunk.Space()
        self._space.damping = 0
        self._space.collision_slop = 0.02
        for solid in obstacles:
            solid.shape(self._space)
        self._bodies: list[Body] = []
        self._rows: dict[Body, int] = {}
        self._circles: dict[Body, pymunk.Circle] = {}
        self._moving: set[Body] = set()
        self._forces = array("d")
        self._force_buffer, self._position_buffer = batch.Buffer(), batch.Buffer()
        self._substeps = 1
        self._settling = 0

    def __contains__(self, body: Body) -> bool:
        return body in self._rows

    def add(self, body: Body) -> None:
        particle = pymunk.Body(TICK, inf)
        particle.position = body.x, body.z
        self._circles[body] = pymunk.Circle(particle, body.radius)
        self._space.add(particle, self._circles[body])
        self._rows[body] = len(self._bodies)
        self._bodies.append(body)
        self._settling = SETTLING_TICKS
        if len(self._forces) < 2 * len(self._bodies) + 2:  # the static body takes a last row
            self._share_forces(self._forces + array("d", bytes(8 * len(self._forces) + 64)))

    def remove(self, body: Body) -> None:
        self.steer(body, 0.0, 0.0)
        circle, row, last = self._circles.pop(body), self._rows.pop(body), self._bodies.pop()
        assert circle.body is not None
        self._space.remove(circle, circle.body)
        if last is not body:  # pymunk fills the gap with its last row
            self._bodies[row], self._rows[last] = last, row
            end = 2 * len(self._bodies)
            self._forces[2 * row], self._forces[2 * row + 1] = self._forces[end : end + 2]
            self._forces[end] = self._forces[end + 1] = 0.0
        if not self._bodies:
            self._substeps, self._settling = 1, 0

    def steer(self, body: Body, vx: float, vz: float) -> None:
        """The body keeps this velocity, as far as walls and neighbours allow, until it is steered again."""
        body.vx, body.vz = vx, vz
        if not (vx or vz):
            self._moving.discard(body)
        else:
            self._moving.add(body)
            needed = hypot(vx, vz) * TICK / (body.radius * LONGEST_STEP)
            if needed > self._substeps:
                scale, self._substeps = ceil(needed) / self._substeps, ceil(needed)
                self._share_forces(array("d", (force * scale for force in self._forces)))
        row = 2 * self._rows[body]
        self._forces[row], self._forces[row + 1] = vx * self._substeps, vz * self._substeps

    def step(self) -> None:
        if self._moving:
            self._settling = SETTLING_TICKS
        elif self._settling:
            self._settling -= 1
        else:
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

    def _share_forces(self, forces: "array[float]") -> None:
        self._forces = forces
        self._force_buffer.set_float_buf(forces)
