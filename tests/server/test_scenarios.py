"""The same play over the in-memory connection and over a socket, through nothing but `Connection`."""

from functools import cache
from math import hypot

import pytest

from mmo.bots.autopilot import Autopilot
from mmo.bots.bot import Bot
from mmo.content import load
from mmo.protocol.boards import find
from mmo.protocol.clock import ticks
from mmo.protocol.commands import Hurt, Place, Spawn
from mmo.protocol.events import AbilityRefused, Cleared, Damaged, Died, Respawned
from mmo.protocol.intentions import ChooseTier, Hire, Move, Select, SwitchRole, Use
from mmo.protocol.rooms import RoomList
from mmo.protocol.view import Flag
from mmo.solo import SoloConnection
from tests.rig import shipped


@cache
def easy():
    weak = {
        f"stats.{name}.health": 5 for name, it in shipped().stats.items() if it.health and name != "player"
    }
    return load(overrides=weak | {"stats.player.health": 5000, "stats.player.speed": 10})


class Seat:
    def __init__(self, connection, host, after_tick=lambda: None):
        self.connection, self.host, self._after_tick = connection, host, after_tick
        self.view, self.events, self._frame = None, [], 0
        self.until(lambda: self.view)

    def tick(self, dx=0, dz=0):
        if not self.connection.autoplay:
            self._frame += 1
            self.connection.send(Move(dx, dz, frame=self._frame))
        for view in self.connection.tick():
            self.view = view
            self.events += view.events
        self._after_tick()

    def walk(self, seconds, dx=0, dz=0):
        for _ in range(ticks(seconds)):
            self.tick(dx, dz)

    def until(self, condition, seconds=20):
        for _ in range(ticks(seconds)):
            if result := condition():
                return result
            self.tick()
        raise AssertionError("it never happened")

    def saw(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


@pytest.fixture(params=["memory", "socket"])
def sit(request, open_rig):
    def sit(content=None, autoplay=False):
        if request.param == "memory":
            solo = SoloConnection(content or shipped(), seed=1, autoplay=autoplay)
            return Seat(solo, solo.host)
        rig = open_rig(content=content)
        return Seat(rig.connect("Ada", autopilot=Autopilot(Bot(1)) if autoplay else None), rig.host, rig.step)

    return sit


def test_a_player_walks_at_the_speed_of_their_stats_and_is_stopped_by_walls(sit):
    seat = sit()
    start = seat.view.me.z
    seat.walk(2, dz=1)
    seat.walk(1)
    assert seat.view.me.z - start == pytest.approx(2 * shipped().stats["player"].speed, rel=0.02)
    assert not seat.view.sheltered
    seat.walk(8, dz=-1)
    assert seat.view.sheltered


def test_an_enemy_can_be_fought_and_the_view_tells_of_it(sit):
    seat = sit()
    me = seat.view.me.id
    seat.host.submit(Place(me, (0, 14)))
    enemy = seat.host.submit(Spawn("enemy/brute", (0, 18)))
    seat.until(lambda: enemy in seat.view.actors)
    for intention in (Select(enemy), Use("single")):
        seat.connection.send(intention)
    seat.until(lambda: any(it.ability == "damage_single" for it in seat.saw(Damaged)))
    view, seen = seat.view, seat.view.actors[enemy]
    assert (seen.kind, seen.scene, seen.target, view.me.target) == ("enemy", "enemy/brute", me, enemy)
    assert seen.health == pytest.approx(
        seen.max_health - sum(it.amount for it in seat.saw(Damaged) if it.target == enemy)
    )
    assert "enemies" in seen.groups and seen.statuses and seen.fighting
    assert view.threat[me] > 0 and view.ready["single"] > view.time
    assert view.poses[view.poses["id"] == enemy]["flags"][0] & Flag.HOSTILE
    assert seat.until(lambda: seat.view.marks)[0].source == enemy


def test_a_refusal_reaches_the_player(sit):
    seat = sit()
    seat.connection.send(ChooseTier(list(shipped().tiers)[-1]))
    assert seat.until(lambda: seat.saw(AbilityRefused))[0].reason == "tier_locked"


def test_roles_companions_and_the_room_list_are_had_in_the_tavern(sit):
    seat = sit()
    for intention in (SwitchRole("tank"), Hire("healer")):
        seat.connection.send(intention)
    [companion] = seat.until(lambda: seat.view.party)
    assert (seat.view.me.role, companion.role, companion.leader) == ("tank", "healer", seat.view.me.id)
    assert find(seat.view.boards, RoomList) == RoomList()


def test_a_fallen_player_comes_back_at_the_tavern(sit):
    seat = sit()
    seat.host.submit(Place(seat.view.me.id, (0, 14)))
    seat.walk(0.5)
    seat.host.submit(Hurt(seat.view.me.id, 1e6))
    seat.until(lambda: seat.saw(Died))
    assert not seat.view.me.alive and seat.view.respawns > seat.view.time
    seat.until(lambda: seat.saw(Respawned))
    seat.walk(0.5)
    assert seat.view.sheltered and seat.view.me.alive and hypot(seat.view.me.x, seat.view.me.z) < 5


def test_a_bot_clears_a_dungeon_and_unlocks_the_next_tier(sit):
    seat = sit(easy(), autoplay=True)
    seat.until(lambda: seat.view.tier, seconds=120)
    [clear] = seat.until(lambda: seat.saw(Cleared), seconds=240)
    seat.until(lambda: seat.view.sheltered)
    assert seat.view.progress.best_times == {clear.dungeon: {clear.tier: clear.seconds}}
    assert list(seat.view.tiers) == list(easy().tiers)[:2]
