"""The orbit camera, the hunter's eye and the free camera. They share one heading, so changing is no jolt."""

import math
from functools import lru_cache

import numpy as np

from mmo.client.camera import Camera, ease, toward
from mmo.client.render.eye import Eye
from mmo.games.chameleon.footwork import line_of_sight
from mmo.games.chameleon.messages import Point
from mmo.geometry.shapes import Floats
from mmo.physics.solid import Solid
from mmo.physics.terrain import Terrain

NEAR = 0.05  # metres; a hider fits under a bed, and so must the lens
CLEARANCE = 0.12
LENS_STEP = 0.02
BUILDING = 4.5  # metres of height or width from which a solid is no longer furniture
GIRTH = 0.12  # metres around the body's middle that must be in plain sight, or the veil opens
OVERHEAD = (0.0, 0.25, 0.0)  # the focus of a moving hider, from the middle of the body
HANGING_TILT = -0.9  # radians; the lens swings below a body on a ceiling
STEEPEST = math.radians(85)
ORBIT_VIEW, WIDE_VIEW = 55.0, 68.0  # degrees
FLYING_SPEED = 5.0


class Cameras(Camera):
    """`yaw`, `pitch` and `distance` are what the player has asked for. The orbit follows them smoothly."""

    pitches = (-STEEPEST, STEEPEST)
    distances = (0.55, 6.0)

    def __init__(self) -> None:
        super().__init__()
        self.distance = self._reach = 2.8
        self.pan = np.array(OVERHEAD)
        self._turned = (self.yaw, self.pitch)
        self._focus: Floats | None = None
        self._position: Floats = np.zeros(3)
        self._velocity = np.zeros(3)
        self._opening = self._tilt = 0.0

    def slide(self, right: float, up: float) -> None:
        """Moves the focus across the picture, by shares of the distance."""
        across = np.array(line_of_sight(self.yaw - math.pi / 2, 0))
        upwards = np.array(line_of_sight(self.yaw, self.pitch + self._tilt - math.pi / 2))
        self.pan = np.clip(self.pan + (across * right + upwards * up) * self._reach, -0.5, 0.5)

    def cut_to(self, yaw: float, pitch: float = 0.3) -> None:
        self.yaw, self.pitch, self._turned, self._focus = yaw, pitch, (yaw, pitch), None

    def around(self, middle: Floats, terrain: Terrain, seconds: float, hanging: bool = False) -> Eye:
        """Walls push it in, and ceilings down. It avoids furniture but passes behind it, which fades."""
        (yaw, pitch), turn = self._turned, ease(seconds, 28)
        self._turned = yaw, pitch = yaw + toward(yaw, self.yaw) * turn, pitch + (self.pitch - pitch) * turn
        wanted = middle + self.pan * max(0.0, _free(terrain, middle, self.pan * 1.5) * 1.5 - 0.5)
        focus = wanted if self._focus is None else self._focus + (wanted - self._focus) * ease(seconds, 22)
        self._focus = focus = focus if _free(terrain, wanted, focus - wanted) == 1 else wanted
        self._tilt += (HANGING_TILT * hanging - self._tilt) * ease(seconds, 6)
        pitch = min(max(pitch + self._tilt, -STEEPEST), self._highest_pitch(focus, terrain))
        back = -np.array(line_of_sight(yaw, pitch))
        reach = self._reach + (self.distance - self._reach) * ease(seconds, 9)
        goal = self._clear(focus, back, self.distance, terrain)
        # If the way out is through furniture, it leaps that stretch.
        self._reach = self._clear(focus, back, reach, terrain)
        if self._reach < min(reach, goal) - LENS_STEP / 2:
            self._reach = goal
        self._position = focus + back * self._reach
        across = np.array(line_of_sight(yaw + math.pi / 2, 0)) * GIRTH
        sights = (middle + offset - self._position for offset in (0, across, -across, focus - middle))
        hidden = any(_free(terrain, self._position, sight) < 0.95 for sight in sights)
        self._opening += (hidden - self._opening) * ease(seconds, 10)
        opening = self._opening if self._opening > 0.02 else 0.0
        return Eye(_point(self._position), _point(focus), ORBIT_VIEW, NEAR, opening)

    def _highest_pitch(self, focus: Floats, terrain: Terrain) -> float:
        """At which the lens still fits under the roof at its full distance."""
        rise = self.distance + 2 * CLEARANCE
        headroom = _free(_building(terrain), focus, np.array([0, rise, 0])) * rise - 2 * CLEARANCE
        return math.asin(min(headroom / self.distance, math.sin(STEEPEST)))

    @staticmethod
    def _clear(focus: Floats, back: Floats, reach: float, terrain: Terrain) -> float:
        """The farthest that the lens can be, up to `reach`."""
        reach = _free(_building(terrain), focus, back * (reach + CLEARANCE)) * (reach + CLEARANCE) - CLEARANCE
        while reach > NEAR and not _has_room(terrain, focus + back * reach):
            reach -= LENS_STEP
        return max(reach, NEAR)

    def through(self, eye: Floats) -> Eye:
        """Unsmoothed, so that the crosshair is where the hand has put it."""
        self._position, self._turned, self._focus = eye, (self.yaw, self.pitch), None
        return Eye(_point(eye), _point(eye + line_of_sight(self.yaw, self.pitch)), WIDE_VIEW, NEAR)

    def flying(self, ahead: float, right: float, up: float, terrain: Terrain, seconds: float) -> Eye:
        sight, across = np.array(
            [line_of_sight(self.yaw, self.pitch), line_of_sight(self.yaw - math.pi / 2, 0)]
        )
        wanted = (sight * ahead + across * right + (0, up, 0)) * FLYING_SPEED
        self._velocity = self._velocity + (wanted - self._velocity) * ease(seconds, 10)
        position = self._position
        for step in np.diag(self._velocity * seconds):  # axis by axis, so that it slides along walls
            stuck = not _has_room(terrain, position)
            if (stuck or _has_room(terrain, position + step)) and _free(terrain, position, step) == 1:
                position = position + step
        return self.through(position)


def ray_through(eye: Eye, size: tuple[int, int], x: float, y: float) -> Floats:
    """The direction of a pixel, counted from the top left."""
    clip = (2 * x / size[0] - 1, 1 - 2 * y / size[1], 0, 1) @ np.linalg.inv(eye.matrix(size).astype(float))
    way = clip[:3] / clip[3] - eye.position
    return np.asarray(way / np.linalg.norm(way))


@lru_cache(maxsize=1)
def _building(terrain: Terrain) -> Terrain:
    def size(solid: Solid) -> float:
        return max(solid.top - solid.bottom, float(np.ptp(solid.corners, axis=0).min()))

    return Terrain([solid for solid in terrain.solids if size(solid) >= BUILDING])


def _free(terrain: Terrain, start: Floats, way: Floats) -> float:
    return terrain.ray(_point(start), _point(start + way)) if np.abs(way).max() > 1e-6 else 1.0


def _has_room(terrain: Terrain, lens: Floats) -> bool:
    x, y, z = _point(lens)
    return terrain.has_room(x, y - CLEARANCE * 0.7, z, CLEARANCE * 0.7, CLEARANCE * 1.4)


def _point(values: Floats) -> Point:
    x, y, z = values.tolist()
    return x, y, z
