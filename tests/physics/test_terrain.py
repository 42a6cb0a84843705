from itertools import pairwise

import numpy as np
import pytest

from mmo.content.models.art import Mesh
from mmo.geometry.shapes import shape_of
from mmo.physics.routes import Trail, routes_over
from mmo.physics.solid import solid_from

WALL = ((0, 0, 5), (6, 2, 2))


@pytest.mark.parametrize(
    ("start", "end", "free"),
    [
        ((0, 1, 0), (0, 1, 10), 0.4),
        ((0, 3, 0), (0, 3, 10), 1),
        ((4, 1, 0), (4, 1, 10), 1),
        ((0, 4, 5), (0, 0, 5), 0.5),
        ((0, 3, 4.5), (0, 1, 5.5), 0.5),
        ((9, 1, 0), (9, -3, 0), 0.25),
        ((0, 1, 5), (0, 1, 10), 0),
    ],
)
def test_a_ray_ends_at_the_first_side_top_or_ground(build, start, end, free):
    assert build(WALL).ray(start, end) == pytest.approx(free)


def test_a_ray_passes_under_a_shelf_and_stops_at_its_underside(build):
    terrain = build(((0, 2, 0), (4, 1, 4)))
    assert terrain.ray((-5, 1, 0), (5, 1, 0)) == 1
    assert terrain.ray((0, 0, 0), (0, 4, 0)) == pytest.approx(0.5)


def test_a_ray_meets_a_ramp_at_its_slope(build):
    assert build(((0, 0, 5), (4, 4, 10), "ramp")).ray((0, 2, 0), (0, 2, 10)) == pytest.approx(0.5)


def test_there_is_room_beside_and_on_a_solid_but_not_in_it(build):
    terrain = build(WALL)
    assert terrain.has_room(0, 0, 3.5, 0.5, 1)
    assert terrain.has_room(0, 2, 5, 0.5, 1)
    assert not terrain.has_room(0, 0, 3.6, 0.5, 1)
    assert not terrain.has_room(0, 1.9, 5, 0.5, 1)


def test_a_route_leads_around_a_wall_in_clear_legs(build):
    routes = routes_over(build(WALL), 0.4, 0.25, hostile=False)
    stops = [(0, 0), *reversed(routes.find((0, 0), (0, 10)))]
    assert (len(stops), stops[-1]) == (4, (0, 10))
    assert all(routes.clear(*leg) for leg in pairwise(stops))


def test_no_route_leads_into_a_closed_pen(build):
    pen = [((x, 0, z), (1 if x else 7, 2, 1 if z else 7)) for x, z in ((3, 0), (-3, 0), (0, 3), (0, -3))]
    routes = routes_over(build(*pen), 0.4, 0.25, hostile=False)
    assert Trail().next_stop(routes, (10, 0), (0, 0)) is None
    assert Trail().next_stop(routes, (10, 0), (10, 5)) == (10, 5)


def test_a_round_solid_has_its_corners_where_a_mesh_of_its_size_has_them():
    drum = {"shape": "cylinder", "size": (4, 1, 2)}
    corners = solid_from(**drum, matrix=np.eye(4)).corners
    drawn = (shape_of(Mesh(**drum, colour="ffffff")).points * drum["size"])[:, ::2]
    assert all(np.hypot(*(drawn - corner).T).min() < 1e-5 for corner in corners)
