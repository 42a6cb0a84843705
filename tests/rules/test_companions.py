"""Companions and tiers."""

from math import dist

from mmo import Game
from tests.staging import NO_PORTALS, TICK, open_gate, refusals, seen, stage, until, walk_into


def party(game):
    hero = game.join("Ada")
    hero.hire("tank")
    hero.hire("healer")
    return hero, game.group("player")[1:]


def test_companions_are_hired_and_dismissed_only_in_the_tavern():
    game = stage(scene="world")
    hero, companions = party(game)
    assert [it.role for it in companions] == ["tank", "healer"]
    hero.dismiss("tank")
    hero.place((0, 15))
    hero.hire("tank")
    game.advance(TICK)
    assert game.group("player") == [hero, companions[1]] and refusals(game) == ["not_in_tavern"]


def test_companions_stand_beside_their_leader_and_not_in_the_cameras_way():
    game = stage(NO_PORTALS, scene="world")
    hero, companions = party(game)
    game.advance(2)
    assert all(dist(it.position, hero.position) > 1 for it in companions)
    hero.move((0, 1))
    game.advance(4)
    hero.move((0, 0))
    game.advance(2)
    left, right = sorted(it.position[0] - hero.position[0] for it in companions)
    assert -4 < left < -1 and 1 < right < 4


def test_companions_follow_through_gates_and_leave_with_their_leader():
    game = stage(NO_PORTALS, scene="world")
    hero, companions = party(game)
    walk_into(game, hero, open_gate(game, (0, 25)))
    assert all(it in hero.sees for it in companions)
    hero.leave()
    game.advance(1)
    assert not game.group("player")


def test_a_bot_with_companions_clears_the_loop():
    game = Game(3)
    hero = game.join("Ada", bot=True)
    hero.hire("tank")
    hero.hire("healer")
    until(game, lambda: game.events("Cleared"), 300)
    assert {event.source for event in game.events("Damaged")} >= {it.id for it in game.group("player")}


def test_each_clear_unlocks_a_harder_tier():
    game = stage(NO_PORTALS, scene="world")
    hero, healths = game.join("Ada"), []
    for tier in ("heroic", "veteran"):
        hero.choose_tier(tier)
        walk_into(game, hero, open_gate(game, (0, 25)))
        (boss,) = seen(hero, "enemy/boss")
        healths.append(boss.max_health)
        boss.hurt(1e9, by=hero)
        game.advance(2.1)
    assert refusals(game) == ["tier_locked"] and healths[1] > healths[0]
    assert [(it.tier, it.unlocked) for it in game.events("Cleared")] == [
        ("normal", "veteran"),
        ("veteran", "heroic"),
    ]
