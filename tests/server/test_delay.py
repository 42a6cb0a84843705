"""Play through a proxy that holds every packet for 150 ms, give or take 50, in each direction."""

from itertools import pairwise
from math import dist

import pytest

from mmo.games.last_one_out.messages import GameplaceBoard
from mmo.protocol.boards import find
from mmo.protocol.clock import TICK, ticks
from mmo.protocol.commands import Place, StartMatch
from mmo.protocol.intentions import Move, Use
from mmo.protocol.tracks import Tracks
from tests.rig import shipped

STEP = shipped().stats["player"].speed * TICK


class Window:
    """What a window does with its connection in each tick."""

    def __init__(self, rig, name):
        self.proxy = rig.proxy(delay=0.15, jitter=0.05)
        self.connection = rig.connect(name, self.proxy.invite)
        self.keys, self.views, self.corrections = Move(0, 0), [], []
        rig.parts.append(self)
        rig.until(lambda: self.views)
        self.id = self.views[0].me.id

    def step(self, tick):
        self.connection.send(Move(self.keys.dx, self.keys.dz, 0, self.keys.sprint, self.keys.jump, tick))
        self.views += self.connection.tick()
        self.corrections.append(self.connection.prediction.correction)

    def forget(self):
        self.views, self.corrections = self.views[-1:], []

    def path_of(self, actor):
        rows = (view.poses[view.poses["id"] == actor][0] for view in self.views)
        return [(float(row["x"]), float(row["z"])) for row in rows]


@pytest.fixture
def pair(rig):
    ada, bo = Window(rig, "Ada"), Window(rig, "Bo")
    rig.host.submit(Place(ada.id, (0, -2)))
    rig.advance(4)
    for window in (ada, bo):
        window.forget()
    return ada, bo


def test_a_key_moves_the_player_in_the_same_tick(rig, pair):
    ada, _ = pair
    ada.keys = Move(0, 1)
    rig.step()
    before, after = ada.path_of(ada.id)
    assert after[1] > before[1] and rig.host.find(ada.id).z == pytest.approx(before[1])


def test_prediction_agrees_with_the_host_through_sprints_jumps_and_walls(rig, pair):
    ada, _ = pair
    for ada.keys in (
        Move(1, 0, sprint=True),
        Move(0.6, -0.8, jump=True),
        Move(-1, 0),
        Move(0, 1, jump=True),
        Move(0, 0),
    ):
        rig.advance(2)
    live = rig.host.find(ada.id)
    assert max(ada.corrections) < 1e-9
    assert ada.path_of(ada.id)[-1] == pytest.approx((live.x, live.z), abs=1e-4)


def test_another_player_is_seen_to_walk_without_stops_or_leaps(rig, pair):
    ada, bo = pair
    ada.keys = Move(0, 1)
    rig.advance(1.5)
    bo.forget()
    rig.advance(1.5)
    steps = [dist(*places) for places in pairwise(bo.path_of(ada.id))]
    assert STEP * 0.8 < min(steps) <= max(steps) < STEP * 1.2


def test_each_tick_has_one_view_and_time_runs_evenly(rig, pair):
    ada, _ = pair
    rig.advance(5)
    gaps = [later.time - earlier.time for earlier, later in pairwise(ada.views)]
    assert len(gaps) == ticks(5) and TICK * 0.89 < min(gaps) <= max(gaps) < TICK * 1.11


def test_what_the_client_could_not_foresee_is_put_right_gently(rig, pair):
    ada, _ = pair
    rig.host.submit(Place(ada.id, (1, -2)))
    rig.advance(2)
    path = ada.path_of(ada.id)
    assert path[-1] == pytest.approx((1, -2), abs=0.01)
    assert max(dist(*places) for places in pairwise(path)) < 0.25


def test_a_dash_ends_where_the_host_says(rig, pair):
    ada, _ = pair
    rig.host.submit(Place(ada.id, (0, 9)))
    rig.advance(1)
    ada.connection.send(Use("utility"))
    rig.advance(2)
    live = rig.host.find(ada.id)
    assert live.z > 12 and ada.path_of(ada.id)[-1] == pytest.approx((live.x, live.z), abs=0.01)


def test_a_stalled_line_leaves_no_lasting_delay(rig, pair):
    ada, _ = pair
    ada.proxy.delay = 1.5
    rig.advance(0.3)
    ada.proxy.delay = 0.15
    rig.advance(8)
    assert len(ada.connection.prediction.unanswered) * TICK < 0.75


def test_a_broken_line_is_mended_and_the_player_is_where_they_were(rig, pair):
    ada, _ = pair
    ada.proxy.cut()
    rig.until(lambda: ada.connection.interrupted)
    rig.wait_for(rig.until(lambda: ada.connection._rejoining).exception)
    rig.until(lambda: not ada.connection.interrupted)
    ada.keys = Move(0, 1)
    rig.advance(1)
    assert ada.views[-1].me.id == ada.id and 0 < rig.host.find(ada.id).z < 6


def test_the_player_and_the_others_stay_on_their_spot_of_a_moving_platform(rig, pair):
    ada, bo = pair
    rig.host.submit(StartMatch("last_one_out", (ada.id, bo.id), {"test_challenge": 1}))
    rig.until(lambda: (board := find(ada.views[-1].boards, GameplaceBoard)) and board.phase == "playing")
    raft = next(it for it in find(ada.views[-1].boards, Tracks).tracks if it.node.startswith("raft"))
    for window in pair:
        body = rig.host.find(window.id).actor  # from the jetty, which is as high as the raft
        body.x, body.z = raft.at(rig.host.realm.tick)[0], 11.6
    rig.advance(2)
    ada.forget()
    rig.advance(5)
    shown = [raft.at(view.time / TICK)[0] for view in ada.views]
    own, other = ([x - at for (x, _), at in zip(ada.path_of(it.id), shown, strict=True)] for it in pair)
    assert max(shown) - min(shown) > 3 and max(ada.corrections) < 1e-9
    assert max(own) - min(own) < 0.1 and max(other) - min(other) < 0.2
