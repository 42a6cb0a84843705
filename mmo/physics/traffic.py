"""Solids that follow tracks, among those that stand still."""

from collections.abc import Iterable
from itertools import product
from math import cos, dist, floor, hypot, sin, sqrt

from mmo.physics.body import Body
from mmo.physics.solid import Footprint, Point, Solid, probe
from mmo.physics.terrain import Terrain
from mmo.protocol.tracks import AT_REST, Shift, Track

UNDERFOOT = 0.02  # metres between feet and a top that count as standing on it
LEAP = 2.0  # metres above a top within which someone still belongs to it

Cell = tuple[int, int]


class Vehicle:
    """One solid on its track. It turns about `pivot`."""

    def __init__(self, solid: Solid, pivot: Point, track: Track) -> None:
        self._solid, self._pivot, self.track = solid, pivot, track
        self._placed: dict[Shift, Footprint] = {}
        self._tick, self._footprint = -1, self._place(AT_REST)
        self._at_rest = self._footprint[1]
        reach = max(dist(corner, pivot) for corner in solid.corners)
        xs, zs = ([pivot[axis], *(pivot[axis] + key[1 + 2 * axis] for key in track.keys)] for axis in (0, 1))
        self._bounds = min(xs) - reach, min(zs) - reach, max(xs) + reach, max(zs) + reach

    def may_pass(self, x: float, z: float, reach: float) -> bool:
        left, near, right, far = self._bounds
        return hypot(max(left - x, 0, x - right), max(near - z, 0, z - far)) <= reach

    def cells(self, reach: float) -> Iterable[Cell]:
        """All that it may pass, and some more."""
        left, near, right, far = self._bounds
        spans = (left, right), (near, far)
        xs, zs = (range(floor(low - reach), floor(high + reach) + 1) for low, high in spans)
        return product(xs, zs)

    def at(self, tick: int) -> Footprint:
        if tick != self._tick:
            self._tick, self._footprint = tick, self._place(self.track.at(tick))
        return self._footprint

    def ride(self, body: Body, tick: int) -> Shift | None:
        """How far the vehicle takes a body that stood on it a tick ago, if one did."""
        before, after = self.track.at(tick - 1), self.track.at(tick)
        if before == after:
            return None
        distance, _, top = probe(*self._place(before), body.x, body.z)
        if distance >= body.radius or abs(top - body.y) > UNDERFOOT:
            return None
        return self._take(body.x, body.z, before, after)

    def drift(self, x: float, y: float, z: float, since: float, until: float) -> Shift | None:
        """How far it takes someone who is on it or just above it at the tick `since`, if anyone is."""
        before, (pivot_x, pivot_z) = self.track.at(since), self._pivot
        arm = _turned((x - pivot_x - before[0], z - pivot_z - before[2]), -before[3])
        spot = pivot_x + arm[0], pivot_z + arm[1]
        height = y - before[1] - self._solid.top_at(*spot)
        if -LEAP / 4 < height < LEAP and self._at_rest.point_query(spot).distance < LEAP / 4:
            return self._take(x, z, before, self.track.at(until))
        return None

    def _take(self, x: float, z: float, before: Shift, after: Shift) -> Shift:
        dx, dy, dz, turn = (to - origin for origin, to in zip(before, after, strict=True))
        arm = x - self._pivot[0] - before[0], z - self._pivot[1] - before[2]
        turned = _turned(arm, turn)
        return dx + turned[0] - arm[0], dy, dz + turned[1] - arm[1], turn

    def _place(self, shift: Shift) -> Footprint:
        if shift not in self._placed:
            if len(self._placed) > 2:
                del self._placed[next(iter(self._placed))]
            (dx, dy, dz, yaw), solid, (pivot_x, pivot_z) = shift, self._solid, self._pivot
            arms = (_turned((x - pivot_x, z - pivot_z), yaw) for x, z in solid.corners)
            corners = tuple((x + pivot_x + dx, z + pivot_z + dz) for x, z in arms)
            slope = _turned(solid.slope, yaw)
            level = solid.top_at(*solid.corners[0]) + dy - slope[0] * corners[0][0] - slope[1] * corners[0][1]
            moved = Solid(corners, solid.bottom + dy, solid.top + dy, slope, level)
            self._placed[shift] = moved, moved.loose_shape()
        return self._placed[shift]


class Traffic:
    """Stands in for a terrain's `Surroundings`, as they are at `tick`."""

    def __init__(self, terrain: Terrain, radius: float) -> None:
        self.tick = 0
        self._movers = terrain.movers
        self._still, self._reach = terrain.surroundings(radius), radius + sqrt(0.5)
        self._vehicles: dict[Solid, Vehicle] = {}
        self._cells: dict[Cell, tuple[tuple[Footprint, ...], list[Vehicle]]] = {}

    def follow(self, tracks: Iterable[Track]) -> None:
        """Keeps what it knows of the tracks that have not changed, since tiles set off one by one."""
        before, self._vehicles = self._vehicles, {}
        for track in tracks:
            for solid, pivot in self._movers.get(track.node, ()):
                known = before.get(solid)
                self._vehicles[solid] = (
                    known if known and known.track == track else Vehicle(solid, pivot, track)
                )
        for vehicle in {*before.values()} ^ {*self._vehicles.values()}:
            for cell in vehicle.cells(self._reach):
                self._cells.pop(cell, None)

    def at(self, x: float, z: float) -> tuple[Footprint, ...]:
        still, vehicles = self._near(x, z)
        return (*still, *[vehicle.at(self.tick) for vehicle in vehicles]) if vehicles else still

    def ride(self, body: Body) -> Shift | None:
        for vehicle in self._near(body.x, body.z)[1]:
            if shift := vehicle.ride(body, self.tick):
                return shift
        return None

    def drift(self, x: float, y: float, z: float, since: float, until: float) -> Shift:
        drifts = (vehicle.drift(x, y, z, since, until) for vehicle in self._near(x, z)[1])
        return next(filter(None, drifts), AT_REST)

    def _near(self, x: float, z: float) -> tuple[tuple[Footprint, ...], list[Vehicle]]:
        cell = floor(x), floor(z)
        if cell not in self._cells:
            x, z = cell[0] + 0.5, cell[1] + 0.5
            self._cells[cell] = (
                tuple(footprint for footprint in self._still.at(x, z) if footprint[0] not in self._vehicles),
                [vehicle for vehicle in self._vehicles.values() if vehicle.may_pass(x, z, self._reach)],
            )
        return self._cells[cell]


def _turned(arm: Point, yaw: float) -> Point:
    s, c = sin(yaw), cos(yaw)
    return c * arm[0] + s * arm[1], c * arm[1] - s * arm[0]
