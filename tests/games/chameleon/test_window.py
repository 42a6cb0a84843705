from math import dist, pi
from random import Random

import numpy as np
import pytest

from mmo.client.hud.overhead import Overhead
from mmo.content import Recipe, load
from mmo.games.chameleon.client import Chameleon
from mmo.games.chameleon.client.cameras import Cameras
from mmo.games.chameleon.client.gpu_canvas import GpuCanvas, Press
from mmo.games.chameleon.messages import UNDO, PaintBody
from mmo.physics.climbing import Grip
from mmo.physics.terrain import terrain_of
from mmo.protocol.rooms import OpenRoom
from mmo.replay.playback import Playback
from mmo.solo import ReplayConnection, SoloConnection
from tests.games.chameleon.hunts import ANATOMY, blank, cpu_canvas, scribble, skin, stroke
from tests.games.chameleon.party import Party

MIDDLE = (320, 180)
LOBBY = terrain_of(load().scenes["chameleon/lobby"])


@pytest.fixture
def gather(open_rig, open_desk):
    def gather(*names, delay=0.0, **numbers):
        rig = open_rig(content=load(overrides={f"chameleon.{key}": it for key, it in numbers.items()}))
        return Party(rig, open_desk, names, invite=rig.proxy(delay, delay / 5).invite if delay else None)

    return gather


def paint_of(party, viewer, painter):
    viewer.window._native.switch_to()
    picture = viewer.playing.mode.company.wardrobe.coats[painter.view.me.id].canvas.read().astype(int)
    party.front.window._native.switch_to()
    return picture


def middle_of(party, desk):
    return np.asarray(party.photograph(desk), int)[120:240, 260:380]


def test_rule_06_the_gpu_and_the_cpu_paint_the_same_picture_within_3_of_255(gather):
    party = gather("Ada")
    desk, rng = party.front, Random(3)
    gpu, cpu = GpuCanvas(Press(desk.window.ctx, ANATOMY, skin()), blank()), cpu_canvas()
    strokes = [scribble(rng) for _ in range(40)]
    for each in strokes:
        gpu.paint(each)
        cpu.paint(each)
    assert np.abs(gpu.read().astype(int) - cpu.read()).max() <= 3
    assert len(np.unique(cpu.read()[::8, ::8].reshape(-1, 3), axis=0)) > 200

    wardrobe = desk.playing.mode.company.wardrobe
    for each in (*strokes[:3], UNDO):
        wardrobe.paint(desk.view.me.id, each)
    before = paint_of(party, desk, desk)
    desk.press("Tab")
    for on_gpu in (True, False):  # on low quality it begins on the CPU
        desk.click_on("gpu")
        assert isinstance(wardrobe.coats[desk.view.me.id].canvas, GpuCanvas) == on_gpu
        assert np.abs(paint_of(party, desk, desk) - before).max() <= 3


def test_rule_07_colours_come_from_the_wheel_and_unlit_from_the_scenery_and_sizes_from_keys_and_a_slider(
    gather,
):
    party = gather("Ada")
    desk, palette = party.front, party.front.playing.mode.palette
    party.place(desk, (1.5, -4.5), pi)
    desk.press("Tab")
    party.wait(0.6)
    party.pick(420, 100)
    assert f"{palette.wheel.colour:06x}" == "58a868"
    x, y = desk.spot_of("wheel")
    party.drag((x + 38, y), (x, y - 38))
    party.drag((x, y), (x + 60, y - 60))
    assert palette.wheel.colour >> 16 == 255 > 20 > max(palette.wheel.colour.to_bytes(3)[1:])
    radius = palette.radius
    desk.press("bracketright")
    assert palette.radius > radius
    x, y = desk.spot_of("size")
    party.drag((x, y), (0, y))
    assert palette.radius == pytest.approx(0.004)
    party.pick(*MIDDLE)
    assert palette.wheel.colour == 0xFFFFFF


def test_rule_09_tab_switches_to_painting_which_keeps_the_grip_and_frees_the_cursor(gather):
    party = gather("Ada", delay=0.1)
    desk, mode = party.front, party.front.playing.mode
    party.place(desk, (1.5, -4.5), pi)
    party.hold("w", 1.2)
    assert (mode.control, desk.window._captured_at is not None) == ("moving", True)
    desk.press("Tab")
    predicted = mode.prediction.body.y
    party.hold("s", 0.8)
    assert (mode.control, desk.window._captured_at) == ("painting", None)
    assert (mode.prediction.body.grip, mode.prediction.body.y) == (Grip.WALL, pytest.approx(predicted))
    assert predicted > 1

    yaw = mode.camera.yaw
    party.drag((250, 150), (390, 190))
    painted = paint_of(party, desk, desk)
    assert ((painted != 255).any(), mode.camera.yaw) == (True, yaw)
    party.drag(MIDDLE, (340, 180), (350, 180), button=3)
    assert mode.camera.yaw != yaw
    desk.press("ctrl+z")
    party.wait(0.1)
    assert (paint_of(party, desk, desk) == 255).all()
    desk.press("x", "Tab")
    party.wait(3)
    assert (mode.control, (paint_of(party, desk, desk) == painted).all()) == ("moving", True)


def test_a_pointer_that_crosses_the_window_while_another_is_in_front_does_not_turn_the_camera(gather):
    desk = gather("Ada").front
    desk.frame()
    camera = desk.playing.mode.camera
    before = camera.yaw, camera.pitch
    desk.unfocus()
    desk.point(100, 100)
    desk.point(500, 300)
    desk.focus()
    assert (camera.yaw, camera.pitch) == before
    for _ in range(2):
        desk.xdotool("mousemove_relative", 40, 0)
    assert camera.yaw != before[0]


def test_rule_10_the_orbit_camera_turns_and_zooms_smoothly_and_stays_out_of_walls():
    camera, middle = Cameras(), np.array([0, 0.5, -3.0])
    camera.cut_to(pi, 0)
    start = camera.around(middle, LOBBY, 1)
    camera.zoom(4)
    camera.orbit(0.5, 0)
    soon, settled = camera.around(middle, LOBBY, 0.02), camera.around(middle, LOBBY, 2)
    for measure in (lambda eye: dist(eye.position, eye.focus), lambda eye: -abs(eye.position[0])):
        assert measure(start) > measure(soon) > measure(settled)
    camera.zoom(-20)
    camera.cut_to(0, 0)
    assert -5 < camera.around(middle, LOBBY, 2).position[2] < -4.7


@pytest.mark.parametrize("hanging", [False, True])
def test_rule_10_a_ceiling_presses_the_camera_down_and_not_into_the_body(hanging):
    camera = Cameras()
    camera.cut_to(pi, 0.5)
    eye = camera.around(np.array([0, 3.85, -3.0]), LOBBY, 2, hanging)
    assert dist(eye.position, eye.focus) == pytest.approx(camera.distance, abs=0.01)
    assert eye.position[1] < (3.5 if hanging else 3.9)


def test_a_replay_shows_the_paint_of_whatever_moment_is_sought(open_desk):
    from mmo.workbench.add_on import WorkbenchAddOn  # needs the display

    solo, pictures = SoloConnection(load(), "damage", seed=1), []
    for message in (OpenRoom("chameleon"), *(PaintBody(it, scribble(Random(it))) for it in (1, 2))):
        solo.send(message)
        for _ in range(30):
            solo.tick()
    canvas = cpu_canvas()
    for number in (1, 2):
        canvas.paint(scribble(Random(number)))
        pictures.append(canvas.read().copy())
    assert not np.array_equal(*pictures)
    desk = open_desk(add_ons=[Chameleon(), WorkbenchAddOn(Recipe())])
    replay = ReplayConnection(Playback(solo.recorder.replay(), load()))
    desk.app.play(replay)
    for tick, picture in ((90, pictures[1]), (45, pictures[0]), (90, pictures[1])):
        replay.seek(tick)
        while replay.goal is not None:
            desk.frame(0)
        assert np.array_equal(desk.playing.mode.company.wardrobe.coats[replay.player].canvas.read(), picture)
    assert not replay.playback.divergence


def test_rule_10_what_hides_the_own_body_fades_but_still_hides_other_players(gather):
    party = gather("Ben", "Ada")
    ben, ada = party.desks
    ben.window._native.switch_to()
    ben.playing.mode.company.wardrobe.paint(ben.view.me.id, stroke((0, 0), fills=True))
    party.place(ben, (1.3, 3.2), 0)  # behind the table's nearer leg, and in front of Ada
    party.place(ada, (1.3, 4.6), 0)
    ada.playing.mode.camera.cut_to(0, 0)
    party.wait(1)
    across = middle_of(party, ada)[80]
    assert across[60].min() > 150  # Ada's white, neither the leg's brown nor Ben's red
    assert ((across[:, 0] > 150) & (across[:, 1] < 30)).any()


def test_rule_13_names_hang_over_bodies_before_and_after_a_match_but_not_during_it(gather, monkeypatch):
    party, named = gather("Ada", "Ben", hide_seconds=0.3, seek_seconds=0.6), {}
    monkeypatch.setattr(
        Overhead, "show_names", lambda _, actors, lifts: names.extend(it.name for it in actors)
    )
    for phase in ("lobby", "seeking", "resolving"):
        if phase == "seeking":
            party.start()
        party.until_phase(phase)
        party.wait(0.2)
        names = named[phase] = []
        party.front.frame(0)
    assert named == {"lobby": ["Ada"], "seeking": [], "resolving": ["Ada"]}


def test_rule_13_a_hider_painted_with_the_eyedropper_all_but_vanishes_from_the_hunters_picture(gather):
    party = gather("Ada", "Ben", hide_seconds=0.3)
    hunter, hider = party.start()
    party.until_phase("seeking")
    party.place(hunter, (5.5, 3), 0)
    party.wait(4)
    empty = middle_of(party, hunter)
    party.turn_to(hider)
    party.place(hider, (6.0, 6.6), 0)
    party.hold("w", 1.3)
    party.wait(0.5)
    white = np.abs(middle_of(party, hunter) - empty).max(axis=2)
    hider.press("Tab")
    party.wait(0.5)
    party.pick(240, 150)
    hider.press("g")
    party.wait(0.5)
    painted = np.abs(middle_of(party, hunter) - empty).max(axis=2)
    body = white > 40
    assert body.sum() > 500
    assert painted[body].mean() < white[body].mean() / 12
    assert painted[~body].max() <= 40  # no shadow, bar or name


@pytest.mark.parametrize("mode", ["classic", "conversion"])
def test_rule_20_a_whole_match_is_played_over_sockets_with_windows_hud_and_sound(gather, mode, monkeypatch):
    party = gather("Ada", "Ben", "Cy", delay=0.05, hide_seconds=4, resolve_seconds=2)
    for desk in party.desks if mode == "conversion" else ():  # so that each path plays a match
        party.turn_to(desk).playing.mode.company.switch_path()
    hunter, first, second = party.start(mode=mode)
    heard = []
    monkeypatch.setattr(hunter.shell.speakers, "_start", lambda sound: heard.append(sound))
    party.place(first, (-1, 0), 0)
    party.place(second, (1.5, 0), 0)
    party.turn_to(first).press("Tab", "g")
    assert {"Chameleon", "Hiding", "Fill · G"} <= set(first.texts())
    party.until_phase("seeking")
    due = hunter.playing.mode.hunt.ends
    party.place(hunter, (0, 4), pi)
    party.turn_to(second).press("f")
    party.wait(1)
    assert np.array_equal(paint_of(party, hunter, first), paint_of(party, first, first))
    assert hunter.playing.mode.hunt.ends > due
    assert [sound.pan > 0 for sound in heard if sound.sound == "chameleon_whistle"] == [True]

    party.turn_to(hunter).frame(0)
    assert (hunter.playing.mode.control, "2 of 2 hidden" in hunter.texts()) == ("first_person", True)
    party.aim_at((-1, 0.45, 0))
    hunter.xdotool("click", 1)
    after = {"classic": "free", "conversion": "first_person"}[mode]
    party.until(lambda: first.playing.mode.control == after)
    party.wait(1)
    party.turn_to(first if mode == "conversion" else hunter).frame(0)
    party.aim_at((1.5, 0.45, 0))
    party.front.xdotool("click", 1)
    party.until_phase("resolving")
    for desk in party.desks:
        party.turn_to(desk).frame(0)
        assert ("The hunters win" in desk.texts(), "You win!" in desk.texts()) == (True, desk is hunter)
    assert {"chameleon_shot", "chameleon_caught"} <= {sound.sound for sound in heard}
    party.until_phase("lobby")
    assert {(desk.view.scene, desk.playing.mode.control) for desk in party.desks} == {
        ("chameleon/lobby", "moving")
    }


def test_a_room_says_how_long_each_phase_lasts_and_alone_leads_to_practice(open_desk):
    from mmo.client.rooms.add_on import RoomsAddOn  # needs the display

    content = load(overrides={"chameleon.hide_seconds": 45})
    desk = open_desk(content=content, add_ons=[RoomsAddOn(), Chameleon()])
    desk.app.play().send(OpenRoom("chameleon"))
    desk.wait(0.1)
    assert {"45 s", "120 s"} <= set(desk.texts())
    assert "Whistle" not in desk.texts()
    desk.press("Return")
    assert "Whistle" in desk.texts()
