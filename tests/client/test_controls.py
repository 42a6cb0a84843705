"""Bindings, steering and the camera."""

import math

import numpy as np
import pytest

from mmo.client.bindings import Bindings
from mmo.client.camera import FARTHEST, NEAREST, Camera
from mmo.client.inputs import KeyDown
from mmo.client.steering import Steering
from mmo.content.models.scene import Node
from mmo.physics.terrain import terrain_of

OPEN = terrain_of(Node()).ray
WALL = Node.model_validate({"children": {"wall": {"at": [0, 0, -3.5], "solid": {"size": [40, 30, 1]}}}})


@pytest.mark.parametrize(
    ("press", "action"),
    [
        (KeyDown("1"), "single"),
        (KeyDown("1", shift=True), "single"),
        (KeyDown("1", alt=True), "role_1"),
        (KeyDown("4", alt=True), "role_4"),
        (KeyDown("tab", alt=True), None),
        (KeyDown("w", alt=True), "forward"),
    ],
)
def test_alt_changes_what_a_key_does_but_never_stops_the_feet(press, action):
    assert Bindings({}).action(press) == action


def test_taking_a_key_that_is_in_use_swaps_the_two():
    swapped = Bindings({}).rebound("jump", "1")
    assert swapped == {"jump": "1", "single": "space"}
    assert Bindings(swapped).rebound("jump", "space") == {}


@pytest.mark.parametrize("yaw", [0, 1, -2.5])
def test_forward_and_right_are_up_and_right_on_the_screen(yaw):
    camera, steering = Camera(), Steering()
    camera.cut_to(yaw)
    steering.press("w", "forward")
    steering.press("d", "right")
    move = steering.next_frame(yaw)
    feet = np.array([(0, 0, 0), (move.dx, 0, move.dz)], np.float32)
    before, after = camera.look((0, 0, 0), OPEN, 0).project(feet, (1280, 720))
    assert (after[:2] > before[:2]).all()
    assert math.hypot(move.dx, move.dz) == pytest.approx(1)


def test_a_tap_between_two_ticks_lasts_one_frame():
    steering = Steering()
    steering.press("space", "jump")
    steering.release("space")
    frames = [steering.next_frame(0) for _ in range(2)]
    assert [(move.frame, move.jump) for move in frames] == [(1, True), (2, False)]


def test_the_camera_stays_in_front_of_a_wall_and_above_the_ground():
    camera, ray = Camera(), terrain_of(WALL).ray
    for step in range(200):
        camera.orbit(0.1, 0.2 if step // 20 % 2 else -0.2)
        _, y, z = camera.look((0, 0, 0), ray, 1 / 30).position
        assert z > -3 and y > 0.2


def test_the_camera_backs_out_gently_once_the_wall_is_gone():
    camera = Camera()
    eyes = [
        camera.look((0, 0, 0), terrain_of(WALL).ray, 0),
        *(camera.look((0, 0, 0), OPEN, t) for t in (0.03, 9)),
    ]
    pressed, easing, free = (math.dist(eye.position, eye.focus) for eye in eyes)
    assert pressed < easing < pressed + 2 < free == pytest.approx(camera.distance)


@pytest.mark.parametrize(("notches", "distance"), [(99, NEAREST), (-99, FARTHEST)])
def test_zoom_has_limits(notches, distance):
    camera = Camera()
    camera.zoom(notches)
    assert camera.distance == distance
