"""Turns held keys into one numbered movement frame a tick."""

import math

from mmo.protocol.intentions import Move


class Steering:
    def __init__(self) -> None:
        self._held: dict[str, str] = {}  # action by key
        self._tapped: set[str] = set()  # pressed since the last frame, though perhaps released again
        self._frame = 0

    def press(self, key: str, action: str) -> None:
        self._held[key] = action
        self._tapped.add(action)

    def release(self, key: str) -> None:
        self._held.pop(key, None)

    def release_all(self) -> None:
        self._held.clear()
        self._tapped.clear()

    def holds(self, action: str) -> bool:
        return action in self._held.values()

    @property
    def turning(self) -> int:
        held = self._held.values()
        return ("turn_right" in held) - ("turn_left" in held)

    def next_frame(self, yaw: float) -> Move:
        down = self._tapped.union(self._held.values())
        self._tapped.clear()
        self._frame += 1
        ahead, right = ("forward" in down) - ("back" in down), ("right" in down) - ("left" in down)
        length = math.hypot(ahead, right) or 1
        sin, cos = math.sin(yaw) / length, math.cos(yaw) / length
        dx, dz = ahead * sin - right * cos, ahead * cos + right * sin
        return Move(dx, dz, yaw, "sprint" in down, "jump" in down, self._frame)
