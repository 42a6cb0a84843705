import sqlite3

import pytest

from mmo.client.online.commands import ForOperator, read
from mmo.net.messages import Answer, AskAlong, LeaveParty, Person, Said, Say, SetTie, Told
from mmo.protocol.commands import Hurt, Place
from mmo.protocol.events import Cleared, Healed, Notice
from mmo.protocol.intentions import Hire, Select, SwitchRole, Use


@pytest.fixture
def three(rig):
    return rig.join("Ada"), rig.join("Bo"), rig.join("Cy")


def band(rig, leader, *others):
    for guest in others:
        leader.send(AskAlong(guest.name))
        rig.advance(0.1)
        guest.send(Answer(leader.name, True))
    rig.advance(0.3)


def lines(guest):
    return [(it.channel, it.name, it.text) for it in guest.heard(Said)]


def test_each_channel_reaches_its_own_listeners(rig, three):
    ada, bo, cy = three
    band(rig, ada, bo)
    rig.enter_dungeon(bo)
    ada.send(
        Say("say", "a"),
        Say("party", "b"),
        Say("whisper", "c", "bo"),
        Say("emote", "wave"),
        Say("emote", "forged"),
    )
    rig.advance(0.1)
    assert lines(bo) == [("party", "Ada", "b"), ("whisper", "Ada", "c")]
    assert lines(cy) == [("say", "Ada", "a"), ("emote", "Ada", "wave")]
    assert len(lines(ada)) == 4


def test_chat_arrives_as_plain_text_and_is_not_logged(rig, three, caplog):
    ada, bo, _ = three
    caplog.set_level("DEBUG")
    ada.send(Say("say", "one\nBo: two \x1b[2J\u202e{name}"))
    rig.advance(0.1)
    assert lines(bo) == [("say", "Ada", "one Bo: two [2J{name}")] and not caplog.text


def test_a_muted_player_is_not_heard_and_cannot_tell(rig, three):
    ada, bo, cy = three
    bo.send(SetTie("Ada", "mute"))
    rig.settle()
    ada.send(Say("say", "a"), Say("whisper", "b", "Bo"))
    rig.advance(0.1)
    assert (len(lines(ada)), lines(bo), len(lines(cy)), ada.heard(Told)) == (2, [], 1, [])


def test_friendship_takes_both_and_shows_who_is_online(rig, three):
    ada, bo, _ = three
    ada.send(SetTie("bo", "friend"))
    rig.settle()
    assert (ada.circle.asked, bo.circle.asked_by, ada.circle.friends) == (("Bo",), ("Ada",), ())
    bo.send(SetTie("Ada", "friend"))
    rig.settle()
    assert ada.circle.friends == (Person("Bo", True),)
    bo.leave()
    rig.advance(0.1)
    assert ada.circle.friends == (Person("Bo", False),)


def test_each_change_of_a_tie_is_confirmed_and_only_a_new_friendship_is_told_to_the_other(rig, three):
    ada, bo, _ = three
    rig.host.submit(Place(ada.id, (0, 12)))  # in the tavern, a block would move her to another copy
    bo.send(SetTie("ada", "friend"))
    rig.settle()
    ada.send(*[SetTie("bo", "friend")] * 2)
    ada.send(*(SetTie("bo", tie, on) for tie in ("mute", "block") for on in (True, False)))
    ada.send(SetTie("bo", "friend", False))
    rig.settle()
    keys = ["friends", "friends", "mute_on", "mute_off", "block_on", "block_off", "friend_off"]
    assert ada.heard(Told) == [Told(key, "Bo") for key in keys]
    assert bo.heard(Told) == [Told("friend_on", "Ada"), Told("friends", "Ada")]
    assert {*keys, "friend_on"} <= rig.content.text["told"].keys()


def test_a_block_ends_a_friendship_and_keeps_off_words_requests_and_invitations(rig, three):
    ada, bo, _ = three
    ada.send(SetTie("Bo", "friend"))
    bo.send(SetTie("Ada", "friend"), SetTie("Ada", "block"))
    rig.settle()
    ada.send(SetTie("Bo", "friend"), AskAlong("Bo"), Say("whisper", "hello", "Bo"))
    rig.settle()
    circle = bo.circle
    assert (circle.blocked, circle.friends, circle.asked_by, circle.invited_by, lines(bo)) == (
        ("Ada",),
        (),
        (),
        (),
        [],
    )


def test_whoever_blocks_a_party_member_leaves_and_a_third_cannot_bring_the_two_together_again(rig, three):
    ada, bo, cy = three
    band(rig, cy, ada, bo)
    rig.host.submit(Place(ada.id, (0, 12)))  # in the tavern, the block would move her to another copy
    ada.send(SetTie("Bo", "block"))
    rig.settle()
    band(rig, cy, ada)
    assert not ada.view.party and ada.heard(Told)[-1] == Told("blocked_there", "Cy")
    bo.send(LeaveParty())
    band(rig, cy, ada, bo)
    assert [it.name for it in cy.view.party] == ["Ada"] and bo.heard(Told)[-1] == Told("not_invited", "Cy")


def test_nobody_gets_into_a_party_uninvited_or_after_the_invitation_has_lapsed(rig, three):
    ada, bo, cy = three
    ada.send(AskAlong("Bo"))
    cy.send(Answer("Ada", True))
    rig.advance(0.2)
    assert bo.circle.invited_by == ("Ada",)
    rig.advance(62)
    bo.send(Answer("Ada", True))
    rig.advance(0.2)
    assert not ada.view.party and not bo.circle.invited_by


def test_a_party_hears_when_a_member_drops_returns_and_leaves(rig, three):
    ada, bo, cy = three
    band(rig, ada, bo)
    bo.drop()
    rig.advance(0.3)
    rig.join("Bo").leave()
    rig.advance(0.3)
    assert ada.heard(Told)[-3:] == [Told(f"party_{key}", "Bo") for key in ("dropped", "back", "left")]
    assert not cy.heard(Told)


def test_a_party_holds_five_and_hired_companions_make_room(rig):
    ada, *others, late = (rig.join(f"Guest {number}") for number in range(6))
    ada.send(Hire("tank"))
    band(rig, ada, *others, late)
    assert [it.name for it in ada.view.party] == [it.name for it in others]
    assert Told("party_full") in late.heard(Told) and not late.view.party
    others[0].send(LeaveParty())
    rig.advance(0.2)
    assert len(ada.view.party) == 3 and not others[0].view.party


def test_a_party_member_can_be_targeted_and_healed_and_has_a_frame_from_another_zone(rig, three):
    ada, bo, _ = three
    band(rig, ada, bo)
    ada.send(SwitchRole("healer"))
    for guest in (ada, bo):
        rig.host.submit(Place(guest.id, (0, 12)))
    rig.advance(1)
    rig.host.submit(Hurt(bo.id, bo.view.me.max_shield + 50))
    ada.send(Select(bo.id), Use("single"))
    rig.advance(0.3)
    assert any(it.target == bo.id and it.ability == "healer_single" for it in bo.heard(Healed))
    rig.enter_dungeon(bo)
    assert bo.id not in ada.view.actors and ada.view.party[0].health > 0


def test_those_who_clear_together_are_recent_companions_after_a_restart(open_rig):
    with open_rig() as rig:
        ada, bo = rig.join("Ada"), rig.join("Bo")
        rig.enter_dungeon(ada, bo)
        rig.clear_dungeon(ada)
        assert ada.circle.companions == (Person("Bo", True),)
    ada = open_rig().join("Ada")
    assert ada.circle.companions == (Person("Bo", False),) and ada.view.progress.clears == 1


def test_nobody_is_told_of_a_clear_or_a_friendship_before_it_is_on_disk(rig, three):
    ada, bo, cy = three
    ada.send(SetTie("Bo", "friend"))
    rig.settle()
    rig.enter_dungeon(ada)
    backup = sqlite3.connect(rig.folder / "server/server.sqlite")
    backup.execute("BEGIN EXCLUSIVE")
    bo.send(SetTie("Ada", "friend"))
    rig.slay_boss(ada)
    tick = cy.view.tick
    rig.advance(1)
    assert not ada.heard(Cleared) and not ada.view.progress.clears and not bo.circle.friends
    assert cy.view.tick > tick
    backup.close()
    rig.until(lambda: ada.heard(Cleared) and bo.circle.friends)


def test_if_the_disk_stalls_a_player_is_warned_and_plays_on_but_is_shown_the_clear_only_afterwards(rig):
    ada = rig.join("Ada")
    rig.enter_dungeon(ada)
    backup = sqlite3.connect(rig.folder / "server/server.sqlite")
    backup.execute("BEGIN EXCLUSIVE")
    rig.slay_boss(ada)
    rig.advance(5)
    assert [it.key for it in ada.heard(Notice)] == ["server_save_failed"] and ada.view.sheltered
    assert not ada.heard(Cleared) and not ada.view.progress.clears
    backup.close()
    rig.settle()
    assert len(ada.heard(Cleared)) == ada.view.progress.clears == 1


@pytest.mark.parametrize(
    ("line", "wish"),
    [
        ("hello /p", Say("say", "hello /p")),
        ("/P on my way", Say("party", "on my way")),
        ("/w old bo hi there", Say("whisper", "hi there", "old bo")),
        ('/w "Cy Young" hi', Say("whisper", "hi", "Cy Young")),
        ("/w Cy hi there", Say("whisper", "hi there", "Cy")),
        ("/r yes", Say("whisper", "yes", "Ada")),
        ("/unmute Old Bo", SetTie("Old Bo", "mute", False)),
        ("/wave", Say("emote", "wave")),
        ("/kick Old Bo", ForOperator("kick", "Old Bo")),
        ('/invite "Old Bo"', AskAlong("Old Bo")),
        ('/block "Old Bo"', SetTie("Old Bo", "block")),
        ("/invite", None),
    ],
)
def test_a_chat_line_is_read_as_its_command(line, wish):
    assert read(line, {"wave"}, ["Old Bo"], "Ada") == wish
