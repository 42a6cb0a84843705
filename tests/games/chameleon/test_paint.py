from concurrent.futures import wait
from math import cos, nan, sin
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from mmo import Game
from mmo.games.chameleon.client.easel import Easel
from mmo.games.chameleon.messages import UNDO, AskForCoat, Brush, CoatDelivery, PaintBody, Stroke
from mmo.games.chameleon.paint.brush import DAB, Glass
from mmo.games.chameleon.paint.coat import Coat
from mmo.games.chameleon.paint.history import UNDO_STROKES
from mmo.games.chameleon.rules.archive import CHECKPOINT_STROKES, Archive
from mmo.protocol.clock import TICK
from mmo.protocol.rooms import JoinRoom, OpenRoom, RoomBoard
from tests.games.chameleon.hunts import (
    ANATOMY,
    FRONT,
    NUMBERS,
    RED,
    Onlookers,
    blank,
    cpu_canvas,
    figure,
    hunt,
    scribble,
    skin,
    stroke,
)


def painted(*strokes):
    canvas = cpu_canvas()
    for each in strokes:
        canvas.paint(each)
    return canvas.read()


def redness(picture):
    """From 0 to 1 for each texel, as `[tile, texel]`."""
    return 1 - skin().tiled(picture)[:, 1] / 255


def surface(pose="standing"):
    """Each texel's place and normal on the posed body, as `[tile, texel, xyz]`."""
    frames = ANATOMY.at_rest(pose, 0).frames[skin().owners]
    places = frames[:, :3, :3] @ skin().points + frames[:, :3, 3:]
    return places.transpose(0, 2, 1), (frames[:, :3, :3] @ skin().surface[:, :3]).transpose(0, 2, 1)


def in_view(picture, eye=FRONT, pose="standing"):
    """The redness of a sample of the texels that nothing hides from the eye."""
    ways = surface(pose)[0][:, ::11].reshape(-1, 3) - eye
    lengths = np.linalg.norm(ways, axis=1)
    met = ANATOMY.at_rest(pose, 0).distances(np.array(eye), ways / lengths[:, None]).min(axis=1)
    return redness(picture)[:, ::11].ravel()[np.abs(met - lengths) < 1e-4]


@pytest.fixture
def studio():
    """Two players in a lobby, each with a client's paint."""
    game = Game()
    ada, ben = game.join("Ada"), game.join("Ben")
    ada.send(OpenRoom("chameleon"))
    ben.send(JoinRoom(ada.board(RoomBoard).code))
    clients = Onlookers(game)
    clients.open(ada)
    clients.open(ben)
    clients.advance(0.1)
    return game, clients, ada, ben


def test_rule_05_hiders_start_pure_white(studio):
    _, clients, ada, ben = studio
    assert (clients.picture(ben, ada) == 255).all()


def test_rule_05_strokes_across_every_seam_leave_no_unpainted_line():
    """Each part is painted from the side of its seam, and sampled there as a filtering GPU would."""
    vertices, _ = skin().mesh
    shape, rings = ANATOMY.at_rest("standing", 0), vertices.reshape(len(skin().charts), -1, 21)
    for part, frame in enumerate(shape.frames):
        seam = rings[part, :, (0, -1)]
        brush = Brush("standing", 0, tuple((shape.centre + frame[:3, 2] * 3).tolist()), RED, 0.25)
        glass = Glass(ANATOMY, brush)
        ways = [np.round(glass.spot(end - glass.eye) * 1e4) for end in shape.ends[:, part]]
        picture = painted(Stroke(brush, np.array([(way, 1 << part) for way in ways], DAB).tobytes()))
        for spot in seam["spot"][seam["normal"][..., 2] > 0.2]:
            column, row = np.round(spot * 512).astype(int)
            assert (picture[row - 3 : row + 3, column - 3 : column + 3] == (255, 0, 0)).all(), (part, spot)


def test_sweeping_the_brush_over_the_body_leaves_nothing_white_that_the_painter_sees():
    for pose, eye in (("standing", FRONT), ("curled", (1.0, 1.0, -1.0)), ("lying", (0.3, 1.5, 0.2))):
        rows = [(side * 0.7, height) for height in np.arange(-0.6, 0.6, 0.03) for side in (-1, 1)]
        red = in_view(painted(stroke(*rows, eye=eye, pose=pose, radius=0.03)), eye, pose)
        assert (len(red) > 2000, red.min()) == (True, 1)


def test_a_fast_stroke_has_no_gaps_and_is_the_same_however_it_is_cut_up():
    whole = stroke((0, -0.15), (0, 0.1), radius=0.01)
    fine = stroke(*[(0, height) for height in np.linspace(-0.15, 0.1, 26)], radius=0.01)
    assert np.abs(in_view(painted(whole)) - in_view(painted(fine))).max() < 0.03
    pieces = Stroke(fine.brush, fine.dabs[:80]), Stroke(None, fine.dabs[80:])
    assert np.array_equal(painted(*pieces), painted(fine))


def test_paint_goes_neither_round_to_the_far_side_nor_through_to_a_part_behind():
    places, normals = surface()
    front = painted(stroke((0, -0.4), (0, 0.4), radius=0.25))
    assert in_view(front).mean() > 0.98
    assert redness(front)[normals[..., 2] < -0.5].max() == 0
    red = redness(painted(stroke((0, 0), eye=(1.5, 0.45, 0.0), radius=0.02)))
    assert places[red > 0][:, 0].min() > 0.05


def test_rule_07_a_brush_has_a_colour_a_size_an_even_opacity_and_patterns():
    def area(**brush):
        return in_view(painted(stroke((0, 0), **brush))).sum()

    assert area(radius=0.06) / area(radius=0.03) == pytest.approx(4, rel=0.2)
    for pattern in ("stripes", "bands", "checks", "dots", "speckle"):
        assert 0.1 < area(radius=0.08, pattern=pattern, grain=0.03) / area(radius=0.08) < 0.6
    scrubbed = painted(stroke(*[(0, 0), (0, 0.05)] * 5, colour=0x0000FF, opacity=0.5))
    assert tuple(scrubbed.min(axis=(0, 1))) == (128, 128, 255)


def test_rule_08_undo_takes_back_whole_strokes_on_every_client(studio):
    _, clients, ada, ben = studio
    rng = Random(1)
    strokes = [*(scribble(rng) for _ in range(11)), stroke((0, 0))]
    clients.paint(ada, *strokes, Stroke(None, strokes[0].dabs), *[UNDO] * 5, strokes[0])
    for viewer in (ada, ben):
        assert np.array_equal(clients.picture(viewer, ada), painted(*strokes[:7], strokes[0]))
    clients.paint(ada, *[UNDO] * 8)
    assert np.array_equal(clients.picture(ben, ada), blank())


def test_rule_08_a_late_joiner_gets_a_checkpoint_and_the_strokes_since_and_can_follow_an_undo(studio):
    game, clients, ada, ben = studio
    del clients.wardrobes[ben]
    rng = Random(2)
    strokes = [scribble(rng) for _ in range(UNDO_STROKES + 24)]
    clients.paint(ada, *strokes)
    archive = ada.view._room.match.paint.archives[ada.id]
    while archive.baking:
        archive.baking.result()
        game.advance(0.5)
    cy = game.join("Cy")
    cy.send(JoinRoom(ada.board(RoomBoard).code))
    clients.open(cy)
    clients.advance(0.2)
    delivery = cy.board(CoatDelivery)
    assert delivery.checkpoint
    assert len(delivery.strokes) <= CHECKPOINT_STROKES
    assert np.array_equal(clients.picture(cy, ada), painted(*strokes))
    for _ in range(UNDO_STROKES):  # far behind that checkpoint
        clients.paint(ada, UNDO)
        assert clients.wardrobes[cy].complete
    clients.advance(0.2)
    for viewer in (ada, cy):
        assert np.array_equal(clients.picture(viewer, ada), painted(*strokes[:-UNDO_STROKES]))


def test_a_delivery_is_right_whenever_checkpoints_get_done_among_strokes_and_undos(monkeypatch):
    monkeypatch.setattr("mmo.games.chameleon.rules.archive.CHECKPOINT_STROKES", 2)
    monkeypatch.setattr("mmo.games.chameleon.paint.history.UNDO_STROKES", 5)
    rng, archive, own = Random(4), Archive(1, ANATOMY, NUMBERS.paint), Coat(1, cpu_canvas, blank())
    for step in range(90):
        fresh = stroke((0, rng.uniform(-0.3, 0.3)), colour=rng.getrandbits(24), opacity=0.5)
        for each in rng.choice([[fresh]] * 4 + [[Stroke(None, fresh.dabs)], [UNDO], [UNDO, UNDO, fresh]]):
            if archive.history.takes(each):
                archive.add(each)
                own.add(each)
        if rng.random() < 0.6:
            wait([archive.baking] if archive.baking else [])
            archive.tend()
        if step % 3 == 0:
            delivery = archive.delivery(AskForCoat(0, 0, whole=rng.random() < 0.5))
            assert np.array_equal(Coat(1, cpu_canvas, blank(), delivery).canvas.read(), own.canvas.read())
    assert len(archive.history.strokes) < 12


def test_rule_19_a_player_who_reconnects_gets_their_paint_back(studio):
    _, clients, ada, ben = studio
    clients.paint(ada, stroke((0, 0)))
    ada.disconnect()
    ada.reconnect()
    clients.open(ada)
    clients.advance(0.2)
    clients.paint(ada, stroke((0, 0.2)), UNDO)
    for viewer in (ada, ben):
        assert np.array_equal(clients.picture(viewer, ada), painted(stroke((0, 0))))


def test_a_stroke_that_never_reached_the_host_is_taken_off_its_painters_body(studio):
    _, clients, ada, _ = studio
    clients.paint(ada, stroke((0, 0)))
    clients.wardrobes[ada].coats[ada.id].add(stroke((0, 0.2)))
    clients.advance(2.5)
    assert np.array_equal(clients.picture(ada, ada), painted(stroke((0, 0))))


def test_a_hunter_gets_the_paint_only_when_seeking_begins_even_if_they_ask():
    game, _, (hunter, hider, _) = hunt(hide_seconds=1)
    clients = Onlookers(game)
    clients.open(hunter)
    hider.send(PaintBody(1, stroke((0, 0))))
    hunter.send(AskForCoat(hider.id, 1))
    clients.advance(0.5)
    assert (hunter.board(CoatDelivery), clients.wardrobes[hunter].coats) == (None, {})
    clients.advance(0.7)
    assert np.array_equal(clients.picture(hunter, hider), painted(stroke((0, 0))))


def test_a_hunter_gets_all_coats_of_a_full_room_at_once_while_they_are_still_being_painted():
    game, _, (hunter, *hiders) = hunt(10, hide_seconds=1)
    clients, rng = Onlookers(game), Random(1)
    for player in (hunter, *hiders):
        clients.open(player)
    clients.advance(0.7)
    for _ in range(6):
        for hider in hiders:
            clients.wardrobes[hider].paint(
                hider.id, stroke((0, rng.uniform(-0.3, 0.3)), colour=rng.getrandbits(24))
            )
        clients.advance(0.1)
    clients.advance(0.1)
    assert all(np.array_equal(clients.picture(hunter, it), clients.picture(it, it)) for it in hiders)


def test_strokes_outside_the_limits_are_refused(studio):
    game, _, ada, ben = studio
    good = stroke((0, 0))
    wrong = {
        "radius": 1.0,
        "opacity": nan,
        "eye": (0.0, 1e6, 0.0),
        "colour": -1,
        "pose": "x",
        "grip": 9,
        "grain": 0,
    }
    faulty = [Stroke(replace(good.brush, **{name: value}), good.dabs) for name, value in wrong.items()]
    faulty += [
        UNDO,
        Stroke(None, good.dabs),
        Stroke(good.brush, good.dabs * 65),
        Stroke(good.brush, bytes(9)),
    ]
    for each in faulty:
        ada.send(PaintBody(1, each))
    ada.send(PaintBody(2, good))
    game.advance(TICK)
    assert figure(ben, ada).revision == 0
    for revision in range(1, 200):
        ada.send(PaintBody(revision, good))
    game.advance(TICK)
    assert 50 < figure(ben, ada).revision < 100


def test_a_curve_drawn_within_one_frame_stays_a_curve_and_a_line_takes_few_dabs(studio):
    _, clients, ada, _ = studio
    easel, history = (
        Easel(ANATOMY, clients.wardrobes[ada], ada.id),
        clients.wardrobes[ada].coats[ada.id].history,
    )
    easel.update(0)
    for way in (
        [(0.04 * sin(it / 10), 0.04 * cos(it / 10)) for it in range(63)],
        [(0, it / 900) for it in range(63)],
    ):
        first, *rest = (np.array([x, y, -1]) for x, y in way)
        easel.press(Brush("standing", 0, FRONT, RED, 0.01), first)
        easel.drag(*rest)
        easel.lift()
        easel.update(TICK)
    circle, line = (len(it.dabs) // DAB.itemsize for it in history.strokes)
    assert circle > 15 > 4 > line


def test_a_long_wild_stroke_stays_within_the_limits_and_reaches_everyone(studio):
    _, clients, ada, ben = studio
    easel = Easel(ANATOMY, clients.wardrobes[ada], ada.id)
    easel.update(0)
    easel.press(Brush("standing", 0, FRONT, RED, 0.01), np.array([0, 0, -1.0]))
    for step in range(1500):
        easel.drag(np.array([0.08 * sin(step / 3), 0.2 * cos(step / 7), -1]))
    easel.lift()
    for _ in range(200):
        easel.update(TICK)
        clients.advance(TICK)
    assert (
        sum(len(it.dabs) for it in clients.wardrobes[ben].coats[ada.id].history.strokes) > 1200 * DAB.itemsize
    )
    assert np.array_equal(clients.picture(ben, ada), clients.picture(ada, ada))
