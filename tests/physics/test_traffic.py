from math import pi

import pytest

from mmo.physics.body import Body
from mmo.physics.motor import Motor
from mmo.protocol.gait import Gait
from mmo.protocol.intentions import Move
from mmo.protocol.tracks import Track

START = (0, 0, 0, 0, 0)
PLATFORM = ((0, 0, 0), (6, 1, 6), "box", {"mover": {}})


@pytest.fixture
def wait(build, movement):
    def wait(solid, body, *keys, ticks=60):
        motor = Motor(build(solid), movement, body.radius)
        motor.follow([Track("0", (START, *keys))])
        for tick in range(1, ticks + 1):
            motor.obey(body, Move(0, 0), Gait(5), tick)
        return body.x, body.y, body.z

    return wait


def test_a_track_holds_its_ends_or_loops():
    keys = ((10, 0, 0, 0, 0), (20, 4, 0, 0, 0))
    assert [Track("a", keys).at(tick)[0] for tick in (0, 15, 25)] == [0, 2, 4]
    assert [Track("a", keys, loop=True).at(tick)[0] for tick in (0, 15, 25)] == [0, 2, 2]


@pytest.mark.parametrize("rise", [0, 12, -0.5])
def test_a_platform_carries_its_rider(wait, rise):
    assert wait(PLATFORM, Body(y=1), (30, 9, rise, 3, 0)) == pytest.approx((9, 1 + rise, 3))


def test_a_turntable_swings_its_rider_round(wait):
    body = Body(y=1, z=2)
    assert wait(PLATFORM, body, (30, 0, 0, 0, pi / 2)) == pytest.approx((2, 1, 0))
    assert body.yaw == pytest.approx(pi / 2)


def test_a_moving_wall_pushes_a_body_ahead_of_it(wait):
    assert wait(PLATFORM, Body(x=4), (30, 5, 0, 0, 0)) == pytest.approx((8.4, 0, 0))


def test_a_tile_that_drops_away_lets_its_rider_fall(wait):
    tile = ((0, 20, 0), (2, 1, 2), "box", {"mover": {}})
    assert 15 < wait(tile, Body(y=21), (1, 0, -100, 0, 0), ticks=10)[1] < 21


def test_a_rooted_body_neither_walks_nor_jumps(build, movement):
    body = Body()
    Motor(build(), movement, body.radius).obey(body, Move(1, 0, jump=True), Gait(0), 1)
    assert (body.x, body.y, body.yaw) == (0, 0, 0)
