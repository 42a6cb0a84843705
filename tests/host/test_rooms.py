"""The rooms that all tavern games share, tried with Last One Out."""

from itertools import combinations
from math import dist

import msgspec
import pytest

from mmo import Game
from mmo.games.last_one_out.messages import Career, ChallengeRecord, PickChallenge
from mmo.protocol.catalogue import AnyBoard
from mmo.protocol.commands import Command, Intend, Join
from mmo.protocol.rooms import (
    ChooseOption,
    JoinRoom,
    LeaveRoom,
    OpenRoom,
    RoomBoard,
    RoomList,
    SetPrivate,
    SetReady,
    SetWatching,
    StartRoom,
)
from mmo.protocol.view import Progress
from tests.staging import TICK

GAME = "last_one_out"


def gather(count, **overrides):
    game = Game(overrides={f"games.{GAME}.{key}": value for key, value in overrides.items()})
    owner, *guests = players = [game.join(f"P{number}") for number in range(count)]
    owner.send(OpenRoom(GAME))
    for guest in guests:
        guest.send(JoinRoom(owner.board(RoomBoard).code))
    return game, players


def notices(game):
    game.advance(TICK)
    return [event.key for event in game.events("Notice")]


def test_a_private_room_is_not_listed_but_its_code_lets_anyone_in():
    game, [owner] = gather(1)
    guest, code = game.join("Guest"), owner.board(RoomBoard).code
    assert [(it.code, it.owner, it.players) for it in guest.board(RoomList).rooms] == [(code, "P0", 1)]
    owner.send(SetPrivate(True))
    assert guest.board(RoomList).rooms == ()
    guest.send(JoinRoom("NOSUCH"))
    guest.send(JoinRoom(f" {code.lower()} "))
    assert (guest.zone, notices(game)) == (owner.zone, ["room_unknown"])


def test_rooms_are_entered_from_the_tavern_only():
    game = Game()
    outside, inside = game.join("Out", at=(0, 15)), game.join("In")
    outside.send(OpenRoom(GAME))
    inside.send(OpenRoom("chess"))
    assert notices(game) == ["room_not_in_tavern", "room_unknown_game"]
    assert outside.board(RoomList) is None


def test_only_the_owner_starts_and_only_when_every_player_is_ready():
    game, [owner, guest, watcher] = gather(3)
    watcher.send(SetWatching(True))
    owner.send(StartRoom())
    guest.send(SetReady(True))
    guest.send(StartRoom())
    guest.send(ChooseOption("bots", "3"))
    owner.send(ChooseOption("bots", "9000"))
    assert notices(game) == ["room_not_ready", "room_not_owner", "room_not_owner"]
    owner.send(StartRoom())
    assert (watcher.board(RoomBoard).running, owner.board(RoomBoard).options) == (True, {"bots": "0"})

    guest.send(LeaveRoom())
    game.advance(15)
    assert not owner.board(RoomBoard).running


def test_an_owner_who_leaves_or_drops_is_replaced_by_a_player_before_a_spectator():
    _, [owner, watcher, second, third] = gather(4)
    watcher.send(SetWatching(True))
    owner.leave()
    assert watcher.board(RoomBoard).owner == second.id
    second.disconnect()
    second.reconnect()
    assert watcher.board(RoomBoard).owner == third.id


def test_a_full_room_takes_spectators_up_to_their_limit():
    game, [owner, _, watcher, turned_away] = gather(4, most=2, spectators=1)
    watcher.send(SetWatching(False))
    assert [it.watching for it in owner.board(RoomBoard).members] == [False, False, True]
    assert (turned_away.zone, notices(game)) == ("world", ["room_full", "room_full"])


def test_the_last_to_leave_closes_the_room_and_finds_character_and_companions_as_they_were():
    game = Game(overrides={"stats.player.regeneration": 0})
    hero = game.join("Ada")
    hero.hire("healer")
    hero.hurt(hero.shield + 30)
    health = hero.health
    hero.send(OpenRoom(GAME))
    hero.use("ult")
    hero.hurt(1e6)
    game.advance(1)
    assert hero.sees == [hero]
    hero.send(LeaveRoom())
    assert (hero.zone, hero.health, hero.board(RoomList).rooms) == ("world", health, ())
    assert [member.role for member in hero.view.party] == ["healer"]


@pytest.mark.parametrize(
    ("name", "count", "settings", "complaint"),
    [
        ("last_one_in", 2, {}, "did you mean"),
        (GAME, 0, {}, "1 to 16"),
        (GAME, 17, {}, "1 to 16"),
        (GAME, 2, {"botz": 1}, "`botz`; did you mean `bots`"),
        (GAME, 2, {"mode": "train"}, "did you mean `training`"),
        (GAME, 2, {"bots": -1}, "bots"),
        (GAME, 1, {"mode": "multiplayer"}, "two players"),
    ],
)
def test_a_match_that_cannot_start_says_why_and_moves_nobody(name, count, settings, complaint):
    game = Game(scene="field")
    players = [game.join(f"P{number}") for number in range(count)]
    with pytest.raises(ValueError, match=complaint):
        game.start_match(name, players, **settings)
    game.advance(TICK)
    assert all(player.zone == "field" for player in players)


def test_a_games_messages_and_boards_survive_encoding():
    game, [owner] = gather(1)
    owner.send(StartRoom())
    game.advance(TICK)
    career = Career(3, {1: ChallengeRecord(True, 1, 2, 3.5, "2020-01-01")})
    commands = [Intend(1, PickChallenge(2)), Join("Ada", "tank", progress=Progress(records=(career,)))]
    for values, kind in (commands, Command), (list(owner.view.boards), AnyBoard):
        assert msgspec.msgpack.decode(msgspec.msgpack.encode(values), type=list[kind]) == values


def test_those_who_return_together_stand_apart_inside_the_tavern():
    game, players = gather(12)
    for player in players:
        player.send(LeaveRoom())
    game.advance(0.5)
    assert all(player.view.sheltered for player in players)
    assert min(dist(one.position, other.position) for one, other in combinations(players, 2)) > 0.7
