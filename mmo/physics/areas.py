"""Distances, circles and cones on the ground."""

from math import asin, atan2, hypot, pi, tau
from typing import Protocol


class Located(Protocol):
    @property
    def x(self) -> float: ...
    @property
    def z(self) -> float: ...


class Standing(Located, Protocol):
    @property
    def y(self) -> float: ...


class Disc(Located, Protocol):
    @property
    def radius(self) -> float: ...


class Area(Disc, Protocol):
    @property
    def yaw(self) -> float: ...
    @property
    def angle(self) -> float: ...


def gap(origin: Located, target: Disc) -> float:
    """From the origin's centre to the target's edge, as every range is measured."""
    return hypot(target.x - origin.x, target.z - origin.z) - target.radius


def touches(area: Area, x: float, z: float, radius: float) -> bool:
    """Whether any part of a body lies in the area."""
    dx, dz = x - area.x, z - area.z
    distance = hypot(dx, dz)
    if distance - radius > area.radius:
        return False
    if area.angle >= tau or distance <= radius:
        return True
    return off_course(area.yaw, dx, dz) - asin(radius / distance) <= area.angle / 2


def off_course(yaw: float, dx: float, dz: float) -> float:
    """The angle between a heading and a direction, from 0 to π."""
    return abs((atan2(dx, dz) - yaw + pi) % tau - pi)
