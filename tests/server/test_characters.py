import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path
from secrets import token_bytes

import pytest

from mmo.content import load
from mmo.games.last_one_out.messages import Leaderboard, Scored
from mmo.net.keyring import Keyring
from mmo.net.link import Link, LinkError
from mmo.net.messages import (
    PROTOCOL,
    RELEASE,
    DeleteCharacter,
    Hello,
    NewRecoveryCode,
    Person,
    RecoveryCode,
    SetTie,
)
from mmo.protocol.boards import find
from mmo.protocol.commands import Hurt, Place
from mmo.protocol.intentions import SwitchRole
from mmo.server.certificate import own_certificate
from mmo.server.opening import OpeningError, Premises
from mmo.storage.server.tables import ledgers
from tests.rig import shipped


def refusal(rig, *arguments, **wishes):
    with pytest.raises(LinkError) as caught:
        rig.join(*arguments, **wishes)
    return caught.value.reason


def test_a_character_is_the_same_after_a_restart_and_keeps_its_role(open_rig):
    with open_rig() as rig:
        rig.join("Ada").send(SwitchRole("healer"))
        rig.advance(0.2)
        key = rig.invite.key
    rig = open_rig()
    again = rig.join("Other", computer="Ada")
    assert (again.name, again.view.me.role, rig.invite.key) == ("Ada", "healer", key)


def test_the_server_stores_neither_the_secret_nor_the_recovery_code(rig):
    code = rig.join("Ada").heard(RecoveryCode)[0].code
    secret = Keyring(rig.folder / "Ada").pass_for(rig.invite.key).secret
    stored = (rig.folder / "server/server.sqlite").read_bytes()
    assert b"Ada" in stored
    assert secret not in stored and code.replace("-", "").encode() not in stored


def test_nothing_is_sent_to_a_server_with_another_key(rig):
    impostor = rig.invite._replace(key="a" * 32)
    assert refusal(rig, "Ada", invite=impostor) == "wrong_key"
    assert rig.operator("who") == "Nobody is here."
    assert rig.operator("ban Ada") == "There is no character named Ada."


def test_each_server_key_gets_a_secret_of_its_own(tmp_path):
    keyring = Keyring(tmp_path)
    assert keyring.pass_for("a" * 32) == Keyring(tmp_path).pass_for("a" * 32)
    assert keyring.pass_for("a" * 32).secret != keyring.pass_for("b" * 32).secret


def test_a_damaged_pass_is_reported_and_not_replaced(rig):
    path = rig.folder / "Ada/passes" / f"{rig.invite.key}.json"
    path.parent.mkdir(parents=True)
    path.write_text("{")
    assert refusal(rig, "Ada") == "keyring"
    assert path.read_text() == "{"


def test_a_recovery_code_moves_a_character_to_another_computer_once(rig):
    first = rig.join("Ada")
    code = first.heard(RecoveryCode)[0].code
    moved = rig.join("", computer="laptop", recovery_code=f" {code.lower()} ")
    assert (moved.name, first.ended) == ("Ada", "replaced")
    assert moved.heard(RecoveryCode)[0].code != code
    assert [refusal(rig, "Ada"), refusal(rig, "Ada")] == ["forgotten", "name_taken"]
    assert refusal(rig, "", computer="third", recovery_code=code) == "wrong_code"


def test_a_recovered_character_leaves_a_way_back_to_the_one_that_it_displaces(rig):
    code, bo = rig.join("Ada").heard(RecoveryCode)[0].code, rig.connect("Bo")
    rig.until(lambda: bo.tick() is not None and bo.kept.recovery_code)
    assert rig.join("", computer="Bo", recovery_code=code).name == "Ada"
    former = Keyring(rig.folder / "Bo").pass_for(rig.invite.key).former
    assert rig.join("", computer="Bo", recovery_code=former["Bo"]).name == "Bo"
    assert list(Keyring(rig.folder / "Bo").pass_for(rig.invite.key).former) == ["Ada"]


def test_a_recovery_code_carries_a_character_past_a_change_of_key(open_rig, tmp_path):
    with open_rig() as rig:
        ada = rig.join("Ada")
        ada.send(NewRecoveryCode())
        rig.settle()
        code, key = ada.heard(RecoveryCode)[1].code, rig.invite.key
    rig = open_rig(premises=Premises(tmp_path / "server", 0, certificate=own_certificate(tmp_path / "own")))
    assert rig.invite.key != key
    assert refusal(rig, "Ada") == "name_taken"
    assert rig.join("Ada", recovery_code=code).name == "Ada"


def test_a_second_login_replaces_the_first(rig):
    first = rig.join("Ada")
    second = rig.join("Ada")
    assert (first.ended, second.id, len(rig.host.realm.players)) == ("replaced", first.id, 1)


def test_a_dropped_player_resumes_in_place_within_a_minute_and_not_after(rig):
    ada = rig.join("Ada")
    rig.host.submit(Place(ada.id, (0, 12)))
    ada.drop()
    rig.advance(58)
    rig.host.submit(Hurt(ada.id, 1))
    back = rig.join("Ada")
    assert (back.id, round(back.view.me.z)) == (ada.id, 12)
    back.drop()
    rig.advance(61)
    assert not rig.host.realm.players
    assert rig.join("Ada").view.sheltered


def test_a_player_who_says_goodbye_is_gone_at_once_and_takes_nobody_along(rig):
    ada, bo = rig.join("Ada"), rig.join("Bo")
    ada.leave()
    rig.advance(0.3)
    assert ada.id not in bo.view.actors and not bo.ended


@pytest.mark.parametrize("name", ["A", "x" * 21, "\x1b[2Jboom", "a;b", "{name}", "-Ada"])
def test_a_name_that_is_not_plain_is_refused(rig, name):
    assert refusal(rig, name, computer="mine") == "bad_name"


def test_names_that_differ_only_in_case_or_form_are_one_name(rig):
    rig.join("Jörg")
    assert refusal(rig, "JO\u0308RG", computer="other") == "name_taken"


def test_another_version_is_explained(rig):
    hello = Hello(PROTOCOL + 1, "9.9", token_bytes(32))
    with pytest.raises(LinkError) as caught:
        rig.wait_for(lambda: Link(rig.invite, hello, shipped()))
    explanation = caught.value.explain(shipped())
    assert "another version" in explanation and RELEASE in explanation and "9.9" in explanation


def test_a_client_plays_on_the_content_of_a_modded_server(open_rig):
    rig = open_rig(content=load(overrides={"stats.player.health": 777}))
    ada = rig.join("Ada")
    assert ada.link.content.stats["player"].health == ada.view.me.max_health == 777


def test_content_that_the_client_has_is_not_sent_again(rig):
    link = rig.join("Ada").link
    assert link.content is shipped() and link.received < 10_000


def test_a_deleted_character_leaves_no_trace(rig):
    ada, bo = rig.join("Adalberta"), rig.join("Bo")
    ada.send(SetTie("Bo", "friend"))
    bo.send(SetTie("Adalberta", "friend"))
    rig.settle()
    assert bo.circle.friends
    ada.send(DeleteCharacter())
    rig.settle()
    assert (ada.ended, bo.circle.friends) == ("deleted", ())
    assert b"dalberta" not in (rig.folder / "server/server.sqlite").read_bytes()


def test_deleted_names_leave_the_leaderboard_down_to_the_last(rig):
    leaders, onlooker = [rig.join(name) for name in ("Ada", "Bo", "Cy")], rig.join("Di")
    for guest in leaders:
        character = rig.server.roster.named(guest.name).character
        rig.server.scribe.do(partial(ledgers.add, character=character, event=Scored(0, 0, 0, points=3)))
    for leaving, left in ((leaders[:2], (("Cy", 3),)), (leaders[2:], ())):
        for guest in leaving:
            guest.send(DeleteCharacter())
        rig.settle()
        rig.settle()
        assert find(onlooker.view.boards, Leaderboard).rows == left


def test_whoever_was_deleted_while_away_is_told_so_before_a_new_character_is_made(rig):
    rig.join("Ada").leave()
    rig.operator("delete Ada")
    with pytest.raises(LinkError) as caught:
        rig.join("", computer="Ada")
    assert "no longer has Ada" in caught.value.explain(shipped()) and rig.operator("who") == "Nobody is here."
    assert rig.join("Bo", computer="Ada").name == "Bo"


def test_the_operator_can_kick_ban_and_delete(rig):
    ada = rig.join("Ada")
    assert (rig.operator("kick ada"), ada.ended) == ("Kicked Ada.", "kicked")
    ada = rig.join("Ada")
    assert (rig.operator("ban ADA"), ada.ended, rig.operator("bans")) == ("Banned Ada.", "banned", "Ada")
    assert refusal(rig, "Ada") == "banned"
    rig.operator("unban Ada")
    ada = rig.join("Ada")
    assert rig.operator("status").startswith("status: players 1, zones 1, world copies 1, tick ")
    rig.operator("delete Ada")
    assert ada.ended == "deleted"
    assert rig.join("Ada", computer="new").name == "Ada"


def test_the_operator_sees_who_has_dropped_and_may_put_a_name_in_quotes(rig):
    rig.join("Ada")
    rig.join("Old Bo").drop()
    rig.until(lambda: len(rig.server.roster.by_peer) == 1)
    assert rig.operator("who") == "Ada, Old Bo (dropped)"
    assert rig.operator('kick "old bo"') == "Kicked Old Bo."


def test_a_certificate_with_the_key_of_another_is_explained(open_rig, tmp_path):
    certificate, key = own_certificate(tmp_path / "one"), own_certificate(tmp_path / "other")
    with pytest.raises(OpeningError, match="its own private key"):
        open_rig(premises=Premises(tmp_path / "server", 0, certificate=certificate, key=key))


def test_two_servers_cannot_share_a_folder_or_a_port(rig, open_rig, tmp_path):
    with pytest.raises(OpeningError, match="Another server"):
        open_rig()
    with pytest.raises(OpeningError, match="--port"):
        open_rig(premises=Premises(tmp_path / "other", rig.invite.port))


def test_a_database_of_a_later_release_is_left_alone(open_rig, tmp_path):
    open_rig().close()
    with sqlite3.connect(tmp_path / "server/server.sqlite") as database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(OpeningError, match="later release"):
        open_rig()


@pytest.mark.parametrize(
    ("public", "interface"), [("", "127.0.0.1"), ("localhost", "127.0.0.1"), ("game.example", "")]
)
def test_only_a_public_host_opens_the_server_to_other_computers(tmp_path, public, interface):
    assert Premises(tmp_path, public=public).interface == interface


def test_a_database_of_version_1_opens_whole(open_rig, tmp_path):
    (tmp_path / "server").mkdir()
    with closing(sqlite3.connect(tmp_path / "server/server.sqlite")) as database:
        database.executescript(Path(__file__).with_name("server_v1.sql").read_text())
    ada = open_rig().join("", computer="new", recovery_code="BBBBB-CCCCC-DDDDD-FFFFF")
    assert (ada.name, ada.view.me.role, ada.view.progress.clears) == ("Ada", "tank", 1)
    assert ada.circle.friends == ada.circle.companions == (Person("Bo", False),)
    assert (tmp_path / "server/server-v1-backup-1.sqlite").exists()


def test_a_character_that_its_player_has_deleted_is_no_longer_offered(rig):
    connection = rig.connect("Ada")
    connection.send(DeleteCharacter())
    rig.until(lambda: (connection.tick(), connection.ended)[1])
    assert connection.ended.reason == "deleted" and not Keyring(rig.folder / "Ada").characters()
