import pytest

from mmo.physics.body import Body
from mmo.physics.motor import Motor


@pytest.fixture
def run(build, movement):
    def run(solids, body, velocity, ticks, jump=False):
        motor, heights = Motor(build(*solids), movement, body.radius), []
        for tick in range(ticks):
            motor.step(body, *velocity, jump and tick == 0)
            heights.append(body.y)
        return heights

    return run


def test_speed_builds_up_and_dies_down_smoothly(run):
    body = Body()
    run([], body, (5, 0), 2)
    assert body.vx == pytest.approx(2)
    run([], body, (5, 0), 10)
    assert body.vx == 5
    run([], body, (0, 0), 1)
    assert body.vx == pytest.approx(4)


def test_a_jump_rises_and_lands(run):
    body = Body()
    heights = run([], body, (0, 0), 30, jump=True)
    assert max(heights) == pytest.approx(0.8, abs=0.05)
    assert (body.y, body.grounded) == (0, True)


@pytest.mark.parametrize("speed", [3, 30, 100])
def test_a_thin_wall_stops_any_speed(run, speed):
    body = Body(vz=speed)
    run([((0, 0, 3), (20, 3, 0.02))], body, (0, speed), 60)
    assert body.z == pytest.approx(2.59, abs=0.01)


def test_a_body_slides_along_a_wall(run):
    body = Body()
    run([((0, 0, 1), (40, 3, 1))], body, (3, 3), 60)
    assert body.x > 3
    assert body.z == pytest.approx(0.1, abs=0.01)


@pytest.mark.parametrize(("height", "reached"), [(0.2, 0.2), (0.3, 0)])
def test_only_a_low_ledge_is_walked_onto(run, height, reached):
    body = Body()
    run([((0, 0, 6), (4, height, 10))], body, (0, 3), 30)
    assert body.y == pytest.approx(reached)


def test_a_ceiling_ends_a_jump(run):
    assert max(run([((0, 2, 0), (4, 1, 4))], Body(), (0, 0), 30, jump=True)) == pytest.approx(0.2)


def test_a_gentle_ramp_is_walked_up_and_stood_on(run):
    body, ramp = Body(), [((0, 0, 5), (4, 3, 8), "ramp")]
    run(ramp, body, (0, 3), 45)
    standing = run(ramp, body, (0, 0), 30)
    assert standing[-1] == standing[10] > 1


def test_a_body_slides_off_a_steep_slope_however_it_runs(run):
    body = Body(y=3, z=2, grounded=False)
    heights = run([((0, 0, 2), (4, 4, 2), "ramp")], body, (0, 4), 150)
    assert max(heights[-30:]) < 0.5
