"""What the server does for any tavern game, tried with the two that ship."""

from msgspec.msgpack import encode
from msgspec.structs import replace

from mmo.games.last_one_out.messages import (
    Career,
    GameplaceBoard,
    GiveUp,
    PickChallenge,
    StartChallenge,
    Trained,
)
from mmo.net.messages import Said, Say
from mmo.protocol.boards import find
from mmo.protocol.commands import StartMatch
from mmo.protocol.events import Notice
from mmo.protocol.rooms import JoinRoom, LeaveRoom, OpenRoom, RoomBoard, RoomList


def room_of(guest):
    return find(guest.view.boards, RoomBoard)


def test_nothing_about_a_hidden_player_goes_over_the_wire(rig):
    hunter, hider = rig.join("Hunter"), rig.join("Hider")
    rig.host.submit(StartMatch("chameleon", (hunter.id, hider.id), {"hunters": [hunter.id]}))
    rig.until(lambda: room_of(hunter) and hider.id not in hunter.view.actors)
    assert hider.id in hider.view.actors and hider.id not in hunter.view.poses["id"]
    assert b"Hider" not in encode(replace(hunter.view._tableau, boards=None))  # the roster names all


def test_a_game_decides_who_hears_whom_even_in_whispers(rig):
    hunter, hider, watcher = rig.join("Hunter"), rig.join("Hider"), rig.join("Watcher")
    rig.host.submit(StartMatch("chameleon", (hunter.id, hider.id), {"hunters": [hunter.id]}))
    watcher.send(JoinRoom(rig.until(lambda: room_of(hunter)).code, watching=True))
    rig.until(lambda: room_of(watcher))
    watcher.send(Say("say", "behind you"), Say("whisper", "behind you", "Hunter"))
    hider.send(Say("say", "cold"))
    rig.advance(0.2)
    assert [it.text for it in hunter.heard(Said)] == ["cold"]


def test_players_of_two_copies_meet_in_a_room_and_return_to_their_own(open_rig):
    rig = open_rig(world=1)
    ada, bo = rig.join("Ada"), rig.join("Bo")
    homes = ada.view.zone, bo.view.zone
    ada.send(OpenRoom("chameleon"))
    bo.send(JoinRoom(rig.until(lambda: find(bo.view.boards, RoomList).rooms)[0].code))
    rig.advance(1.2)
    assert ada.view.zone == bo.view.zone
    for guest in (ada, bo):
        guest.send(LeaveRoom())
    rig.advance(0.3)
    assert (ada.view.zone, bo.view.zone) == homes


def test_a_room_hears_of_a_dropped_member_and_of_their_return(rig):
    ada, bo = rig.join("Ada"), rig.join("Bo")
    ada.send(OpenRoom("chameleon"))
    bo.send(JoinRoom(rig.until(lambda: room_of(ada)).code))
    rig.until(lambda: room_of(bo))
    bo.drop()
    rig.until(lambda: not room_of(ada).members[1].connected)
    assert room_of(rig.join("Bo")).members[1].connected


def test_a_failing_room_sends_its_members_to_the_tavern_and_leaves_the_list(rig):
    ada = rig.join("Ada")
    ada.send(OpenRoom("chameleon"))
    room = rig.host.hall.rooms[rig.until(lambda: room_of(ada)).code]
    room.match.boards = lambda viewer: 1 / 0
    rig.until(lambda: ada.heard(Notice))
    rig.advance(0.2)
    assert ada.view.sheltered and find(ada.view.boards, RoomList) == RoomList()


def test_a_games_record_is_there_after_a_restart(open_rig):
    with open_rig() as rig:
        ada = rig.join("Ada")
        rig.host.submit(StartMatch("last_one_out", (ada.id,), {"mode": "training", "unlock_all": True}))
        for phase, intention in (
            ("choosing", PickChallenge(1)),
            ("choosing", StartChallenge()),
            ("playing", GiveUp()),
        ):
            rig.until(lambda phase=phase: (it := find(ada.view.boards, GameplaceBoard)) and it.phase == phase)
            ada.send(intention)
        rig.until(lambda: ada.heard(Trained))
    assert find(open_rig().join("Ada").view.progress.records, Career).challenges[1].losses == 1
