"""The headless interface, determinism, and what must hold under any input."""

import gc
import os
import subprocess
import sys
from math import inf, nan
from random import Random

import esper
import pytest

from mmo import ContentError, Game
from mmo.physics.terrain import terrain_of
from mmo.protocol.intentions import SwitchRole, Use
from tests.staging import TICK, open_gate, stage

BUSY_GAME = """
import sys
from mmo import Game
game = Game(seed=7)
for role in ("tank", "damage", "healer"):
    game.join(role, role, bot=True)
game.advance(70)
print(game.digest(), *(name for name in ("pyglet", "moderngl", "sqlalchemy") if name in sys.modules))
"""


def busy_game(seed=7):
    game = Game(seed)
    for role in ("tank", "damage", "healer"):
        game.join(role, role, bot=True)
    return game


def test_a_seed_gives_one_digest_in_any_process_and_needs_no_display_or_file(tmp_path):
    game = busy_game()
    game.advance(70)
    for hash_seed in ("1", "2"):
        bare = os.environ | {"PYTHONHASHSEED": hash_seed, "DISPLAY": "", "MMO_HOME": str(tmp_path)}
        output = subprocess.check_output([sys.executable, "-c", BUSY_GAME], env=bare, cwd=tmp_path, text=True)
        assert output.split() == [game.digest()]
    assert not list(tmp_path.iterdir())


def test_interleaved_games_do_not_disturb_each_other():
    alone, first, second = busy_game(), busy_game(), busy_game(seed=8)
    alone.advance(50)
    for _ in range(500):
        first.advance(0.1)
        second.advance(0.1)
    assert first.digest() == alone.digest() != second.digest()
    assert first.events("Damaged") == alone.events("Damaged")


def test_a_game_that_is_dropped_leaves_no_world_behind():
    gc.collect()
    Game()
    before = len(esper.list_worlds())
    for _ in range(10):
        open_gate(Game(), (0, 25))
    gc.collect()
    Game()
    assert len(esper.list_worlds()) <= before


def test_advance_rounds_to_whole_ticks():
    game = stage()
    game.advance(0.11)
    assert game.time == pytest.approx(3 * TICK)


def test_a_direction_is_held_and_never_faster_than_full_speed():
    game = stage()
    hero = game.join("Ada", at=(0, 0))
    hero.move((300, 400))
    game.advance(1)
    x, z = hero.position
    game.advance(1)
    assert hero.position == pytest.approx((x + 3, z + 4))


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda game, hero: hero.board("RoomBoard"), "by its class"),
        (lambda game, hero: game.join("Bo", role="healr"), "did you mean `healer`"),
        (lambda game, hero: game.spawn("enemy/bos", at=(0, 0)), "did you mean `enemy/boss`"),
        (lambda game, hero: game.spawn("player/player", at=(0, 0)), "there is no"),
        (lambda game, hero: game.events("Damage"), "did you mean `Damaged`"),
        (lambda game, hero: game.group("players"), "did you mean `player`"),
        (lambda game, hero: hero.use("Single"), "did you mean `single`"),
        (lambda game, hero: hero.use(1), "aoe, single, ult, utility"),
        (lambda game, hero: hero.switch_role("Tank"), "did you mean `tank`"),
        (lambda game, hero: hero.hire("healr"), "did you mean `healer`"),
        (lambda game, hero: hero.choose_tier("mythical"), "did you mean `mythic`"),
        (lambda game, hero: game.advance(-1), "forward"),
        (lambda game, hero: hero.place((nan, 0)), "position"),
        (lambda game, hero: hero.move((inf, 0)), "finite"),
        (lambda game, hero: hero.move(1, 0), "one pair"),
        (lambda game, hero: hero.place((1, 0, 2)), "one pair"),
        (lambda game, hero: hero.target(hero.id), "give an actor"),
        (lambda game, hero: hero.heal(5, by="Ada"), "give an actor"),
        (lambda game, hero: hero.hurt(-5), "negative"),
        (lambda game, hero: Game(scene="feild"), "did you mean `field`"),
    ],
)
def test_a_mistaken_call_says_what_is_wrong(mistake, message):
    game = stage()
    with pytest.raises(ValueError, match=message):
        mistake(game, game.join("Ada"))


def test_faulty_overrides_raise_a_content_error():
    with pytest.raises(ContentError, match="did you mean `health`"):
        Game(overrides={"stats.enemy.helth": 5})


def act_at_random(game, player, dice):
    others = player.sees
    match dice.randrange(12):
        case 0 | 1 | 2:
            player.move((dice.uniform(-2, 2), dice.uniform(-2, 2)), sprint=dice.random() < 0.5)
        case 3:
            (x, z), (to_x, to_z) = player.position, dice.choice(others).position
            player.move((to_x - x, to_z - z), sprint=True)
        case 4:
            player.jump()
        case 5:
            player.target(dice.choice(others))
        case 6:
            player.next_target()
        case 7:
            player.send(SwitchRole(dice.choice(["tank", "damage", "healer", "bard"])))
        case 8:
            dice.choice(others).hurt(dice.expovariate(1 / 150), by=player)
        case _:
            player.send(Use(dice.choice(["single", "aoe", "utility", "ult", "auto"])))


@pytest.mark.parametrize("scene", ["world", "dungeon/dungeon"])
@pytest.mark.parametrize("seed", range(3))
def test_random_intentions_break_no_invariant(scene, seed):
    dice, game = (
        Random(seed),
        Game(seed, scene, overrides={"rules.portals.every": 3, "stats.player.speed": 9}),
    )
    players, was = [game.join(name) for name in "ABCD"], {}
    for _ in range(1500):
        player = dice.choice(players)
        if dice.random() < 0.004:
            player.leave()
            players[players.index(player)] = game.join("New")
        else:
            act_at_random(game, player, dice)
        game.advance(TICK)
        enemies = game.group("enemies")
        for actor in players + enemies:
            assert 0 <= actor.health <= actor.max_health and (actor.health > 0) == actor.alive
            assert 0 <= actor.shield <= actor.max_shield * 3
        for each in players:
            chosen = each.view.me.target
            assert not chosen or each.view.actors[chosen].alive
        for enemy in enemies:
            assert all(it in players and it.alive and it.zone == enemy.zone for it in enemy.threat)
        assert sum(it.zone == "world" for it in game.group("portals") + game.group("gates")) <= 3
        put_elsewhere = {
            it.target
            for kind in ("Travelled", "Respawned")
            for it in game.events(kind)[-4:]
            if game.time - it.time < 2 * TICK
        }
        for actor in players + [enemy for enemy in enemies if enemy.threat]:
            (x, z), terrain = actor.position, terrain_of(game.content.scenes[actor.zone])
            now = x, actor.elevation + 1.5, z
            when, before = was.get(actor, (-1, now))
            if game.time - when < 1.5 * TICK and actor.id not in put_elsewhere:
                assert terrain.ray(before, now) == 1, f"{actor} passed through a wall"
            was[actor] = game.time, now
    assert game.events("Died")


def test_a_screen_is_no_scene_to_play_in():
    with pytest.raises(ValueError, match="not a place to play in"):
        Game(scene="hud/hud")


def test_a_scene_is_not_taken_for_a_seed():
    with pytest.raises(ValueError, match="scene='field'"):
        Game("field")
