"""Real keys and the real mouse, in the real window."""

import math
import subprocess
import sys

import numpy as np
import pytest

from mmo.protocol.clock import TICK
from mmo.protocol.commands import Place, Spawn
from mmo.solo import SoloConnection


@pytest.fixture(scope="module")
def window(real_input, tmp_path_factory):
    """One for all of these tests, since opening it is the slow part."""
    from tests.desk import Desk

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MMO_HOME", str(tmp_path_factory.mktemp("home")))
        with Desk() as desk:
            desk.shell.change(language="en")
            yield desk


@pytest.fixture
def desk(window):
    """A new game, in front of the tavern."""
    window.app.play(SoloConnection(window.shell.kit.content, "damage", seed=1))
    window.point(1, 200)
    window.stage(Place(window.view.me.id, (0, 20)))
    window.wait(1.2)  # for the camera to settle
    return window


@pytest.fixture
def foe(desk):
    return desk.stage(Spawn("training/dummy", (3, 25)))


def place(desk):
    return desk.view.me.x, desk.view.me.z


def stands_still(desk):
    desk.wait(0.5)
    before = place(desk)
    desk.wait(0.5)
    return place(desk) == before


def cooling(desk):
    desk.wait(0.1)
    return {slot for slot, ready in desk.view.ready.items() if ready > desk.view.time} - {"global", "auto"}


def looks(desk):
    """The picture as a few coarse cells, which any size of one shape shares."""
    return np.array(desk.app.photograph().resize((16, 9), 4), float)


@pytest.fixture
def layout(desk):
    def switch(name):
        subprocess.run(["setxkbmap", name], check=True)
        desk.window.on_activate()

    yield switch
    switch("us")


def test_a_player_walks_targets_casts_and_switches_role(desk, foe):
    desk.hold("w", 0.4)
    assert place(desk) == (pytest.approx(0, abs=0.01), pytest.approx(22, abs=1))
    assert stands_still(desk)

    desk.click(*desk.pixel_of(foe))
    assert desk.view.me.target == foe
    assert "Training Dummy" in desk.texts()

    desk.press("1")
    assert cooling(desk) == {"single"}
    assert desk.view.actors[foe].health < desk.view.actors[foe].max_health

    desk.press("alt+3")
    assert desk.view.me.role == "healer"
    assert "Healer" in desk.texts()


def test_tab_targets_and_the_action_bar_can_be_clicked(desk, foe):
    desk.press("Tab")
    assert desk.view.me.target == foe
    desk.click_on("2")
    assert cooling(desk) == {"aoe"}


def test_a_refused_press_says_why(desk):
    desk.press("1")
    assert "No target nearby" in desk.texts()


def test_shift_sprints_and_does_not_hide_the_digits(desk, foe):
    desk.hold("s", 0.5)
    walked = 20 - place(desk)[1]
    assert stands_still(desk)
    start = place(desk)
    desk.hold("shift+w", 0.5)
    assert math.dist(start, place(desk)) > 1.2 * walked
    desk.press("Tab", "shift+1")
    assert cooling(desk) == {"single"}


def test_a_tap_shorter_than_a_frame_jumps(desk):
    desk.press("space")
    desk.wait(0.2)
    assert desk.view.me.y > 0.5


def test_dragging_turns_the_camera_selects_nothing_and_gives_the_pointer_back(desk, foe):
    camera, (x, y) = desk.playing.mode.camera, desk.pixel_of(foe)
    desk.point(x, y)
    desk.xdotool("mousedown", 3)
    for _ in range(4):
        desk.xdotool("mousemove_relative", 20, 0)
    desk.xdotool("mouseup", 3)
    desk.frame()
    assert -0.5 < camera.yaw < -0.15
    assert not desk.view.me.target
    assert math.dist(desk.pointer(), (x, y)) < 25

    distance = camera.distance
    desk.xdotool("click", "--delay", 0, 4)
    assert camera.distance < distance


def test_no_key_sticks_when_the_focus_is_lost(desk):
    desk.xdotool("keydown", "w")
    desk.unfocus()
    desk.xdotool("keyup", "w")
    assert stands_still(desk)
    desk.focus()
    start = place(desk)
    desk.hold("w", 0.3)
    assert place(desk) != start


def test_no_key_sticks_behind_a_menu(desk):
    desk.xdotool("keydown", "w")
    desk.press("Escape")
    desk.xdotool("keyup", "w")
    desk.press("Escape")
    assert stands_still(desk)


@pytest.mark.parametrize("lock", [None, "Num_Lock", "Caps_Lock"])
def test_alt_1_switches_role_and_casts_nothing(desk, foe, lock):
    locks = [lock] if lock else []
    desk.press("Tab", *locks, "alt+1", *locks)
    desk.wait(0.3)
    assert (desk.view.me.role, cooling(desk)) == ("tank", set())


@pytest.mark.parametrize(("name", "caps"), [("fr", "ZQSD"), ("de", "WASD"), ("ru", "WASD")])
def test_other_layouts_play_with_the_same_fingers(desk, foe, layout, name, caps):
    forward, one, alt = 25, 10, 64  # X11's codes for where W, 1 and Alt lie
    layout(name)
    desk.shell.change()
    desk.hold(forward, 0.3)
    assert place(desk)[1] > 21
    desk.press("Tab", one)
    assert cooling(desk) == {"single"}
    desk.press(f"{alt}+{one}")
    assert desk.view.me.role == "tank"
    desk.press("Escape")  # lets go of the dummy
    desk.press("Escape")
    assert caps in "".join(desk.texts())


@pytest.mark.parametrize("size", [(960, 540), (500, 700), (1100, 300)])
def test_picture_and_picking_follow_the_windows_size(desk, foe, size):
    before, usual = looks(desk), desk.window.size
    desk.resize(*size)
    try:
        assert desk.app.photograph().size == size
        if size[0] / size[1] == usual[0] / usual[1]:
            assert np.abs(looks(desk) - before).mean() < 6
        desk.click(*desk.pixel_of(foe))
        assert desk.view.me.target == foe
        desk.click_on("1")
        assert cooling(desk) == {"single"}
    finally:
        desk.resize(*usual)


def test_a_minimised_game_waits_and_comes_back_as_it_was(desk, foe):
    before = looks(desk)
    desk.xdotool("keydown", "a", "windowunmap", "--sync", desk.id, "keyup", "a")
    tick = desk.view.tick
    desk.wait(2)
    assert desk.view.tick == tick

    desk.xdotool("windowmap", "--sync", desk.id)
    desk.focus()
    assert stands_still(desk)
    assert np.abs(looks(desk) - before).mean() < 6
    desk.click(*desk.pixel_of(foe))
    assert desk.view.me.target == foe


def test_a_long_stall_does_not_fast_forward_the_game(desk):
    time = desk.view.time
    desk.frame(600)
    assert desk.view.time - time <= 2 * TICK


SCALED = """
from tests.desk import Desk
from mmo.protocol.commands import Spawn

with Desk(size=(480, 270)) as desk:
    desk.click_on("play")
    foe = desk.stage(Spawn("training/dummy", (2, 4)))
    desk.click(*desk.pixel_of(foe))
    print(desk.app.photograph().size, desk.view.me.target == foe)
"""


def test_at_twice_the_scale_it_draws_and_picks_in_real_pixels(
    real_input, tmp_path, monkeypatch, pytestconfig
):
    monkeypatch.setenv("MMO_HOME", str(tmp_path))
    resources = ["xprop", "-root", "-format", "RESOURCE_MANAGER", "8s"]
    subprocess.run([*resources, "-set", "RESOURCE_MANAGER", "Xft.dpi: 192"], check=True)
    try:  # X11 reads the scale once for each connection
        printed = subprocess.check_output(
            [sys.executable, "-c", SCALED], cwd=pytestconfig.rootpath, text=True
        )
    finally:
        subprocess.run([*resources, "-remove", "RESOURCE_MANAGER"], check=True)
    assert printed.strip() == "(960, 540) True"
