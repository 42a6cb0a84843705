"""What a player meets from the title to a cleared dungeon, and finds again after a restart."""

import sqlite3
from contextlib import closing

import pytest

from mmo.client.ui.typeface import width_of
from mmo.content import Recipe, load
from mmo.protocol.commands import Hurt, Place
from mmo.solo import SoloConnection

CONTENT = load()


def first(desk, group):
    return next((actor for actor in desk.view.actors.values() if group in actor.groups and actor.alive), None)


def destroy(desk, group):
    desk.until(lambda: first(desk, group))
    desk.stage(Hurt(first(desk, group).id, 1e9, desk.view.me.id))


def enter_the_dungeon(desk):
    desk.stage(Place(desk.view.me.id, (0, 12)))
    destroy(desk, "portals")
    desk.until(lambda: first(desk, "gates"))
    assert {"Step through the gate", "Tritt durch das Tor"} & set(desk.texts())
    gate = first(desk, "gates")
    desk.stage(Place(desk.view.me.id, (gate.x, gate.z)))
    desk.until(lambda: desk.view.tier)


def test_settings_and_the_save_are_found_again_after_a_restart(open_desk):
    with open_desk(content=CONTENT) as desk:
        desk.click_on("Settings")
        desk.click_on("Keys")
        desk.click_on("Space")
        desk.press("j")
        desk.click_on("General")
        desk.press("Down", "Right")
        desk.click_on("Fertig")
        desk.click_on("Spielen")

        desk.press("e")
        desk.click_on("Brann anheuern")
        assert [member.name for member in desk.view.party] == ["Brann"]
        desk.click_on("Veteran")
        assert desk.view.progress.tier == "normal"
        desk.press("e", "alt+3")

        enter_the_dungeon(desk)
        assert desk.view.party[0].id in desk.view.actors
        desk.wait(1)
        destroy(desk, "boss")
        assert "Sieg!" in desk.texts()
        desk.until(lambda: not desk.view.tier)
        desk.wait(1)
        assert "Neue Bestzeit!" in desk.texts()
        [best] = desk.view.progress.best_times["dungeon/dungeon"].values()
        desk.click_on("Weiter mit Veteran")
        desk.wait(0.1)

    desk = open_desk(content=CONTENT)
    desk.click_on("Spielen")
    assert (desk.view.me.role, desk.view.progress.tier) == ("healer", "veteran")
    desk.press("j")
    desk.wait(0.2)
    assert desk.view.me.y > 0.5
    desk.press("e")
    assert {"Bezwungene Verliese: 1", desk.shell.kit.duration(best)} <= set(desk.texts())


def test_the_player_is_told_of_a_damaged_save_and_of_a_failed_one(open_desk, tmp_path):
    (tmp_path / "save.sqlite").write_bytes(b"not a database" * 100)
    desk = open_desk(content=CONTENT)
    desk.press("Return")
    desk.wait(0.1)
    assert any("damaged" in text and "save-damaged-1.sqlite" in text for text in desk.texts())

    with closing(sqlite3.connect(tmp_path / "save.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        desk.press("alt+1")
        desk.wait(0.1)
    assert any("could not be saved" in text for text in desk.texts())


def test_the_player_is_told_of_a_newer_save(open_desk, tmp_path):
    with open_desk(content=CONTENT) as desk:
        desk.press("Return", "alt+1")
    with closing(sqlite3.connect(tmp_path / "save.sqlite")) as save, save:
        save.execute("UPDATE alembic_version SET version_num = '9999'")
    desk = open_desk(content=CONTENT)
    desk.press("Return")
    desk.wait(0.1)
    assert any("newer version" in text for text in desk.texts())


def test_the_dungeons_clock_shows_the_time_that_a_clear_would_get(open_desk):
    desk = open_desk(content=CONTENT)
    desk.press("Return")
    enter_the_dungeon(desk)
    desk.wait(3.3)
    assert "0:03" in desk.texts()
    destroy(desk, "boss")
    assert int(desk.view.progress.best_times["dungeon/dungeon"]["normal"]) == 3


def test_using_an_ability_puts_away_the_tooltip_that_would_cover_its_refusal(open_desk):
    desk = open_desk(content=CONTENT)
    desk.press("Return")
    desk.point(*desk.spot_of("1"))
    assert "Fireball" in desk.texts()
    desk.press("1")
    assert "Fireball" not in desk.texts()


def test_pausing_stops_the_game_and_death_counts_down(open_desk):
    desk = open_desk(content=CONTENT)
    desk.press("Return", "Escape")
    tick = desk.view.tick
    desk.wait(1)
    assert desk.view.tick == tick
    desk.click_on("Resume")

    enter_the_dungeon(desk)
    desk.stage(Hurt(desk.view.me.id, 1e9))
    assert "Back at the tavern in 3" in desk.texts()
    desk.press("1")
    assert desk.texts().count("You have fallen") == 1
    desk.until(lambda: desk.view.me.alive)
    assert "A gate stands open outside" in desk.texts()
    desk.press("Escape")
    desk.click_on("Back to the title")
    assert "Play" in desk.texts()


@pytest.mark.parametrize("language", ["en", "de"])
def test_at_the_largest_interface_size_every_screen_fits_the_window(open_desk, language):
    from mmo.cli.add_ons import add_ons

    desk = open_desk(content=CONTENT, add_ons=add_ons(Recipe.of(())))
    desk.shell.change(language=language, interface_scale=1.3)

    def check():
        desk.frame()
        kit, (width, height) = desk.shell.kit, desk.window.size
        for widget in desk.widgets():
            if widget.face.text:
                x, y, wide, high = widget.rect
                assert 0 <= x <= width - wide and 0 <= y <= height - high, widget.face.text
                if label := not widget.node.label.wrap and widget.node.label:
                    needed = width_of(widget.face.text, kit.pixels(label.size))
                    assert needed <= wide - 2 * kit.pixels(widget.layout.padding[0]) + 1, widget.face.text

    check()
    for key in ("Return", "e", "e", "Escape"):
        desk.press(key)
        check()
    desk.click_on("settings")
    for page in ("general", "picture", "sound", "mouse"):
        desk.click_on(desk.shell.kit.say(f"menus.{page}"))
        check()


def test_play_reaches_the_speakers(open_desk, monkeypatch):
    from mmo.client.audio.speakers import Speakers

    heard = set()
    monkeypatch.setattr(Speakers, "_start", lambda speakers, sound: heard.add(sound.sound))
    desk = open_desk(content=CONTENT, connect=lambda: SoloConnection(CONTENT, "damage", 1, autoplay=True))
    desk.click_on("Play")
    wanted = {"ui_click", "step", "damage_auto", "damage_single", "enemy_died", "gate_opened", "travelled"}
    desk.until(lambda: wanted <= heard, seconds=120)
