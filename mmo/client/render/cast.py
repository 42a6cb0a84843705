"""The actors as they appear at one moment."""

import math

import numpy as np
from numpy.typing import NDArray

from mmo.client.render.animation import FALL_SECONDS, MOTION, Animator
from mmo.client.render.timeline import TELEPORT_SPEED, match, shortest_turn
from mmo.content.models.cues import Gesture
from mmo.geometry.shapes import Floats
from mmo.protocol.view import POSE, Flag

EASING = 14.0  # a second: how fast speed, yaw and stance follow what the actor does
STRIDE = 1.35  # of its height, an actor covers this much with two steps
GESTURE_SHARE = 0.85  # of a gesture, this much is seen before a shorter one may cut in
ARMS_LENGTH = 0.9  # metres
FLASH_PAUSE = 0.4  # seconds
LONG_AGO = -1e9


class Cast:
    """`poses`, `places` (x, y, z, yaw), `heights`, `radii` and `motions` have a row an actor, by id."""

    def __init__(self) -> None:
        self.animator = Animator()
        self.time = LONG_AGO
        self.poses: NDArray[np.void] = np.zeros(0, POSE)
        self.motions: NDArray[np.void] = np.zeros(0, MOTION)
        self.places: Floats = np.zeros((0, 4))
        self.heights: Floats = np.zeros(0)
        self.radii: Floats = np.zeros(0)
        self._rows: dict[int, int] = {}

    def row(self, actor: int) -> int | None:
        return self._rows.get(actor)

    def flagged(self, flag: Flag) -> NDArray[np.bool_]:
        flagged: NDArray[np.bool_] = self.poses["flags"] & flag.value != 0
        return flagged

    def around(self, point: Floats) -> NDArray[np.bool_]:
        """Whose body holds this point, or nearly. Drawn from there, it would fill the picture."""
        x, y, z = (point - self.places[:, :3]).T
        beside = np.hypot(x, z) < np.maximum(ARMS_LENGTH, 2 * self.radii)
        inside: NDArray[np.bool_] = beside & (y > 0) & (y < self.heights + ARMS_LENGTH)
        return inside

    def move(self, time: float, poses: NDArray[np.void], places: Floats, sizes: Floats) -> None:
        """`sizes` are the radius and height of each actor's model."""
        if not np.array_equal(poses["id"], self.poses["id"]):
            self._recast(poses, places)
        elapsed = min(time - self.time, 1.0)
        self.time, self.poses, self.places = time, poses, places
        self.radii, self.heights = sizes.T
        motions = self.motions
        way = places - motions["place"]
        motions["place"][:, :3] = places[:, :3]
        floor = np.minimum(motions["footing"], places[:, 1])
        motions["footing"] = np.where(self.flagged(Flag.AIRBORNE), floor, places[:, 1])
        if elapsed <= 0:
            return
        ease = 1 - math.exp(-EASING * elapsed)
        distance = np.hypot(way[:, 0], way[:, 2])
        distance[distance > TELEPORT_SPEED * elapsed] = 0
        motions["place"][:, 3] = shortest_turn(motions["place"][:, 3] + shortest_turn(way[:, 3]) * ease)
        motions["speed"] += (distance / elapsed - motions["speed"]) * ease
        motions["climb"] += (way[:, 1] / elapsed - motions["climb"]) * ease
        motions["airborne"] += (self.flagged(Flag.AIRBORNE) - motions["airborne"]) * ease
        motions["stride"] = (motions["stride"] + distance * math.tau / (STRIDE * self.heights)) % math.tau
        motions["dead"] = np.minimum(motions["dead"] + elapsed / FALL_SECONDS, 1) * self.flagged(Flag.DEAD)

    def note(self, actor: int, happening: str, time: float) -> None:
        """Sets the time at which an actor was `born` or `warded`."""
        if (row := self.row(actor)) is not None:
            self.motions[happening][row] = time

    def flash(self, actor: int, time: float) -> None:
        """Notes a hit, unless another was just shown: under a party's blows a boss would stay white."""
        if (row := self.row(actor)) is not None and time > self.motions["hurt"][row] + FLASH_PAUSE:
            self.motions["hurt"][row] = time

    def perform(self, actor: int, gesture: Gesture, time: float, seconds: float) -> None:
        """It gives way to a longer gesture that is still under way, as an auto-attack does to an ability."""
        if (row := self.row(actor)) is None:
            return
        running = float(self.motions["gesture_seconds"][row])
        if np.float32(seconds) >= running or time > self.motions["gestured"][row] + running * GESTURE_SHARE:
            self.motions["gesture"][row] = self.animator.number(gesture)
            self.motions["gestured"][row], self.motions["gesture_seconds"][row] = time, seconds

    def _recast(self, poses: NDArray[np.void], places: Floats) -> None:
        rows, known = match(self.poses["id"], poses["id"])
        motions = np.zeros(len(poses), MOTION)
        motions["place"], motions["gesture_seconds"] = places, 1
        motions["dead"] = poses["flags"] & Flag.DEAD.value != 0
        for happening in ("born", "hurt", "warded", "gestured"):
            motions[happening] = LONG_AGO
        motions[known] = self.motions[rows[known]]
        self.motions = motions
        self._rows = {actor: row for row, actor in enumerate(poses["id"].tolist())}
