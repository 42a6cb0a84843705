import pytest

from mmo.content import ContentError, load
from mmo.host.host import Host
from mmo.protocol.commands import Hurt, Join
from mmo.protocol.view import Progress
from mmo.solo import SoloConnection


def test_a_reload_without_the_scene_that_the_game_is_in_is_refused_and_changes_nothing():
    game = SoloConnection(load(), seed=1)
    before = game.content
    scenes = {name: scene for name, scene in before.scenes.items() if name != "world"}
    with pytest.raises(ContentError, match=r"scenes/world\.yaml:1: the running game is in this scene"):
        game.reload(before.model_copy(update={"scenes": scenes}))
    assert game.content is before
    assert game.tick()[0].scene == "world"


def test_an_actor_that_is_moved_in_its_scene_stands_there_at_once():
    host = Host(load())
    host.reload(load(overrides={"scenes.world.children.dummy.at": [3, 0, 20]}))
    assert [(it.x, it.z) for it in host.everyone() if it.kind == "dummy"] == [(3, 20)]


def test_a_dungeon_gains_a_new_enemy_at_its_tier_and_its_dead_stay_dead():
    host = Host(load(), scene="dungeon/dungeon")
    hero = host.find(host.submit(Join("Ada", "tank", progress=Progress("veteran"))))
    dead = next(it for it in host.everyone() if it.scene == "enemy/enemy")
    host.submit(Hurt(dead.id, 1e9))
    before = {it.id for it in host.everyone() if it.alive}
    guest = {"extends": "enemy/enemy", "at": [hero.x, 0, hero.z]}
    host.reload(load(overrides={"scenes.dungeon/dungeon.children.guest": guest}))
    (new,) = (it for it in host.everyone() if it.alive and it.id not in before)
    assert (new.x, new.z, new.max_health) == (hero.x, hero.z, dead.max_health)
    assert new.max_health > host.content.stats["enemy"].health


@pytest.mark.parametrize("change", [{"duration": 5}, {"harmful": True}])
def test_a_passive_that_a_respawn_would_end_does_not_hang_the_game(change):
    host = Host(load(overrides={"statuses.tank_passive": change}), scene="field")
    assert [it.status for it in host.find(host.submit(Join("Ada", "tank"))).statuses] == ["tank_passive"]
