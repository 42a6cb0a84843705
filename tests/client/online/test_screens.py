"""Joining, hosting, chat and company in the real window, with real keys and a real server."""

import socket
import time

import pytest

from mmo.client.online.add_on import OnlineAddOn
from mmo.client.online.connection import OnlineConnection
from mmo.content import Recipe
from mmo.net.child import ChildServer
from mmo.net.joining import Visitor
from mmo.net.keyring import Keyring
from mmo.net.messages import AskAlong, Said, Say, SetTie
from mmo.net.towns import find_towns
from mmo.protocol.clock import TICK
from tests.rig import PATIENCE, shipped


@pytest.fixture
def desk(open_desk):
    desk = open_desk(content=shipped(), add_ons=[OnlineAddOn(Recipe())], size=(960, 540))
    desk.frame()
    return desk


def enter(desk, text):
    desk.type(text)
    desk.press("Return")


def wait_to_read(desk, words, rig=None):
    end = time.monotonic() + PATIENCE
    while not any(words in text for text in desk.texts()):
        assert time.monotonic() < end, desk.texts()
        for _ in range(4):
            desk.app.update(TICK)
            if rig:
                rig.step()
            time.sleep(0.005 if rig else TICK)
        desk.frame(0)


def test_a_newcomer_joins_from_the_title_picks_a_town_chats_and_finds_company(desk, rig):
    bo = rig.join("Bo")
    desk.click_on("Join a world")
    desk.window.clipboard.copy(str(rig.invite))
    desk.press("ctrl+v")
    desk.press("Return")  # on to the name
    desk.type("Bo")
    desk.click_on("Choose…")
    assert any("people you meet in the game may infer it" in text for text in desk.texts())
    desk.type("leipz")
    desk.click_on("Leipzig, Germany")
    desk.click_on("Join")
    wait_to_read(desk, "Somebody here is called Bo already", rig)
    desk.click_on("name")
    enter(desk, "nnie")
    wait_to_read(desk, "Welcome, Bonnie", rig)
    session = rig.server.roster.named("Bonnie")
    assert session.cell == find_towns("Leipzig")[0].cell

    place = session.player.live.x, session.player.live.z
    desk.press("Return")
    enter(desk, "wasd {name}")
    wait_to_read(desk, "Bonnie: wasd {name}", rig)
    assert bo.heard(Said)[0].text == "wasd {name}" and (session.player.live.x, session.player.live.z) == place

    bo.send(Say("emote", "wave"), SetTie("Bonnie", "friend"), AskAlong("Bonnie"))
    wait_to_read(desk, "Bo asks you into a party", rig)
    desk.click_on("Accept")
    wait_to_read(desk, "You are now in a party with Bo", rig)
    wait_to_read(desk, "Bo would like to be friends", rig)
    desk.press("o")
    desk.click_on("Accept")
    wait_to_read(desk, "in your party", rig)
    desk.click_on("Me")
    assert "Leipzig, Germany" in desk.texts() and bo.circle.friends

    rig.server.commands.put("kick Bonnie")
    wait_to_read(desk, "has sent you out", rig)
    desk.click_on("Join a world")
    desk.click_on(f"Return to {rig.invite.address} as Bonnie")
    wait_to_read(desk, "Welcome, Bonnie", rig)


def test_with_an_invite_from_the_command_line_only_the_name_is_left_to_type(desk, rig):
    from mmo.client.online.entrance import JoinScreen  # needs the display

    desk.app.shell.layers.push(JoinScreen(desk.app, str(rig.invite)))
    desk.frame()
    enter(desk, "Ada")
    wait_to_read(desk, "Welcome, Ada", rig)


def test_a_gesture_begins_with_the_key_and_is_not_begun_again_by_the_servers_answer(desk, rig):
    desk.app.play(rig.connect("Ada"))
    wait_to_read(desk, "The Tavern", rig)
    cast, ada = desk.app.shell.stage._cast, rig.server.roster.named("Ada").player

    def gesture_began():
        return cast.motions["gestured"][cast.row(ada.id)]

    before = gesture_began()
    desk.press("3")
    began = gesture_began()
    assert began != before and not ada.live.cooldowns.ready
    for _ in range(15):
        rig.step()
        desk.app.update(TICK)
    desk.press("3")  # now on cooldown
    assert "utility" in desk.playing.view.ready and gesture_began() == began


def test_a_german_player_who_skips_the_title_is_welcomed_in_german(desk, rig, tmp_path):
    from mmo.client.app import App  # needs the display

    (tmp_path / "settings.json").write_text('{"language": "de"}')
    desk.app = App(desk.window, shipped(), None, "low", [OnlineAddOn(Recipe())])  # has drawn no frame yet
    desk.callback(desk.app.shell.speakers.close)
    desk.app.play(rig.connect("Ada"))
    wait_to_read(desk, "Willkommen, Ada", rig)


def test_a_world_is_hosted_from_the_title_and_stops_when_its_host_leaves(desk):
    desk.click_on("Host a world")
    desk.click_on("port")
    desk.press(*["BackSpace"] * 4)
    enter(desk, "0")
    wait_to_read(desk, "Your world is open")
    enter(desk, "Ada")
    wait_to_read(desk, "You host this world")
    wait_to_read(desk, "The Tavern")
    desk.press("Return")
    enter(desk, "/status")
    wait_to_read(desk, "status: players 1")
    for line in ("/ban ada", "/kick"):
        desk.press("Return")
        enter(desk, line)
        wait_to_read(desk, f"{line.split()[0]} needs the name of somebody else")
    desk.press("Escape")
    wait_to_read(desk, "Leaving closes it for everyone")
    invite = desk.playing.connection.visitor.invite
    desk.playing.leave()
    assert invite.host == "127.0.0.1"
    socket.create_server((invite.host, invite.port)).close()


def test_a_hosted_world_stays_open_when_its_host_logs_in_from_another_window(desk, tmp_path):
    server = ChildServer(["--port=0"])
    desk.callback(server.stop)
    visitor = Visitor(Keyring(tmp_path), server.invite.result(PATIENCE), "Ada")
    first = OnlineConnection(visitor, visitor.join(shipped()))
    first.hosted = server
    desk.app.play(first)
    second = visitor.join(shipped())
    wait_to_read(desk, "Your world stays open")
    second.close()
    visitor.join(shipped()).close()


def test_a_view_that_cannot_be_shown_ends_the_visit_and_not_the_window(desk, rig):
    desk.app.play(rig.connect("Ada"))
    wait_to_read(desk, "Welcome, Ada", rig)
    rig.server.roster.named("Ada").player.live.life.maximum = float("inf")
    wait_to_read(desk, "could not show what the server sent", rig)
    desk.frame()
    desk.click_on("Play")
    desk.until(lambda: desk.view)
    assert desk.playing.connection.pausable
