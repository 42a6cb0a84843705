"""Who was first is decided by the players' own screens, and not by whose input arrives first."""

import pytest

from mmo import Game
from mmo.engine.zone import Spot
from mmo.games.last_one_out.folders import FLOOR
from mmo.games.last_one_out.rules.placing import put
from mmo.protocol.intentions import Move
from tests.staging import TICK, until

LATE = 9  # ticks


class Duel:
    """Both send a frame each tick, but those of `laggard` have started late and stay behind."""

    def __init__(self, challenge):
        self.game = Game(seed=1, scene="field", overrides={"last_one_out.countdown": 0})
        self.prompt, self.laggard = players = [self.game.join(name) for name in ("Prompt", "Laggard")]
        self.match = self.game.start_match("last_one_out", players, test_challenge=challenge)
        until(self.game, lambda: self.match.phase == "playing")
        self.round, self._frame = self.match.rules.round, 0
        self.play(1)
        self.play(LATE, [self.prompt])
        assert self.round.active[self.laggard.id].lag == pytest.approx(LATE * TICK)

    def play(self, ticks, senders=None, way=0):
        for _ in range(ticks):
            self._frame += 1
            for player in senders or (self.prompt, self.laggard):
                player.send(Move(0, way * 0.3, frame=self._frame))
            self.game.advance(TICK)

    def arrive(self, x, y, z, gap):
        """The host sees `prompt` there first, and `laggard` that many ticks later."""
        for player, ticks in (self.prompt, gap), (self.laggard, LATE + 3):
            zone = self.round.zone
            put(zone, zone.actors[player.id], Spot(x, z, 0.0, y + FLOOR))
            self.play(ticks)


GAPS = pytest.mark.parametrize(("gap", "first"), [(LATE - 3, "laggard"), (LATE + 3, "prompt")])


@GAPS
def test_the_last_place_in_a_race_goes_to_whoever_crossed_first(gap, first):
    duel = Duel(1)
    finish = duel.round.course.piece("finish")
    duel.arrive(finish.x, finish.y, finish.z + 1, gap)
    assert duel.match.result.winners == [getattr(duel, first)]


@GAPS
def test_whoever_fell_first_is_out(gap, first):
    duel = Duel(4)
    duel.arrive(30, -3.5, 20, gap)
    assert [event.target for event in duel.game.events("Eliminated")] == [getattr(duel, first).id]


@GAPS
def test_a_stool_goes_to_whoever_landed_first(gap, first):
    duel = Duel(5)
    stools = duel.round.course.pieces("stool")
    while not (raised := [it for it in stools if it.where(-0.5)[1] > -0.01]):
        duel.play(1)
    duel.arrive(raised[0].x, 0, raised[0].z, gap)
    seated = [it.name for it in duel.round.active.values() if raised[0].covers(it.x, it.z) and it.grounded]
    assert seated == [getattr(duel, first).name]


def test_two_who_run_through_the_same_red_light_are_both_caught():
    duel = Duel(3)
    while duel.match.phase == "playing":
        duel.play(1, way=1)
    assert [event.outcome for event in duel.game.events("RoundEnded")] == ["void"]
