"""Matches over real sockets."""

from math import dist

import pytest

from mmo.content import load
from mmo.games.last_one_out.messages import (
    Career,
    GameplaceBoard,
    Leaderboard,
    PickChallenge,
    StartChallenge,
)
from mmo.protocol.boards import find
from mmo.protocol.commands import StartMatch
from mmo.protocol.intentions import Move
from mmo.protocol.rooms import JoinRoom, LeaveRoom, OpenRoom, RoomBoard, RoomList, SetReady, StartRoom
from mmo.protocol.tracks import Tracks
from tests.rig import Rig


def test_a_match_is_played_from_the_room_list_to_a_leaderboard_that_outlasts_the_server(tmp_path):
    content = load(overrides={"last_one_out.test_challenge": 1, "last_one_out.countdown": 0.5})
    with Rig(tmp_path, content) as rig:
        ada, bob = rig.join("Ada"), rig.join("Bob")
        ada.send(OpenRoom("last_one_out"))
        [room] = rig.until(lambda: find(bob.view.boards, RoomList).rooms)
        bob.send(JoinRoom(room.code), SetReady(True))
        rig.until(lambda: (it := find(ada.view.boards, RoomBoard)) and it.members[-1].ready)
        ada.send(StartRoom())
        rig.until(lambda: find(bob.view.boards, GameplaceBoard).phase == "playing")
        bob.drop()
        rig.until(lambda: find(ada.view.boards, GameplaceBoard).phase == "celebration")
        ada.send(LeaveRoom())
        assert rig.until(lambda: find(ada.view.boards, Leaderboard)).rows == (("Ada", 1),)
        rig.settle()
    with Rig(tmp_path, content) as rig:
        ada = rig.join("Ada")
        assert rig.until(lambda: find(ada.view.boards, Leaderboard)).rows == (("Ada", 1),)
        career = find(ada.view.progress.records, Career)
        assert (career.points, career.challenges[1].played) == (1, True)


class Runner:
    """Plays by what its own predicted view shows, and notes where that put it at each tick."""

    def __init__(self, connection):
        self.connection, self.view, self.foreseen = connection, None, {}
        self.frame, self.wish = 0, lambda view: (0, 0, False)

    def step(self, tick):
        dx, dz, jump = self.wish(self.view) if self.view else (0, 0, False)
        self.frame += 1
        self.connection.send(Move(dx, dz, 0, True, jump, self.frame))
        for view in self.connection.tick():
            self.view = view
            self.foreseen[self.connection.prediction.tick] = view.me.x, view.me.y, view.me.z


@pytest.mark.parametrize(("delay", "jitter"), [(0.075, 0.03), (0.15, 0.05)])
def test_with_delay_the_host_puts_a_rider_and_jumper_exactly_where_they_saw_themselves(
    tmp_path, delay, jitter
):
    with Rig(tmp_path) as rig:
        runner = Runner(rig.connect("Ada", rig.proxy(delay, jitter).invite))
        rig.parts.append(runner)
        rig.until(lambda: runner.view)
        rig.advance(4)  # the client's clock finds the line's delay
        me = runner.view.me.id
        rig.host.submit(StartMatch("last_one_out", (me,), {"unlock_all": True}))
        runner.connection.send(PickChallenge(5))
        runner.connection.send(StartChallenge())
        rig.until(lambda: runner.view.me.z > 10)  # on the carousel, which turns for 4.5 s
        rig.advance(0.7)

        runner.foreseen.clear()
        runner.wish = lambda view: (0.15, 0, view.tick % 40 == 0)
        live, actual = rig.host.find(me), {}
        for _ in range(90):
            rig.step()
            actual[live.zone.tick - live.pilot.owed] = live.x, live.y, live.z
        both = sorted(actual.keys() & runner.foreseen.keys())
        assert len(both) > 20
        assert abs(runner.view.tick - runner.connection.prediction.tick) <= 1  # the movers are drawn for it
        assert max(dist(actual[tick], runner.foreseen[tick]) for tick in both) < 0.01
        heights = [actual[tick][1] for tick in both]
        assert max(heights) - min(heights) > 1 and abs(actual[both[0]][2] - actual[both[-1]][2]) > 0.3


def test_a_field_of_sinking_floes_costs_a_player_under_5_kb_a_second(tmp_path):
    with Rig(tmp_path, load(overrides={"last_one_out.countdown": 0})) as rig:
        ada = rig.join("Ada")
        settings = {"bots": 15, "test_challenge": 2, "autopilot": True}
        rig.host.submit(StartMatch("last_one_out", (ada.id,), settings))
        rig.advance(3)
        before = ada.link.received
        rig.advance(4)
        assert len(find(ada.view.boards, Tracks).tracks) > 40
        assert (ada.link.received - before) / 4 < 5000
