"""Rules 12 to 19 of docs/rules.md."""

from itertools import pairwise

import pytest

from tests.staging import (
    CHASING,
    NO_AUTO,
    NO_REGENERATION,
    NO_SHIELD,
    TICK,
    WATCHFUL,
    hits,
    refusals,
    solids,
    stage,
    uses,
)


def duel(*settings, role="damage", distance=2):
    game = stage(*settings)
    hero, enemy = game.join("Ada", role, at=(0, 0)), game.spawn("enemy/enemy", at=(distance, 0))
    hero.target(enemy)
    return game, hero, enemy


@pytest.mark.parametrize(("role", "reach", "amount"), [("damage", 10, 15), ("tank", 3, 5)])
def test_rule_12_auto_attacks_land_every_half_second_within_range_of_the_targets_edge(role, reach, amount):
    game, _, enemy = duel(role=role, distance=reach + 0.51)
    game.advance(2)
    assert not game.events("Damaged")
    enemy.place((reach + 0.49, 0))
    game.advance(2)
    landed = hits(game, f"{role}_auto")
    assert [hit.amount for hit in landed] == [amount] * 4
    assert [later.time - hit.time for hit, later in pairwise(landed)] == pytest.approx([0.5] * 3)


@pytest.mark.parametrize(("distance", "healed"), [(20.3, 6), (20.5, 0)])
def test_rule_12_the_healers_auto_attack_heals_at_20_metres(distance, healed):
    game = stage(NO_SHIELD, NO_REGENERATION)
    friend = game.join("Bo", at=(distance, 0))
    friend.hurt(100)
    game.join("Ada", "healer", at=(0, 0))
    game.advance(2)
    assert friend.health == 100 + healed


def test_rule_12_walls_block_attacks():
    game, hero, _ = duel(solids(wall=(2, 0, (0.2, 4, 10))), distance=5)
    hero.use("single")
    game.advance(2)
    assert not game.events("Damaged") and refusals(game) == ["no_line_of_sight"]


def test_rule_12_auto_attacks_ignore_the_global_cooldown():
    game, hero, _ = duel({"rules.combat.global_cooldown": 5})
    hero.use("single")
    game.advance(2)
    assert len(hits(game, "damage_auto")) == 4


def test_rule_12_dealing_damage_ends_sprinting_for_two_seconds():
    game, hero, enemy = duel(NO_AUTO)
    hero.move((0, 1), sprint=True)

    def pace():
        start = hero.position[1]
        game.advance(0.5)
        return (hero.position[1] - start) * 2

    game.advance(1)
    sprint = pace()
    enemy.hurt(1, by=hero)
    assert sprint > 6
    assert [pace() for _ in range(6)][1::2] == pytest.approx([5, 5, sprint])


@pytest.mark.parametrize("role", ["tank", "damage", "healer"])
def test_rule_13_each_role_has_four_abilities_of_its_own_and_a_passive(role):
    game, hero, _ = duel(NO_AUTO, role=role)
    slots = ("single", "aoe", "ult", "utility")
    for slot in slots:
        hero.use(slot)
        game.advance(0.5)
    assert [event.ability for event in game.events("AbilityUsed") if event.source == hero.id] == [
        f"{role}_{slot}" for slot in slots
    ]
    assert f"{role}_passive" in [running.status for running in hero.statuses]


def test_rule_14_single_aoe_and_ult_share_a_global_cooldown_that_utility_ignores():
    game, hero, _ = duel(role="tank")
    for slot in ("single", "aoe", "ult", "utility"):
        hero.use(slot)
    game.advance(0.5)
    assert refusals(game) == ["global_cooldown"] * 2 and uses(game, "tank_utility") == [0]
    hero.use("aoe")
    game.advance(TICK)
    assert uses(game, "tank_aoe") == [0.5]


def test_rule_14_utility_does_not_start_the_global_cooldown():
    game, hero, _ = duel(role="tank")
    hero.use("utility")
    hero.use("single")
    game.advance(TICK)
    assert uses(game, "tank_single") == [0]


def test_rule_14_an_early_press_fires_on_time_and_the_latest_press_wins():
    game, hero, _ = duel(role="tank")
    hero.use("single")
    game.advance(0.3)
    hero.use("ult")
    game.advance(0.1)
    hero.use("aoe")
    game.advance(2)
    assert (uses(game, "tank_aoe"), uses(game, "tank_ult"), refusals(game)) == ([0.5], [], [])


def test_rule_14_a_refused_press_costs_nothing_and_says_why():
    game, hero, enemy = duel(distance=30)
    hero.use("single")
    enemy.place((5, 0))
    hero.use("single")
    game.advance(1)
    hero.use("single")
    game.advance(TICK)
    assert uses(game, "damage_single") == [0] and refusals(game) == ["out_of_range", "cooldown"]


def test_rule_15_passives_add_half_and_fractions_are_kept():
    game = stage(NO_REGENERATION, {"abilities.damage_auto.steps.hit.effects.damage": 5})
    tank, healer, mage = (game.join(role, role, at=(0, 0)) for role in ("tank", "healer", "damage"))
    assert (tank.shield, tank.max_shield, mage.max_shield) == (150, 150, 100)
    healer.hurt(150)
    mage.target(game.spawn("enemy/enemy", at=(3, 0)))
    game.advance(TICK)
    assert (hits(game, "damage_auto")[0].amount, game.events("Healed")[0].amount) == (7.5, 1.5)


def test_rule_15_percentages_add_up():
    game, mage, _ = duel({"statuses.zeal.percent.damage": 40})
    game.join("Bo", "healer", at=(0, 1)).use("ult")
    game.advance(TICK)
    assert hits(game, "damage_auto")[0].amount == pytest.approx(19)
    assert hits(game, "damage_auto")[0].source == mage.id


def test_rule_16_the_tanks_ult_sets_the_shield_to_450_and_the_excess_runs_out():
    ult = "abilities.tank_ult"
    game, tank, _ = duel(
        {f"{ult}.cooldown": 1, f"{ult}.steps.raise.effects.overcharge.duration": 5}, role="tank"
    )
    tank.hurt(120)
    for _ in range(2):
        tank.use("ult")
        game.advance(1)
        assert tank.shield == 450
    game.advance(4)
    assert tank.shield == 150


def test_rule_16_a_tank_played_well_deals_less_than_a_damage_player_and_holds_the_enemy():
    game = stage(CHASING, {"stats.enemy.health": 1e6})
    tank, mage = game.join("Ada", "tank", (0, 0), bot=True), game.join("Bo", "damage", (0, -4), bot=True)
    enemy, held = game.spawn("enemy/enemy", at=(0, 3)), []
    for _ in range(300):
        game.advance(0.2)
        held.append(enemy.current_target == tank)
    dealt = [sum(hit.amount for hit in game.events("Damaged") if hit.source == it.id) for it in (tank, mage)]
    assert dealt[0] < dealt[1] and sum(held) / len(held) >= 0.9


@pytest.mark.parametrize("slot", ["single", "aoe", "ult"])
def test_rule_17_alone_the_healer_heals_itself_even_with_an_enemy_selected(slot):
    game, healer, enemy = duel(NO_AUTO, NO_SHIELD, NO_REGENERATION, role="healer")
    healer.hurt(150)
    healer.use(slot)
    game.advance(TICK)
    assert healer.health > 50 and healer.current_target == enemy


def test_rule_17_the_healers_aoe_also_damages_enemies_and_portals():
    game, healer, enemy = duel(role="healer")
    portal = game.spawn("portal/portal", at=(-4, 0))
    healer.use("aoe")
    game.advance(TICK)
    assert {hit.target for hit in hits(game, "healer_aoe")} == {enemy.id, portal.id}


def test_rule_17_heals_go_to_the_selected_ally_or_else_to_the_most_injured_in_range():
    game, healer, _ = duel(NO_SHIELD, NO_REGENERATION, role="healer")
    scratched, wounded, far = (game.join("Bo", at=(0, z)) for z in (3, 6, 40))
    for patient, amount in ((scratched, 60), (wounded, 150), (far, 190)):
        patient.hurt(amount)
    healer.use("single")
    game.advance(0.9)
    assert {event.target for event in game.events("Healed")} == {wounded.id}
    healer.target(scratched)
    game.advance(0.5)
    assert [it.target for it in game.events("Healed") if it.ability == "healer_auto"][-1] == scratched.id


def test_rule_18_the_shield_absorbs_first_and_refills_after_a_quiet_while():
    game = stage(NO_REGENERATION, {"stats.player.shield_delay": 5, "stats.player.shield_refill": 20})
    hero = game.join("Ada")
    hero.hurt(60)
    assert (hero.shield, hero.health) == (40, 200)
    game.advance(4)
    hero.hurt(70)
    game.advance(5)
    assert (hero.shield, hero.health) == (0, 170)
    game.advance(2)
    assert hero.shield == pytest.approx(40)


def test_rule_18_players_regain_health_only_out_of_combat():
    game, hero, enemy = duel(NO_SHIELD, NO_AUTO, WATCHFUL)
    game.advance(1)
    hero.hurt(100, by=enemy)
    game.advance(20)
    assert hero.health == 100
    enemy.hurt(enemy.health)
    game.advance(30)
    assert hero.health == 200


def test_rule_19_switching_role_in_combat_starts_the_global_cooldown_and_keeps_each_slots_cooldown():
    game, hero, _ = duel(WATCHFUL)
    hero.use("single")
    game.advance(1)
    hero.switch_role("tank")
    hero.use("aoe")
    game.advance(0.5)
    hero.use("single")
    game.advance(TICK)
    assert hero.role == "tank" and refusals(game) == ["global_cooldown", "cooldown"]


def test_rule_19_the_old_roles_statuses_end_and_the_shield_is_capped_but_never_refilled():
    game, hero, _ = duel(role="tank")
    hero.use("ult")
    hero.switch_role("damage")
    assert [running.status for running in hero.statuses] == ["damage_passive"]
    assert hero.shield == hero.max_shield == 100
    hero.switch_role("tank")
    game.advance(1)
    assert (hero.shield, hero.max_shield) == (100, 150)
