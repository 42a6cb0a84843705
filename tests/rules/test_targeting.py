"""Rules 20 and 21 of docs/rules.md."""

from tests.staging import NO_AUTO, TICK, WATCHFUL, solids, stage


def test_rule_20_tab_takes_what_is_in_front_and_near_first_and_reaches_everything_before_it_repeats():
    game = stage(NO_AUTO, solids(wall=(10, 0, (1, 4, 4))))
    hero = game.join("Ada", at=(0, 0))
    behind, far, near = (game.spawn("enemy/enemy", at=(0, z)) for z in (-2, 20, 5))
    portal = game.spawn("portal/portal", at=(3, 12))
    game.spawn("enemy/enemy", at=(14, 0))  # behind the wall
    game.spawn("enemy/enemy", at=(0, 90))
    game.join("Bo", at=(0, 1))
    order = []
    for _ in range(8):
        hero.next_target()
        order.append(hero.current_target)
    assert order == [near, portal, far, behind] * 2


def test_rule_20_a_click_selects_friend_or_foe_and_can_be_cleared():
    game = stage()
    hero, friend, enemy = game.join("Ada"), game.join("Bo"), game.spawn("enemy/enemy", at=(0, 30))
    for chosen in (enemy, friend, None):
        hero.target(chosen)
        game.advance(TICK)
        assert hero.current_target == chosen


def test_rule_21_an_attack_with_no_target_picks_an_enemy_before_a_nearer_portal():
    game = stage()
    hero = game.join("Ada", at=(0, 0))
    game.spawn("portal/portal", at=(0, 3))
    enemy = game.spawn("enemy/enemy", at=(0, -8))
    hero.use("single")
    assert hero.current_target == enemy


def test_rule_21_being_noticed_or_hit_picks_a_target_but_never_overrides_a_choice():
    game = stage(WATCHFUL, NO_AUTO)
    noticed, hit, decided = game.join("A", at=(0, 0)), game.join("B", at=(0, 50)), game.join("C", at=(1, 0))
    portal, enemy = game.spawn("portal/portal", at=(20, 0)), game.spawn("enemy/enemy", at=(0, 5))
    decided.target(portal)
    for player in (hit, decided):
        player.hurt(1, by=enemy)
    game.advance(0.5)
    assert [it.current_target for it in (noticed, hit, decided)] == [enemy, enemy, portal]


def test_rule_21_when_the_target_dies_in_a_fight_the_next_is_taken():
    game = stage(WATCHFUL)
    hero = game.join("Ada", at=(0, 0))
    first, second = game.spawn("enemy/enemy", at=(0, 4)), game.spawn("enemy/enemy", at=(0, 6))
    hero.target(first)
    game.advance(0.5)
    first.hurt(first.health, by=hero)
    assert hero.current_target == second


def test_rule_21_walking_past_a_portal_starts_nothing():
    game = stage()
    hero, portal = game.join("Ada", at=(3, -10)), game.spawn("portal/portal", at=(0, 0))
    hero.move((0, 1))
    game.advance(4)
    assert hero.current_target is None and portal.health == portal.max_health
