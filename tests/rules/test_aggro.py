"""Rules 22 to 26 of docs/rules.md."""

from math import dist, log

import pytest

from tests.staging import (
    CHASING,
    NO_AUTO,
    NO_DECAY,
    NO_PORTALS,
    NO_REGENERATION,
    NO_SHIELD,
    TICK,
    WATCHFUL,
    open_gate,
    solids,
    stage,
    until,
    walk_into,
)

CELL = solids(
    north=(0, 3, (7, 4, 1)), south=(0, -3, (7, 4, 1)), east=(3, 0, (1, 4, 7)), west=(-3, 0, (1, 4, 7))
)


def test_rule_22_threat_equals_damage_absorbed_or_not_and_twice_that_for_the_tank():
    game = stage(NO_AUTO, NO_DECAY, {"stats.enemy.shield": 30})
    mage, tank = game.join("Ada", "damage"), game.join("Bo", "tank")
    enemy = game.spawn("enemy/enemy", at=(0, 5))
    enemy.hurt(40, by=mage)
    enemy.hurt(40, by=tank)
    assert enemy.threat == {mage: 40, tank: 80}


def test_rule_22_half_of_real_healing_goes_to_each_enemy_that_fights_the_patient():
    game = stage(NO_AUTO, NO_DECAY, NO_SHIELD, NO_REGENERATION)
    patient, healer = game.join("Ada"), game.join("Bo", "healer")
    *fighting, idle = (game.spawn("enemy/enemy", at=(x, 5)) for x in (0, 3, 6))
    for enemy in fighting:
        enemy.hurt(1, by=patient)
    patient.hurt(40)
    patient.heal(100, by=healer)
    assert [enemy.threat.get(healer) for enemy in (*fighting, idle)] == [20, 20, None]


def test_rule_23_threat_falls_by_one_a_second_wherever_the_player_is():
    game = stage(NO_AUTO)
    hero, enemy = game.join("Ada", at=(0, 200)), game.spawn("enemy/enemy", at=(0, 0))
    enemy.hurt(100, by=hero)
    game.advance(30)
    assert enemy.threat[hero] == pytest.approx(70)


@pytest.mark.parametrize("from_portal", [True, False])
def test_rule_23_outside_its_radius_the_rate_doubles_each_second(from_portal):
    game = stage(NO_AUTO)
    hero = game.join("Ada", at=(0, 60))
    if from_portal:
        portal = game.spawn("portal/portal", at=(0, 0))
        portal.hurt(portal.max_health * 0.2)
    enemy = game.group("enemies")[0] if from_portal else game.spawn("enemy/enemy", at=(0, 0))
    enemy.hurt(5000, by=hero)
    enemy.place((0, 15))
    game.advance(5)
    assert enemy.threat[hero] == pytest.approx(4995)
    enemy.place((0, 50))
    losses = []
    for _ in range(6):
        before = enemy.threat[hero]
        game.advance(1)
        losses.append(before - enemy.threat[hero])
    assert losses[0] == pytest.approx(1 / log(2), rel=0.2)
    assert losses[2:] == pytest.approx([2 * loss for loss in losses[1:-1]])


def test_rule_23_the_bosss_radius_covers_its_arena():
    game = stage(NO_AUTO, {"stats.player.health": 1e6, "stats.boss.speed": 0}, scene="dungeon/dungeon")
    hero, boss = game.join("Ada", at=(0, 70)), game.group("boss")[0]
    boss.hurt(100, by=hero)
    boss.place((-6, 68))
    game.advance(10)
    assert boss.threat[hero] == pytest.approx(90)


def test_rule_24_an_enemy_notices_within_its_sight_and_fights_on_at_no_threat_while_it_sees():
    game = stage(WATCHFUL, NO_AUTO, solids(wall=(5, 0, (1, 4, 4))))
    hero, enemy = game.join("Ada", at=(0, 10.5)), game.spawn("enemy/enemy", at=(0, 0))
    game.join("Behind the wall", at=(7, 0))
    game.advance(1)
    assert enemy.threat == {}
    hero.place((0, 9.5))
    game.advance(30)
    assert enemy.threat == {hero: 0} and enemy.current_target == hero
    hero.place((0, 30))
    game.advance(1)
    assert enemy.threat == {} and enemy.current_target is None


def test_rule_24_the_target_changes_only_above_110_percent():
    game = stage(NO_AUTO, NO_DECAY)
    first, second = game.join("Ada", at=(1, 0)), game.join("Bo", at=(-1, 0))
    enemy, targets = game.spawn("enemy/enemy", at=(0, 0)), []
    for player, amount in ((first, 100), (second, 110), (second, 1)):
        enemy.hurt(amount, by=player)
        game.advance(0.5)
        targets.append(enemy.current_target)
    assert targets == [first, first, second]


def test_rule_24_a_taunt_overrides_the_table_while_it_lasts_and_lifts_the_tank_to_110_percent():
    game = stage(NO_AUTO, NO_DECAY, {"abilities.tank_utility.steps.shout.effects.taunt": 4})
    mage, tank = game.join("Ada", at=(1, 0)), game.join("Bo", "tank", at=(-1, 0))
    enemy = game.spawn("enemy/enemy", at=(0, 0))
    enemy.hurt(1000, by=mage)
    tank.use("utility")
    assert enemy.threat[tank] == pytest.approx(1100)
    enemy.hurt(1000, by=mage)
    game.advance(3.9)
    assert enemy.current_target == tank
    game.advance(0.4)
    assert enemy.current_target == mage


@pytest.mark.parametrize("way", ["death", "travel", "leaving"])
def test_rule_25_death_travel_and_leaving_remove_a_player_from_every_table(way):
    game = stage(NO_AUTO, NO_PORTALS, scene="world")
    hero, friend = game.join("Ada", at=(0, 20)), game.join("Bo", at=(2, 20))
    gate, enemies = open_gate(game, (0, 25)), [game.spawn("enemy/enemy", at=(x, 20)) for x in (4, 6)]
    for enemy in enemies:
        enemy.hurt(500, by=hero)
        enemy.hurt(100, by=friend)
    {"death": lambda: hero.hurt(1e9), "travel": lambda: walk_into(game, hero, gate), "leaving": hero.leave}[
        way
    ]()
    game.advance(0.3)
    assert all(list(enemy.threat) == [friend] and enemy.current_target == friend for enemy in enemies)


def test_rule_26_an_enemy_walks_around_walls():
    game = stage(CHASING, NO_AUTO, solids(wall=(0, 0, (14, 4, 1))))
    hero, enemy = game.join("Ada", at=(0, -3)), game.spawn("enemy/enemy", at=(0, 3))
    enemy.hurt(100, by=hero)
    until(game, lambda: dist(enemy.position, hero.position) < 2, 8)


def test_rule_26_an_enemy_skips_targets_to_which_no_route_leads():
    game = stage(CHASING, NO_AUTO, CELL)
    walled_in, outside = game.join("Ada", at=(0, 0)), game.join("Bo", at=(10, 10))
    enemy = game.spawn("enemy/enemy", at=(0, 8))
    enemy.hurt(1000, by=walled_in)
    enemy.hurt(100, by=outside)
    game.advance(1)
    assert enemy.current_target == outside


def test_rule_26_with_no_route_for_five_seconds_it_runs_home_unharmed_and_arrives_restored():
    game = stage(CHASING, NO_AUTO, CELL)
    hero, enemy = game.join("Ada", at=(0, 0)), game.spawn("enemy/enemy", at=(0, 25))
    enemy.hurt(1000, by=hero)
    enemy.place((0, 8))
    game.advance(4.7)
    assert not game.events("Evaded")
    game.advance(0.7)
    enemy.hurt(1000, by=hero)
    assert game.events("Evaded") and enemy.health == enemy.max_health - 1000
    until(game, lambda: enemy.health == enemy.max_health, 5)
    assert enemy.position == (0, 25)


def test_rule_26_an_enemy_that_is_blocked_is_put_home_after_ten_seconds():
    game = stage(CHASING, NO_AUTO, CELL)
    hero, enemy = game.join("Ada", at=(0, 40)), game.spawn("enemy/enemy", at=(0, 20))
    enemy.hurt(1000, by=hero)
    enemy.place((0, 0))
    hero.leave()
    game.advance(10 - TICK)
    assert dist(enemy.position, (0, 0)) < 3
    game.advance(0.5)
    assert enemy.position == (0, 20) and enemy.health == enemy.max_health
