import pytest

from mmo import Game


@pytest.fixture
def yard():
    game = Game(seed=1, overrides={"rules.portals.most": 0})
    (dummy,) = game.group("dummies")
    x, z = dummy.position
    return game, game.join("Ada", at=(x, z + 3)), dummy


def test_the_dummy_is_no_enemy_and_no_attack_finds_it_unasked(yard):
    game, hero, dummy = yard
    hero.use("single")
    game.advance(1)
    assert game.group("enemies") == []
    assert (hero.current_target, dummy.health) == (None, dummy.max_health)


def test_a_bot_leaves_the_dummy_alone(yard):
    game, hero, _ = yard
    game.join("Bot", at=hero.position, bot=True)
    game.advance(10)
    assert game.events("Damaged") == []


def test_tab_takes_the_dummy_only_from_close_by_and_after_every_enemy(yard):
    game, hero, dummy = yard
    x, z = dummy.position
    hero.place((x, z + 12))
    hero.next_target()
    assert hero.current_target is None
    hero.place((x, z + 3))
    hero.next_target()
    assert hero.current_target == dummy
    enemy = game.spawn("enemy/enemy", (x, z + 20))
    hero.target(None)
    hero.next_target()
    assert hero.current_target == enemy


def test_the_dummy_takes_hits_without_answering_and_mends_when_left_alone(yard):
    game, hero, dummy = yard
    hero.target(dummy)
    hero.use("single")
    game.advance(3)
    assert dummy.health < dummy.max_health
    assert {event.source for event in game.events("Damaged")} == {hero.id}
    hero.target(None)
    game.advance(20)
    assert dummy.health == dummy.max_health


def test_no_blow_fells_the_dummy(yard):
    game, hero, dummy = yard
    dummy.hurt(1e9, by=hero)
    game.advance(0.1)
    assert (dummy.alive, dummy.health, game.events("Died")) == (True, dummy.max_health, [])
