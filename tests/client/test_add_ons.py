"""A small game, plugged in from outside the client."""

import json

from mmo.content import load
from mmo.protocol.commands import Place


def test_an_add_on_brings_a_button_a_key_an_offer_and_a_mode(open_desk):
    from mmo.client.add_ons import AddOn, Entry, Offer, Overlay
    from mmo.client.mode import Mode

    done = []

    class Waving(Mode):
        keys = {"hints.sprint": "tab"}  # noqa: RUF012

        def do(self, action):
            done.append(action)

    class Bell(Overlay):
        def __init__(self, playing):
            self.playing = playing

        def mode(self, view):
            return Waving(self.playing)

        def offers(self, view):
            yield Offer("Ring the bell", lambda: done.append("rung"), at=(0, 20))

    class Game(AddOn):
        keys = {"hints.jump": "b"}  # noqa: RUF012
        mode_keys = Waving.keys

        def title_entries(self, app):
            return [Entry("hints.move", app.play)]

        def overlay(self, playing):
            return Bell(playing)

    desk = open_desk(content=load(), add_ons=[Game()])
    desk.click_on("Walk")
    desk.press("1", "Tab", "b", "e")
    assert (done, desk.texts()) == (["hints.sprint", "hints.jump", "interact"], [])

    desk.stage(Place(desk.view.me.id, (1, 20)))
    desk.click_on("Ring the bell")
    assert done[-1] == "rung"


def test_a_field_takes_typed_and_pasted_text_as_it_is(open_desk, tmp_path):
    from mmo.client.menus.menu import Menu

    field = {
        "layout": {"size": [300, 40]},
        "label": {"text": ""},
        "field": {"action": "edit", "value": "text"},
    }

    class Form(Menu):
        text = ""

        def values(self):
            return {"text": self.text}

        def act(self, action):
            self.text = action.value

    (tmp_path / "scenes").mkdir()
    (tmp_path / "scenes" / "form.yaml").write_text(json.dumps({"children": {"field": field}}))
    desk = open_desk(content=load(mods=[tmp_path]))
    desk.shell.layers.push(form := Form(desk.shell, "form"))
    desk.frame()
    desk.click_on("field")
    desk.type("Ad {x}")
    desk.window.clipboard.copy("Zoë\n")
    desk.press("Home", "Right", "BackSpace", "ctrl+v")
    assert form.text == "Zoëd {x}"
