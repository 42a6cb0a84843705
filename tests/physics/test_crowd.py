from math import dist, hypot

import numpy as np
import pytest

from mmo.physics.body import Body
from mmo.physics.crowd import Crowd
from mmo.physics.solid import solid_from

THIN_WALL = solid_from("box", (90, 3, 0.2), np.eye(4))  # along x, at z = 0


def crowd_of(*bodies):
    crowd = Crowd([THIN_WALL])
    for body in bodies:
        crowd.add(body)
    return crowd


def run(crowd, ticks):
    for _ in range(ticks):
        crowd.step()


def test_a_deep_pile_does_not_press_its_front_row_through_a_thin_wall():
    bodies = [Body(x=(n % 21 - 10) * 1.1, z=2 + n // 21 * 1.1, radius=0.45) for n in range(300)]
    crowd = crowd_of(*bodies)
    for _ in range(50):
        for body in bodies:
            scale = -6 / hypot(body.x, body.z + 2)
            crowd.steer(body, body.x * scale, (body.z + 2) * scale)
        run(crowd, 6)
        assert min(body.z for body in bodies) > 0


@pytest.mark.parametrize("speed", [1, 4, 7, 30, 100])
def test_a_wall_stops_a_lone_body_at_any_speed_and_it_slides_along(speed):
    body = Body(x=-40, z=5)
    crowd = crowd_of(body)
    crowd.steer(body, 0.5, -speed)
    run(crowd, 180)
    assert (body.x, body.z) == pytest.approx((-37, 0.5), abs=0.05)


def test_a_body_that_walked_alone_is_met_where_it_stands_now():
    walker, other = Body(z=20), Body(x=12, z=20)
    crowd = crowd_of(walker)
    crowd.steer(walker, 4, 0)
    run(crowd, 60)
    assert walker.x == pytest.approx(8)
    crowd.add(other)
    run(crowd, 15)
    assert walker.x == pytest.approx(10)
    run(crowd, 30)
    assert dist((walker.x, walker.z), (other.x, other.z)) > 0.7


def test_others_keep_their_pace_while_a_fast_body_comes_and_goes():
    slow, fast, still = Body(z=10), Body(z=20), Body(z=30)
    crowd = crowd_of(slow, fast, still)
    crowd.steer(slow, 3, 0)
    for speed in (0, 40, 0):
        crowd.steer(fast, speed, 0)
        run(crowd, 30)
    assert slow.x == pytest.approx(9, abs=0.15)
