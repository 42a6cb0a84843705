"""Rules 1 to 11 of docs/rules.md."""

from itertools import combinations
from math import dist, hypot

import pytest

from mmo import Game
from tests.staging import (
    CHASING,
    NO_AUTO,
    NO_PORTALS,
    NO_REGENERATION,
    NO_SHIELD,
    TICK,
    WATCHFUL,
    hits,
    in_dungeon,
    open_gate,
    refusals,
    seen,
    stage,
    until,
    uses,
    walk_into,
)

STURDY = {"stats.player.health": 1e6}


@pytest.mark.parametrize("direction", [(1, 0), (-1, 0), (0, 1), (0, -1)])
def test_rule_01_the_world_is_100_metres_across(direction):
    game = stage(NO_PORTALS, scene="world")
    hero = game.join("Ada", at=(direction[0] * 48.5, direction[1] * 48.5))
    hero.move(direction)
    for _ in range(6):
        hero.jump()
        game.advance(0.5)
    assert 49 < max(map(abs, hero.position)) < 50


def test_rule_01_entering_the_tavern_clears_threat_and_enemies_stay_out():
    game = stage(CHASING, NO_PORTALS, scene="world")
    hero, enemy = game.join("Ada", at=(0, 10)), game.spawn("enemy/enemy", at=(0, 13))
    enemy.hurt(500, by=hero)
    game.advance(0.2)
    assert hero in enemy.threat
    hero.move((0, -1))
    for _ in range(45):
        game.advance(TICK)
        assert enemy.position[1] > 6
    assert enemy.threat == {}


def test_rule_01_no_attack_or_heal_crosses_the_taverns_door():
    game = stage(NO_PORTALS, NO_SHIELD, NO_REGENERATION, scene="world")
    mage, healer = game.join("Ada", "damage", at=(0, 4)), game.join("Bo", "healer", at=(0, 4))
    outsider, enemy = game.join("Cy", "tank", at=(0, 8)), game.spawn("enemy/enemy", at=(0, 9))
    outsider.hurt(100)
    mage.target(enemy)
    healer.target(outsider)
    for slot in ("single", "aoe", "ult"):
        mage.use(slot)
        healer.use(slot)
        game.advance(1)
    assert (enemy.health, outsider.health) == (enemy.max_health, 100)
    assert set(refusals(game)) == {"tavern"}


@pytest.mark.parametrize("seed", range(4))
def test_rule_02_at_most_three_portals_appear_apart_and_20_to_40_metres_out(seed):
    game = Game(seed)
    hero = game.join("Ada", at=(0, 30))
    game.advance(5)
    assert game.group("portals")
    game.advance(200)
    spots = [portal.position for portal in game.group("portals")]
    assert len(spots) == 3
    assert all(20 <= hypot(*spot) <= 40 and dist(spot, hero.position) >= 10 for spot in spots)
    assert all(dist(*pair) >= 20 for pair in combinations(spots, 2))


def test_rule_02_no_portal_opens_where_nobody_can_walk():
    game = Game(overrides={"scenes.world.children.door": {"at": [0, 0, 6.5], "solid": {"size": [8, 3, 1]}}})
    game.advance(30)
    assert not game.group("portals")


def test_rule_02_a_gate_holds_its_portals_place_until_its_dungeon_has_stood_empty_for_ten_minutes():
    game = Game(1)
    game.advance(100)
    game.group("portals")[0].hurt(1e9)
    game.advance(599)
    assert (len(game.group("portals")), len(game.group("gates"))) == (2, 1)
    game.advance(30)
    assert (len(game.group("portals")), len(game.group("gates"))) == (3, 0)


def test_rule_03_each_threshold_releases_one_wave_once():
    game = stage({"stats.portal.health": 1000})
    portal, released_at = game.spawn("portal/portal", at=(0, 0)), []
    while portal.health > 10:
        before = len(game.events("WaveReleased"))
        portal.hurt(10)
        game.advance(TICK)
        released_at += [portal.health / 10] * (len(game.events("WaveReleased")) - before)
    assert released_at == [85, 70, 55, 40, 25, 10]
    assert len(game.group("enemies")) >= 6


def test_rule_03_a_hit_across_two_thresholds_fires_both_and_a_killing_hit_fires_none():
    game = stage()
    portal = game.spawn("portal/portal", at=(0, 0))
    portal.hurt(portal.max_health * 0.35)
    game.advance(TICK)
    assert len(game.events("WaveReleased")) == 2
    portal.hurt(portal.health)
    game.advance(TICK)
    assert len(game.events("WaveReleased")) == 2


def test_rule_03_portals_do_not_heal():
    game = stage()
    portal = game.spawn("portal/portal", at=(0, 0))
    portal.hurt(50)
    portal.heal(50)
    game.advance(120)
    assert portal.health == portal.max_health - 50


def test_rule_04_a_broken_portal_becomes_a_gate_and_only_its_own_enemies_vanish():
    game = stage()
    other = game.spawn("portal/portal", at=(50, 0))
    other.hurt(other.max_health * 0.2)
    others_enemies = game.group("enemies")
    portal = game.spawn("portal/portal", at=(0, 0))
    portal.hurt(portal.max_health * 0.5)
    assert len(game.group("enemies")) > len(others_enemies) > 0
    portal.hurt(portal.health)
    game.advance(TICK)
    assert (game.group("portals"), game.group("enemies")) == ([other], others_enemies)
    assert [gate.position for gate in game.group("gates")] == [(0, 0)]


def test_rule_05_the_dungeon_is_a_corridor_of_15_by_90_metres_with_four_groups_and_a_boss():
    game, hero, _ = in_dungeon(STURDY)
    assert hero.zone == "dungeon/dungeon"
    assert sum(node.pack is not None for node in game.content.scenes[hero.zone].children.values()) == 4
    assert len(seen(hero, "enemy/boss")) == 1
    for start, direction, wall in (
        ((0, 6), (1, 0), (7.5, 6)),
        ((0, 6), (-1, 0), (-7.5, 6)),
        ((3, 4), (0, -1), (3, 0)),
    ):
        hero.place(start)
        hero.move(direction)
        game.advance(2)
        assert dist(hero.position, wall) < 1
    hero.place((4, 88))
    hero.move((0, 1))
    game.advance(2)
    assert 88 < hero.position[1] < 90


def test_rule_05_each_gate_has_one_dungeon_shared_by_all_who_enter():
    game, hero, gate = in_dungeon()
    friend, stranger = game.join("Bo"), game.join("Cy")
    walk_into(game, friend, gate)
    walk_into(game, stranger, open_gate(game, (25, 0)))
    assert friend in hero.sees and stranger not in hero.sees
    assert len(game.group("boss")) == 2


def test_rule_06_leaving_ends_at_the_world_gate_and_standing_still_sends_nobody_back():
    game, hero, gate = in_dungeon()
    game.advance(10)
    assert hero.zone == "dungeon/dungeon"
    walk_into(game, hero, seen(hero, "portal/exit")[0])
    game.advance(10)
    assert hero.zone == "world" and dist(hero.position, gate.position) < 4


def test_rule_06_dead_enemies_stay_dead_and_survivors_reset_once_no_living_player_is_inside():
    game, hero, gate = in_dungeon(NO_AUTO)
    dead, hurt, *_ = grunts = seen(hero, "enemy/enemy")
    dead.hurt(dead.health, by=hero)
    hurt.hurt(500, by=hero)
    game.advance(1)
    assert hurt.health < hurt.max_health
    walk_into(game, hero, seen(hero, "portal/exit")[0])
    walk_into(game, hero, gate)
    assert seen(hero, "enemy/enemy") == grunts[1:]
    assert hurt.health == hurt.max_health


def test_rule_07_health_shield_role_cooldowns_and_statuses_travel_with_the_player():
    slow = {"stats.player.shield_delay": 60, "statuses.tailwind.duration": 60}
    game = stage(NO_PORTALS, NO_AUTO, NO_REGENERATION, slow, scene="world")
    hero, gate = game.join("Ada", "healer", at=(0, 15)), open_gate(game, (0, 25))
    hero.hurt(150)
    hero.use("utility")
    game.advance(TICK)
    before = hero.health, hero.shield, hero.role, hero.statuses
    walk_into(game, hero, gate)
    assert (hero.health, hero.shield, hero.role, hero.statuses) == before
    assert "tailwind" in [running.status for running in hero.statuses]
    hero.use("utility")
    game.advance(TICK)
    assert refusals(game) == ["cooldown"]


def test_rule_08_two_seconds_after_the_boss_dies_everyone_is_home_and_only_its_gates_are_gone():
    game, hero, gate = in_dungeon()
    friend, other_gate = game.join("Bo"), open_gate(game, (25, 0))
    walk_into(game, friend, gate)
    seen(hero, "enemy/boss")[0].hurt(1e9, by=hero)
    game.advance(2 - TICK)
    assert hero.zone == friend.zone == "dungeon/dungeon"
    game.advance(TICK)
    assert all(it.zone == "world" and hypot(*it.position) < 5 for it in (hero, friend))
    assert game.group("gates") == [other_gate]
    assert {event.target for event in game.events("Cleared")} == {hero.id, friend.id}


@pytest.mark.parametrize("first", ["hero", "boss"])
def test_rule_08_the_clear_counts_if_a_player_and_the_boss_die_together(first):
    game, hero, _ = in_dungeon()
    boss = seen(hero, "enemy/boss")[0]
    for actor in (hero, boss) if first == "hero" else (boss, hero):
        actor.hurt(1e9)
    game.advance(3.1)
    assert [event.target for event in game.events("Cleared")] == [hero.id]
    assert hero.alive and hero.zone == "world" and not game.group("gates")


def test_rule_09_the_dead_do_nothing_and_respawn_whole_at_the_tavern_after_three_seconds():
    game, hero, _ = in_dungeon(role="tank")
    hero.hurt(1e9)
    where = hero.position
    hero.move((1, 0))
    hero.use("ult")
    hero.heal(50)
    game.advance(3 - TICK)
    assert (hero.alive, hero.health, hero.shield, hero.position) == (False, 0, 0, where)
    game.advance(TICK)
    assert (hero.alive, hero.health, hero.shield, hero.zone) == (True, 200, 150, "world")
    assert hypot(*hero.position) < 5 and refusals(game) == ["dead"]


@pytest.mark.parametrize("scene", ["portal/portal", "enemy/boss"])
def test_rule_10_a_portal_or_boss_grows_with_each_challenger_and_keeps_its_fraction(scene):
    game = stage(NO_AUTO, NO_SHIELD, {"rules.combat.health_per_challenger": 50, "stats.boss.shield": 0})
    first, second, healer = (game.join(name, at=(0, 20)) for name in "ABC")
    foe = game.spawn(scene, at=(0, 0))
    base = foe.max_health
    foe.hurt(base / 10, by=first)
    assert foe.max_health == base
    foe.hurt(1e-6, by=second)
    assert foe.max_health == base * 1.5
    first.hurt(10)
    first.heal(10, by=healer)
    second.leave()
    game.advance(TICK)
    assert foe.max_health == base * 2
    assert foe.health / foe.max_health == pytest.approx(0.9)


def test_rule_10_the_boss_hits_harder_for_each_challenger_up_to_a_limit_and_until_a_reset():
    blows = {"abilities.boss_attack.steps.hit.effects.damage": 2, "scenes.enemy/boss.enemy.specials": None}
    game = stage(NO_AUTO, blows, {"statuses.defiant.percent.damage": 50, "statuses.defiant.stacks": 2})
    boss, amounts = game.spawn("enemy/boss", at=(0, 0)), []

    def challenge():
        player = game.join("Ada", at=(0, 2))
        boss.hurt(1, by=player)
        game.advance(2.5)
        amounts.append(hits(game, "boss_attack")[-1].amount)
        return player

    players = [challenge() for _ in range(4)]
    assert [running.stacks for running in boss.statuses] == [2]
    for player in players:
        player.leave()
    game.advance(5)
    challenge()
    assert amounts == [2, 3, 4, 4, 2]


def test_rule_10_the_count_falls_on_a_reset():
    game = stage(NO_AUTO)
    players, boss = [game.join(name, at=(0, 20)) for name in "AB"], game.spawn("enemy/boss", at=(0, 0))
    base = boss.max_health
    for player in players:
        boss.hurt(1, by=player)
    for player in players:
        player.leave()
    game.advance(5)
    assert boss.health == boss.max_health == base


def test_rule_11_dungeon_groups_differ_and_pull_together():
    _, hero, _ = in_dungeon()
    assert all(seen(hero, f"enemy/{kind}") for kind in ("enemy", "archer", "shaman"))
    seen(hero, "enemy/enemy")[0].hurt(1, by=hero)
    pulled = [actor for actor in hero.sees if hero in actor.threat]
    assert len(pulled) == 3 and all(actor.position[1] < 24 for actor in pulled)


def test_rule_11_a_shaman_heals_its_group():
    game = stage(NO_AUTO, WATCHFUL)
    game.join("Ada", at=(0, 0))
    grunt, shaman = game.spawn("enemy/enemy", at=(5, 0)), game.spawn("enemy/shaman", at=(6, 2))
    grunt.hurt(500)
    game.advance(5)
    assert {(event.source, event.target) for event in game.events("Healed")} == {(shaman.id, grunt.id)}


@pytest.mark.parametrize("dodges", [False, True])
def test_rule_11_the_boss_strikes_from_afar_and_its_marks_can_be_dodged(dodges):
    game = stage(STURDY, NO_AUTO, {"stats.boss.speed": 0})
    hero, _ = game.join("Ada", at=(0, 0)), game.spawn("enemy/boss", at=(0, 9))
    until(game, lambda: uses(game, "boss_meteor"))
    hero.move((1, 0) if dodges else (0, 0))
    game.advance(2)
    assert hits(game, "boss_bolt")
    assert len(hits(game, "boss_meteor")) == (0 if dodges else 1)


def test_rule_11_pulling_the_boss_calls_every_survivor_and_it_has_a_second_phase():
    game, hero, _ = in_dungeon(STURDY, NO_AUTO)
    hero.place((0, 76))
    game.advance(1)
    assert all(hero in enemy.threat for enemy in game.group("enemies"))
    boss = game.group("boss")[0]
    game.advance(15)
    assert not uses(game, "boss_nova")
    boss.hurt(boss.shield + boss.max_health * 0.51, by=hero)
    hero.place((boss.position[0], boss.position[1] - 3))
    game.advance(15)
    assert len(game.events("PhaseChanged")) == 1 and uses(game, "boss_nova")
