from itertools import groupby
from math import pi
from random import Random

import pytest

from mmo.physics.climbing import Climber, ClimbingMotor, Grip, Steering

UP, OFF, DOWN, STILL = Steering(1), Steering(-1), Steering(-1, sprint=True), Steering()
BLOCK = ((0, 0, 2), (2, 2, 2))
TOWER = ((0, 0, 2), (2, 9, 2))


@pytest.fixture
def climb(build, movement, climbing):
    def climb(solids, *legs):
        body, grips = Climber(radius=0.25, height=0.9), []
        motor = ClimbingMotor(build(*solids), movement, climbing, body.radius)
        for steering, ticks in legs:
            for _ in range(ticks):
                motor.steer(body, steering, 3)
                grips.append(body.grip)
        return body, [grip for grip, _ in groupby(grips)]

    return climb


def test_pushing_at_a_wall_climbs_it_and_a_still_body_stays(climb):
    climbed, _ = climb([TOWER], (UP, 60))
    waited, _ = climb([TOWER], (UP, 60), (STILL, 60))
    assert waited.grip == Grip.WALL
    assert waited.y == climbed.y > 2


def test_brushing_past_a_wall_does_not_take_hold_of_it(climb):
    assert climb([((0, 0, 1), (40, 3, 1))], (Steering(1, yaw=1.1), 60))[1] == [Grip.NONE]


def test_back_lets_go_and_back_with_sprint_climbs_down(climb):
    dropped, _ = climb([TOWER], (UP, 60), (OFF, 1), (STILL, 30))
    lowered, _ = climb([TOWER], (UP, 60), (DOWN, 5))
    assert (dropped.grip, dropped.y) == (Grip.NONE, 0)
    assert lowered.grip == Grip.WALL
    assert 1 < lowered.y < 2


def test_sideways_on_a_wall_ignores_the_camera_and_leads_around_a_corner(climb):
    body, grips = climb([TOWER], (UP, 40), (Steering(0, 1, yaw=2.0), 45))
    assert grips == [Grip.NONE, Grip.WALL]
    assert (body.x, body.yaw) == pytest.approx((-1.25, pi / 2), abs=0.01)


def test_sideways_leads_on_through_an_inside_corner(climb):
    body, _ = climb([TOWER, ((-1, 0, -2), (0.5, 9, 8))], (UP, 40), (Steering(0, 1), 45))
    assert (body.x, body.yaw) == pytest.approx((-0.5, -pi / 2), abs=0.01)
    assert body.z < 0


def test_the_top_edge_is_mantled_without_flicker(climb):
    body, grips = climb([BLOCK], (UP, 62), (STILL, 20))
    assert grips == [Grip.NONE, Grip.WALL, Grip.LEDGE, Grip.NONE]
    assert (body.y, body.grounded) == (2, True)


def test_mantling_onto_a_steep_slope_ends_in_a_hop_over_it(climb):
    roof = [((0, 0, 3), (2, 2, 4)), ((0, 2, 1.25), (2, 0.75, 0.5), "ramp")]
    body, _ = climb(roof, (UP, 95))
    assert body.z > 1.75
    assert body.y >= 2


def test_a_wall_leads_onto_the_ceiling_and_back_drops_from_it(climb):
    room = [TOWER, ((0, 3, 0), (20, 1, 20))]
    legs = (UP, 70), (Steering(1, yaw=pi), 40)
    body, _ = climb(room, *legs)
    assert (body.grip, body.y + body.height) == (Grip.CEILING, pytest.approx(3))
    assert body.z < -1
    assert climb(room, *legs, (OFF, 1), (STILL, 30))[0].y == 0


def test_a_narrow_lip_is_climbed_past(climb):
    body, grips = climb([TOWER, ((0, 2, 1), (2, 0.3, 0.2))], (UP, 130))
    assert body.y > 3
    assert Grip.CEILING not in grips


def test_the_edge_of_a_ceiling_leads_onto_its_top(climb):
    table = [((0, 0, 1), (0.3, 2, 0.3)), ((0, 2, 1), (3, 0.2, 3))]
    body, _ = climb(table, (UP, 50), (Steering(1, yaw=pi), 47), (STILL, 20))
    assert (body.y, body.grounded) == (pytest.approx(2.2), True)


def test_a_body_grows_only_where_there_is_room(build, movement, climbing):
    motor = ClimbingMotor(build(((0, 0.5, 0), (2, 1, 2))), movement, climbing, 0.25)
    under, beside = Climber(radius=0.25, height=0.3), Climber(x=3, radius=0.25, height=0.3)
    assert not motor.resize(under, 0.9)
    assert motor.resize(beside, 0.9)
    assert (under.height, beside.height) == (0.3, 0.9)


@pytest.mark.parametrize("seed", (0, 1, 2, 3, 4, 5, 6, 7))
def test_no_input_takes_a_climber_into_a_solid_or_out_of_a_cluttered_box(build, movement, climbing, seed):
    rng = Random(seed)
    walls = [
        ((x, 0, z), (0.05 if x else 7, 3, 0.05 if z else 7)) for x, z in ((3, 0), (-3, 0), (0, 3), (0, -3))
    ]
    clutter = [
        (
            (
                rng.uniform(0.9, 3) * rng.choice((-1, 1)),
                rng.choice((0, rng.uniform(0, 2.5))),
                rng.uniform(-3, 3),
            ),
            [rng.uniform(0.05, 0.9), rng.uniform(0.05, 2), rng.uniform(0.05, 0.9)],
            rng.choice(("box", "box", "cylinder", "ramp")),
            {"turn": rng.choice((0, rng.uniform(0, 360)))},
        )
        for _ in range(30)
    ]
    terrain = build(*walls, ((0, 3, 0), (7, 0.05, 7)), *clutter)
    motor, body = ClimbingMotor(terrain, movement, climbing, 0.25), Climber(radius=0.25, height=0.9)
    for _ in range(150):
        keys = rng.choice((1, 1, 1, 1, 0, -1)), rng.choice((0, 0, 1, -1))
        steering = Steering(*keys, rng.uniform(-pi, pi), rng.random() < 0.5, rng.random() < 0.15)
        if rng.random() < 0.2:
            motor.resize(body, rng.choice((0.3, 0.5, 0.9)))
        for _ in range(rng.randrange(1, 30)):
            before = body.x, body.y + body.height - 0.01, body.z
            motor.steer(body, steering, 3)
            assert terrain.has_room(body.x, body.y, body.z, body.radius - 0.002, body.height), body
            assert terrain.ray(before, (body.x, body.y + body.height - 0.01, body.z)) == 1, body
    assert max(abs(body.x), abs(body.z), body.y) < 3
