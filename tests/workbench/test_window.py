from random import Random
from unittest.mock import patch

import pytest

from mmo.client.ui.atlas import Atlas
from mmo.content import load
from mmo.protocol.commands import Place, Spawn
from mmo.protocol.intentions import SwitchRole
from mmo.solo import SoloConnection
from tests.fuzz.files import in_a_fight, renamed
from tests.staging import eventually

NOT_RECORDED = "Records are not kept"


@pytest.fixture
def desk(open_desk, mod):
    """In a solo game, out of the tavern."""
    from mmo.workbench.add_on import WorkbenchAddOn  # needs the display

    desk = open_desk(
        content=mod.recipe.first_edition.content,
        connect=lambda: SoloConnection(desk.app.content, seed=1, saved=True),
        add_ons=[WorkbenchAddOn(mod.recipe)],
    )
    desk.click_on("Play")
    desk.playing.connection.host.submit(Place(desk.view.me.id, (0, 22)))
    return desk


def says(desk, text):
    return any(text in line for line in desk.texts())


def test_a_saved_file_reaches_a_paused_game_and_a_faulty_one_is_shown(desk, mod):
    before = desk.view.me.max_health
    desk.press("Escape")
    file = mod.write("data/stats/player.yaml", "health: 1234\n")
    eventually(lambda: says(desk, f"stats.player.health: {before:g} » 1234"), desk.frame)
    assert desk.view.me.health == 1234

    mod.write("data/stats/player.yaml", "health: 99\nsped: 1\n")
    eventually(lambda: says(desk, f"{file}:2: unknown key `sped`"), desk.frame)
    assert desk.view.me.health == 1234

    mod.write("data/stats/player.yaml", "health: 99\n")
    eventually(lambda: not says(desk, "sped"), desk.frame)
    desk.click_on("Back to the title")
    mod.write("scenes/menus/title.yaml", "children: {menu: {children: {play: {label: {text: {en: Go}}}}}}\n")
    eventually(lambda: "Go" in desk.texts(), desk.frame)
    desk.click_on("Go")
    assert desk.view.me.max_health == 99


def test_the_open_overlay_takes_over_the_threat_box_that_it_would_cover(desk):
    desk.stage(Spawn("enemy/brute", (0, 25)))
    desk.press("Tab")
    desk.until(lambda: desk.view.threat)
    assert says(desk, "Attacks you!")
    desk.press("F1")
    assert not says(desk, "Attacks you!")
    assert says(desk, "Threat table")
    desk.press("F1")
    assert says(desk, "Attacks you!")


def test_the_overlay_inspects_and_explains_for_free_and_its_powers_cost_the_records(desk):
    desk.press("F5")
    assert desk.playing.speed == 1
    dummy = next(it for it in desk.view.actors.values() if it.kind == "dummy")
    desk.playing.connection.host.submit(Place(desk.view.me.id, (dummy.x, dummy.z - 4)))
    desk.press("F1", "Tab")
    desk.wait(2)
    desk.click_on("hit")
    assert says(desk, f"Training Dummy #{dummy.id}")
    assert says(desk, "damage_auto.yaml:")
    assert says(desk, "damage_passive.yaml:")
    desk.click_on("Ranges")
    rings = [ring.radius for overlay in desk.playing.overlays for ring in overlay.rings()]
    assert load().abilities["damage_single"].range in rings
    assert not says(desk, NOT_RECORDED)
    desk.press("Escape")
    assert desk.view.me.target == 0

    desk.press("F5")
    tick = desk.view.tick
    desk.click_on("Spawn")
    desk.click_on("enemy/archer")
    assert (desk.view.tick, len(desk.view.poses)) == (tick, len(desk.view.actors))
    assert "enemy/archer" in {actor.scene for actor in desk.view.actors.values()}
    desk.press("F6", "F6")
    assert desk.view.tick == tick + 2
    assert says(desk, NOT_RECORDED)
    desk.press("F8", "F5")
    assert desk.playing.speed == 2
    desk.press("F1")
    assert desk.playing.speed == 1


def test_the_overlay_leaves_the_minimap_free_and_shows_a_stat_beside_its_file(desk, mod):
    mod.write("data/stats/player.yaml", "shield_refill: 12345\n")
    desk.press("F1")
    eventually(lambda: "12345" in desk.texts(), desk.frame)
    named = {widget.name: widget for widget in desk.widgets()}
    minimap, inspector = named["minimap"].rect, named["inspector"].rect
    assert named["journal"].rect.y > minimap.y + minimap.height
    number = next(widget.rect for widget in desk.widgets() if widget.face.text == "12345")
    assert number.x + number.width < inspector.x + inspector.width
    files = [text.replace("\\", "/") for text in desk.texts()]
    assert "mod/…/player.yaml:1" in files and "data/stats/player.yaml:1" in files


def test_a_reload_repaints_icons_and_the_minimap_only_when_they_change(desk):
    def pictures_painted(path, value):
        desk.playing.connection.reload(load(overrides={path: value}))
        with patch.object(Atlas, "add", autospec=True, side_effect=Atlas.add) as add:
            desk.playing.show(desk.playing.connection.look())
            desk.frame(0)
        return add.call_count

    pictures_painted("stats.enemy.health", 7)  # the toast about the records needs new letters
    assert pictures_painted("stats.enemy.health", 8) == 0
    assert pictures_painted("scenes.world.children.well.at", [-9, 0, 14]) == 1
    assert pictures_painted("icons.arrow.rim", 1) > 1


def test_a_game_is_saved_watched_sought_and_taken_over(desk):
    desk.hold("w", 1)
    desk.wait(12)
    desk.press("Escape")
    end = desk.playing.connection.host.digest()
    for button in ("Save a replay", "Back to the title", "Replays", "replay"):
        desk.click_on(button)
    replay = desk.playing.connection
    desk.press("Right", "Right")
    desk.until(lambda: replay.playback.over)
    assert replay.host.digest() == end
    assert not says(desk, "differs")

    desk.press("Left")
    desk.until(lambda: replay.goal is None)
    left_at = replay.playback.length - 300
    assert desk.view.tick == left_at
    here = desk.view.me.x, desk.view.me.z
    desk.click_on("Take over (Enter)")
    desk.hold("d", 0.5)
    assert (desk.view.me.x, desk.view.me.z) != here

    desk.press("BackSpace")
    desk.until(lambda: replay.goal is None)
    assert (desk.view.tick, desk.view.me.x, desk.view.me.z) == (left_at, *here)


@pytest.mark.parametrize("paused", [False, True])
def test_the_window_outlives_the_removal_of_all_that_a_fight_is_using(desk, paused):
    game = desk.playing.connection
    game.host = in_a_fight(game.content, Random(2))
    game.player = min(game.host.realm.players)
    game.send(SwitchRole("tank"))
    desk.wait(2)
    desk.press("F1", *["F5"] * paused)
    in_use = [
        "tank",
        "tank_auto",
        "tank_passive",
        "enemy/shaman",
        "models/boss",
        "dungeon/dungeon",
    ]
    for name in in_use:
        game.reload(renamed(name))
        desk.playing.show(game.look())
        desk.wait(0.2)
        assert desk.shell.kit.content is game.content
        assert says(desk, "Ada")
