"""The third-person camera."""

import math
from collections.abc import Callable

from mmo.client.render.eye import Eye

Point = tuple[float, float, float]
Ray = Callable[[Point, Point], float]

NEAREST, FARTHEST = 2.5, 20.0
_EYE_LEVEL = 1.7  # metres above the feet
_CLEARANCE = 0.35  # metres between the lens and a wall or the ground
_ZOOM_STEP = 1.15
_CRAMPED, _LIFT = 4.0, 1.1  # metres: pressed nearer than this, it rises by up to this to see over the head


def ease(seconds: float, rate: float) -> float:
    """The share of a gap to close in a frame, which comes out the same at any frame rate."""
    return 1 - math.exp(-rate * seconds)


def toward(yaw: float, goal: float) -> float:
    """The shortest turn from one heading to another."""
    return math.remainder(goal - yaw, math.tau)


class Camera:
    pitches = (math.radians(-25), math.radians(80))
    distances = (NEAREST, FARTHEST)

    def __init__(self) -> None:
        self.yaw = 0.0
        self.pitch = math.radians(19)
        self.distance = 9.0
        self._reach = self.distance  # how far back it is now, with walls in the way
        self._lift = 0.0
        self._height: float | None = None

    def orbit(self, right: float, down: float) -> None:
        self.yaw = math.remainder(self.yaw - right, math.tau)
        self.pitch = min(max(self.pitch + down, self.pitches[0]), self.pitches[1])

    def zoom(self, notches: float) -> None:
        self.distance = min(max(self.distance * _ZOOM_STEP**-notches, self.distances[0]), self.distances[1])

    def cut_to(self, yaw: float) -> None:
        self.yaw, self._reach, self._height = yaw, self.distance, None

    def look(self, feet: Point, ray: Ray, seconds: float) -> Eye:
        """It jumps in front of a wall at once, and backs out gently."""
        x, y, z = feet
        self._height = y if self._height is None else self._height + (y - self._height) * ease(seconds, 12)
        eyes = self._height + _EYE_LEVEL
        headroom = ray((x, eyes, z), (x, eyes + _LIFT + _CLEARANCE, z)) * (_LIFT + _CLEARANCE) - _CLEARANCE
        wanted = _LIFT * (1 - self._reach / min(self.distance, _CRAMPED))
        self._lift = max(0, min(headroom, self._lift + (wanted - self._lift) * ease(seconds, 6)))
        focus = (x, eyes + self._lift, z)
        level = math.cos(self.pitch)
        back = (-math.sin(self.yaw) * level, math.sin(self.pitch), -math.cos(self.yaw) * level)
        free = self._free(focus, back, ray)
        self._reach = min(free, self._reach + (free - self._reach) * ease(seconds, 5))
        px, py, pz = (start + step * self._reach for start, step in zip(focus, back, strict=True))
        return Eye((px, py, pz), focus)

    def _free(self, focus: Point, back: Point, ray: Ray) -> float:
        length = self.distance + _CLEARANCE
        x, y, z = (start + step * length for start, step in zip(focus, back, strict=True))
        dx, dz = math.cos(self.yaw) * _CLEARANCE, -math.sin(self.yaw) * _CLEARANCE
        ends = ((x + dx, y, z + dz), (x - dx, y, z - dz), (x, y + _CLEARANCE, z))
        free = min(ray(focus, end) for end in ends) * length - _CLEARANCE
        if back[1] < 0:
            free = min(free, (focus[1] - _CLEARANCE) / -back[1])
        return max(0.1, free)
