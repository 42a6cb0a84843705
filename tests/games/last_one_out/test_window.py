"""The game in the real window, with real keys and the real mouse."""

import pytest

from mmo.content import Recipe
from mmo.games.last_one_out.messages import GameplaceBoard
from mmo.protocol.boards import find
from mmo.protocol.commands import Intend, Join, Place, StartMatch
from mmo.protocol.rooms import JoinRoom, LeaveRoom, OpenRoom, RoomBoard, SetReady, StartRoom
from mmo.solo import SoloConnection
from tests.games.last_one_out.stand_ins import Director
from tests.rig import shipped


def play(open_desk, content):
    from mmo.client.rooms.add_on import RoomsAddOn  # these need the display
    from mmo.games.last_one_out.client import LastOneOut

    desk = open_desk(
        content=content, connect=lambda: SoloConnection(content, seed=1), add_ons=[RoomsAddOn(), LastOneOut()]
    )
    desk.app.play()
    desk.wait(0.1)
    return desk, desk.playing.connection


def reach(desk, phase):
    desk.until(lambda: (board := find(desk.view.boards, GameplaceBoard)) and board.phase == phase, 20)


def test_a_newcomer_gets_from_the_tavern_to_training_and_back(open_desk):
    desk, connection = play(open_desk, shipped())
    connection.host.submit(Place(connection.player, (3.5, -3)))
    desk.wait(0.2)
    desk.press("e")
    desk.click_on("Open a room")
    desk.wait(0.1)
    desk.click_on("Start the game")
    reach(desk, "choosing")
    assert desk.texts().count("???") == 6
    desk.click_on("Next Challenge: Picker")
    desk.wait(0.1)
    assert "Next Challenge: Random" in desk.texts() and "???" not in desk.texts()
    desk.click_on("start")
    desk.hold("w", 1.5)
    assert desk.view.me.z > 2
    desk.press("r")
    reach(desk, "choosing")
    assert desk.texts()[desk.texts().index("Losses") + 1] == "1"
    desk.press("Escape")
    desk.click_on("Back to the tavern")
    desk.wait(0.1)
    assert desk.view.sheltered and not desk.shell.layers.covered


def test_rule_18_the_screens_of_a_match_are_scenes_that_a_mod_can_change(open_desk, stand_ins):
    changes = {"scenes.last_one_out/screens/lose.children.middle.children.word.label.text": "OUCH"}
    content = Recipe.of([stand_ins], changes | {"last_one_out.countdown": 1}, allow_code=True).load().content
    director, (desk, connection) = Director(), play(open_desk, content)
    connection.host.submit(StartMatch("last_one_out", (connection.player,), {"bots": 2, "test_challenge": 1}))
    reach(desk, "countdown")
    assert {"Open", "About 1 - Open", "1"} <= set(desk.texts())

    reach(desk, "playing")
    director.context.player_safe(director.context.players[0])
    desk.wait(0.3)
    assert "Number 1" in desk.texts()
    desk.wait(2)
    red, green, _ = desk.app.photograph().convert("RGB").getpixel((2, 180))
    assert "Number 1" not in desk.texts() and "Wanderer" in desk.texts() and green > red + 80

    director.context.ended("")
    reach(desk, "countdown")
    reach(desk, "playing")
    me, first, second = director.context.players
    director.context.eliminate(me, "fell")
    desk.wait(0.3)
    assert {"OUCH", "You fell."} <= set(desk.texts())
    desk.wait(3)
    assert {"You are watching", first.name} <= set(desk.texts())
    desk.press("d")
    assert second.name in desk.texts()
    desk.press("Escape")
    assert "Watch another" in desk.texts() and not {"Jump", "Give up the attempt"} & set(desk.texts())
    desk.press("Escape")

    director.context.eliminate(first, "")
    reach(desk, "celebration")
    assert f"{second.name} wins!" in desk.texts()
    reach(desk, "lobby")
    desk.press("space")  # a late hop on the podium
    desk.wait(0.2)
    assert "Start the game" in desk.texts()


def test_the_owners_keyboard_comes_back_to_the_start_button_once_a_newcomer_is_ready(open_desk):
    desk, connection = play(open_desk, shipped())
    connection.send(OpenRoom("last_one_out"))
    desk.wait(0.2)
    bob = connection.host.submit(Join("Bob", "tank"))
    for intention in JoinRoom(find(desk.view.boards, RoomBoard).code), SetReady(True):
        connection.host.submit(Intend(bob, intention))
        desk.wait(0.2)
        assert "Bob" in desk.texts()
    desk.press("Return")
    reach(desk, "countdown")


def test_who_trains_is_told_of_a_newcomer_and_can_go_back_to_the_room_for_a_match(open_desk):
    desk, connection = play(open_desk, shipped())
    connection.host.submit(StartMatch("last_one_out", (connection.player,), {}))
    reach(desk, "choosing")
    bob = connection.host.submit(Join("Bob", "tank"))
    connection.host.submit(Intend(bob, JoinRoom(find(desk.view.boards, RoomBoard).code)))
    desk.wait(0.2)
    desk.click_on("Waiting for a match: 1")
    reach(desk, "lobby")


@pytest.mark.parametrize("running", [False, True])
def test_frames_that_come_between_leaving_a_room_and_the_next_tick_still_show_it(open_desk, running):
    desk, connection = play(open_desk, shipped())
    connection.send(OpenRoom("last_one_out"))
    if running:
        connection.send(StartRoom())
    desk.wait(0.2)
    before = desk.texts()
    connection.send(LeaveRoom())
    desk.frame(0)
    assert desk.texts() == before
    desk.wait(0.1)
    assert desk.view.sheltered
