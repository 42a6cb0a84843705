"""The last few views' poses, and what lies between them."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from mmo.geometry.shapes import Floats
from mmo.protocol.view import POSE

KEPT_SECONDS = 1.0
TELEPORT_SPEED = 25.0  # metres a second that nobody runs or falls


def match(
    known: NDArray[np.integer], wanted: NDArray[np.integer]
) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """Where each wanted id lies among the sorted known ones, and whether it is there at all."""
    if not len(known):
        return np.zeros(len(wanted), np.intp), np.zeros(len(wanted), bool)
    rows = np.minimum(np.searchsorted(known, wanted), len(known) - 1)
    return rows, known[rows] == wanted


def shortest_turn(angles: Floats) -> Floats:
    return (angles + np.pi) % (2 * np.pi) - np.pi


class Timeline:
    def __init__(self) -> None:
        # Time, poses by id, their x, y, z and yaw, and the way from there to the next view.
        self._views: deque[tuple[float, NDArray[np.void], Floats, Floats]] = deque()

    def add(self, time: float, poses: NDArray[np.void]) -> None:
        poses = poses.take(np.argsort(poses["id"]))
        places = np.stack([poses[axis] for axis in ("x", "y", "z", "yaw")], axis=1)
        if self._views and self._views[-1][0] == time:
            self._views.pop()
        if self._views and len(poses):
            before, earlier, origins, ways = self._views[-1]
            rows, found = match(poses["id"], earlier["id"])
            ways[:] = places[rows] - origins
            ways[:, 3] = shortest_turn(ways[:, 3])
            ways[~found | (np.hypot(ways[:, 0], ways[:, 2]) > TELEPORT_SPEED * (time - before))] = 0
        self._views.append((time, poses, places, np.zeros_like(places)))
        while self._views[0][0] < time - KEPT_SECONDS:
            self._views.popleft()

    def at(self, time: float) -> tuple[NDArray[np.void], Floats]:
        """The poses by id, and their x, y, z and yaw. Both stand still outside the known span."""
        following = None
        for then, poses, places, ways in reversed(self._views):
            if then <= time or then == self._views[0][0]:
                share = max(0.0, time - then) / (following - then) if following is not None else 0.0
                return poses, places + ways * share
            following = then
        return np.zeros(0, POSE), np.zeros((0, 4), np.float32)
