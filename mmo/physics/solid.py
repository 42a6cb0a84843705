"""Walls, floors, ramps, ceilings and furniture are all the same thing."""

import math
from dataclasses import dataclass

import numpy as np
import pymunk

from mmo.content.models.base import Vector
from mmo.content.placement import Matrix

Point = tuple[float, float]

SQUARE = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
_BEARINGS = [(side + 0.5) * math.tau / 8 for side in range(8)]  # where a cylinder's mesh has its corners
ROUND = tuple((math.cos(bearing) / 2, math.sin(bearing) / 2) for bearing in _BEARINGS)


@dataclass(frozen=True, slots=True, eq=False)
class Solid:
    """A convex footprint, anticlockwise in (x, z), with a flat bottom and a flat or sloped top."""

    corners: tuple[Point, ...]
    bottom: float
    top: float  # at its highest
    slope: Point  # rise for each metre along x and along z
    level: float  # of the top's plane at the origin

    def top_at(self, x: float, z: float) -> float:
        return self.level + self.slope[0] * x + self.slope[1] * z

    def shape(self, space: pymunk.Space, margin: float = 0.0) -> pymunk.Poly:
        """Adds its footprint, grown by `margin`, to a space."""
        shape = pymunk.Poly(space.static_body, self.corners, radius=margin)
        space.add(shape)
        return shape

    def loose_shape(self) -> pymunk.Poly:
        """Its footprint outside any space, for queries of its own."""
        shape = pymunk.Poly(None, self.corners)
        shape.update(pymunk.Transform.identity())
        return shape

    def outline(self, margin: float) -> list[Point]:
        """The corners of the footprint with each edge moved out by `margin`."""
        corners = [pymunk.Vec2d(*corner) for corner in self.corners]
        edges = zip(corners, corners[1:] + corners[:1], strict=True)
        normals = [(start - end).perpendicular_normal() for start, end in edges]
        return [
            corner + (before + after) * margin / max(0.25, 1 + before.dot(after))
            for corner, before, after in zip(corners, normals[-1:] + normals[:-1], normals, strict=True)
        ]


Footprint = tuple[Solid, pymunk.Poly]


def probe(solid: Solid, shape: pymunk.Poly, x: float, z: float) -> tuple[float, Point, float]:
    """From a spot: the distance, which is negative inside, the way out, and the top where it is nearest."""
    _, edge, distance, way_out = shape.point_query((x, z))
    return distance, way_out, solid.top_at(*edge) if distance > 0 else solid.top_at(x, z)


def solid_from(shape: str, size: Vector, matrix: Matrix) -> Solid:
    """A node's solid. A tilted node gives the upright solid that encloses it."""
    wide, high, deep = size
    footprint = ROUND if shape == "cylinder" else SQUARE
    points = np.array([(x * wide, y, z * deep, 1) for y in (0, high) for x, z in footprint]) @ matrix.T
    hull = pymunk.Poly(None, points[:, (0, 2)].round(9).tolist()).get_vertices()
    corners = tuple((corner.x, corner.y) for corner in hull)
    bottom, top = float(points[:, 1].min()), float(points[:, 1].max())
    run_x, run_z = (matrix[(0, 2), 2] * deep).tolist()
    if shape != "ramp" or not (run_x or run_z):
        return Solid(corners, bottom, top, (0.0, 0.0), top)
    rise = (top - bottom) / (run_x**2 + run_z**2)
    foot_x, _, foot_z, _ = points[0].tolist()
    slope = (run_x * rise, run_z * rise)
    return Solid(corners, bottom, top, slope, bottom - slope[0] * foot_x - slope[1] * foot_z)
