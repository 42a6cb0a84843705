"""The names that the HUD and the menus may use."""

import pytest

from mmo.client.hud.hud import Hud
from mmo.client.render.eye import Eye
from mmo.client.ui.kit import Kit
from mmo.content import ContentError, Recipe, load
from mmo.content.hud_values import SUPPLIED
from mmo.protocol.events import Cleared
from mmo.protocol.intentions import Hire
from mmo.solo import SoloConnection


def faults_of(folder, text):
    (folder / "scenes/hud").mkdir(parents=True)
    (folder / "scenes/hud/hud.yaml").write_text(f"children:\n  mine:\n{text}")
    with pytest.raises(ContentError) as refusal:
        load([folder])
    return [(fault.origin.line, fault.message) for fault in refusal.value.faults]


@pytest.mark.parametrize(
    ("text", "line", "wrong", "meant"),
    [
        ('    label: {text: "{objectiv}"}', 3, "objectiv", "objective"),
        ("    bind: {shown: not partie}", 3, "partie", "party"),
        ("    bind: {scope: player}\n    bar: {value: helth, colour: ff0000}", 4, "helth", "health"),
        ('    bind: {scope: plaier}\n    label: {text: "{name}"}', 3, "plaier", "player"),
        ("    bind: {each: slots}\n    children:\n      a: {icon: {value: ikon}}", 5, "ikon", "icon"),
    ],
)
def test_a_misspelt_value_is_one_fault_with_its_line(tmp_path, text, line, wrong, meant):
    message = f"the game supplies no value `{wrong}` here; did you mean `{meant}`?"
    assert faults_of(tmp_path, text) == [(line, message)]


def paths_in(values):
    for name, value in values.items():
        yield (name,)
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, dict) and name != "tooltip":
                yield from ((name, *inner) for inner in paths_in(item))


def test_the_names_that_are_allowed_are_those_that_a_game_supplies():
    content, supplied = load(), set()
    hud, game = Hud(Kit(content)), SoloConnection(content, "damage", seed=1, autoplay=True)
    hud.sheet.draw = lambda values: supplied.update(paths_in(values)) or b""
    game.send(Hire("tank"))
    for tick in range(900):
        hud.receive(*game.tick())
        if tick % 10 == 0:
            hud.draw(Eye((0, 5, -5), (0, 0, 0)), lambda actor: None)
    allowed = set(paths_in(SUPPLIED["hud/hud"]))
    assert supplied <= allowed
    assert {path[-1] for path in allowed} == {path[-1] for path in supplied}


def test_the_names_that_a_menu_may_use_are_those_that_it_is_given(open_desk):
    from mmo.cli.add_ons import add_ons
    from mmo.client.menus.summary import Summary

    desk = open_desk(add_ons=add_ons(Recipe()))

    def check(scene):
        assert set(paths_in(desk.shell.layers.stack[-1].values())) == set(paths_in(SUPPLIED[scene]))

    check("menus/title")
    desk.press("Return", "e")
    check("menus/tavern")
    desk.press("e", "Escape")
    check("menus/pause")
    desk.click_on("Settings")
    desk.click_on("Keys")
    check("menus/settings")
    cleared = Cleared(0, 0, 0, "dungeon/dungeon", "normal", 60, None, "", 0, 0, 0)
    desk.shell.layers.push(Summary(desk.shell, cleared, print, closes_itself=False))
    check("menus/summary")
