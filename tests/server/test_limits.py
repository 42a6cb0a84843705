"""Whatever one client does, a bystander plays on."""

import logging
import socket
import ssl
import time
from contextlib import suppress
from datetime import timedelta
from math import hypot, inf, nan

import pytest
from msgspec.msgpack import encode

from mmo.net.link import LinkError
from mmo.net.messages import LONGEST_REQUEST, Said, Say, Told
from mmo.protocol.allowance import Rate
from mmo.protocol.clock import TICK
from mmo.protocol.commands import Hurt, Intend, Place
from mmo.protocol.events import Notice
from mmo.protocol.intentions import Hire, Move, Select, Use
from mmo.protocol.rooms import LeaveRoom, OpenRoom
from mmo.storage.server import bans
from tests.rig import shipped


@pytest.fixture
def bystander(rig):
    guest = rig.join("Bystander")
    yield guest
    tick = guest.view.tick
    rig.advance(0.2)
    assert not guest.ended and guest.view.tick > tick and not guest.heard(Notice)


def framed(message):
    return len(message).to_bytes(4) + message


def knock(rig):
    """A connection that says nothing."""
    plain = rig.enter_context(socket.create_connection(("127.0.0.1", rig.invite.port)))
    plain.setblocking(False)
    rig.step()
    return plain


def is_closed(plain):
    try:
        while plain.recv(4096):
            pass
    except BlockingIOError:
        return False
    except ConnectionError:
        pass
    return True


@pytest.mark.parametrize(
    "data",
    [
        framed(b"\xc1 no MessagePack"),
        framed(encode([["NoSuchThing"]])),
        framed(b"\x91\x93\xa4Jump" + b"\x91" * 10_000 + b"\xc0\xc0"),
        framed(encode([["Jump", "a field too many"]])),
        framed(encode([Hurt(1, 1e6)])),
        framed(encode([Intend(1, Move(1, 0))])),
        framed(encode([Say("say", "x" * 241)])),
        *(framed(encode([Move(*numbers)])) for numbers in ((nan, 0), (0, inf), (0, 0, -inf), (1e308, 1e308))),
        framed(encode([Select(2**63)])),
        (LONGEST_REQUEST + 1).to_bytes(4),
        b"\xff\xff\xff\xff",
    ],
    ids=lambda data: data[:24].hex(),
)
def test_a_malformed_message_drops_its_sender_and_does_nothing(rig, bystander, data):
    mallory = rig.join("Mallory")
    before = [(it.x, it.z, it.health) for it in map(rig.host.find, (bystander.id, mallory.id))]
    mallory.link._line.socket.sendall(data)
    rig.advance(0.2)
    assert mallory.ended == "malformed"
    assert [(it.x, it.z, it.health) for it in map(rig.host.find, (bystander.id, mallory.id))] == before


@pytest.mark.parametrize(
    ("batch", "count"),
    [([], 700), ([Select(0)] * 500, 3), ([Use("x" * 15_000)], 30)],
    ids=["messages", "intentions", "bytes"],
)
def test_a_flood_drops_its_sender(rig, bystander, batch, count):
    mallory = rig.join("Mallory")
    mallory.link._line.unsent += framed(encode(batch)) * count
    rig.advance(0.5)
    assert mallory.ended in ("flooding", "lost")  # the farewell can go under with all that was still unread


def test_what_an_honest_client_piles_up_in_a_long_stall_is_no_flood(rig, bystander):
    ada = rig.join("Ada")
    for frame in range(1, 14 * 30, 2):
        ada.send(Move(0, 0, frame=frame), Move(0, 0, frame=frame + 1))
    rig.advance(2)
    assert not ada.ended


def test_a_silent_client_is_dropped(rig, bystander):
    mute = rig.join("Mute")
    rig.parts.remove(mute)
    rig.advance(14)
    assert len(rig.server.roster.by_peer) == 2
    rig.advance(3)
    mute.step(1)
    assert mute.ended == "silent"


def test_a_connection_that_never_logs_in_or_speaks_no_tls_is_closed(rig, bystander):
    idler, browser = knock(rig), knock(rig)
    browser.send(b"GET / HTTP/1.1\r\n\r\n")
    rig.advance(0.2)
    assert is_closed(browser) and not is_closed(idler)
    rig.advance(17)
    assert is_closed(idler)


def test_a_client_that_does_not_read_is_dropped(open_rig, caplog):
    caplog.set_level(logging.INFO)
    rig = open_rig(silence=2)
    bystander, deaf = rig.join("Bystander"), rig.join("Deaf")
    rig.parts.remove(deaf)
    while len(rig.server.roster.by_peer) == 2 and rig.ticks < 3000:
        deaf.send()
        rig.host.notify(deaf.id, "misfit", "x" * 5000)
        rig.step()
    rig.step()
    assert "Deaf dropped (slow)." in caplog.messages and not bystander.ended


def test_a_client_that_is_busy_opening_its_window_is_not_silent(rig):
    ada = rig.join("Ada")
    rig.parts.remove(ada)
    [peer] = rig.server.roster.by_peer
    rig.advance(10)
    heard = peer.heard

    def until_heard():
        while peer.heard == heard:
            time.sleep(0.01)

    with ada.link.kept_alive():
        rig.wait_for(until_heard)
    rig.advance(10)
    assert peer in rig.server.roster.by_peer


def test_idle_strangers_cannot_keep_a_player_out(open_rig):
    rig = open_rig(strangers=3)
    idlers = [knock(rig) for _ in range(5)]
    assert rig.join("Ada").view and is_closed(idlers[0])


@pytest.mark.parametrize(
    ("limit", "reason"),
    [({"players": 2}, "full"), ({"per_address": 2}, "unreachable"), ({"newcomers": Rate(0, 2)}, "too_many")],
)
def test_one_too_many_is_turned_away_while_the_others_can_come_back(open_rig, limit, reason):
    rig = open_rig(spare_loopback=False, **limit)
    ada, _ = rig.join("Ada"), rig.join("Bo")
    with pytest.raises(LinkError) as caught:
        rig.join("Cy")
    assert caught.value.reason == reason
    ada.drop()
    rig.advance(0.1)
    assert rig.join("Ada").id == ada.id


def test_a_banned_player_cannot_make_a_new_character_even_after_hanging_up_and_a_restart(open_rig):
    with open_rig(spare_loopback=False) as rig:
        rig.join("Bystander")
        rig.join("Mallory").drop()
        rig.advance(0.1)
        rig.operator("ban Mallory")
    rig = open_rig(spare_loopback=False)
    with pytest.raises(LinkError, match="address_banned"):
        rig.join("Mallory Two")
    assert rig.join("Bystander").view
    rig.operator("unban Mallory")
    assert b"127.0.0.1" not in (rig.folder / "server/server.sqlite").read_bytes()
    assert rig.join("Mallory Two").view


def test_the_ban_of_an_address_ends_by_itself(open_rig, monkeypatch):
    monkeypatch.setattr(bans, "ADDRESS_BAN", timedelta(0))
    rig = open_rig(spare_loopback=False)
    rig.join("Mallory")
    rig.operator("ban Mallory")
    assert rig.join("Next Tenant").view and rig.operator("bans") == "Mallory"


def test_sending_more_frames_or_longer_directions_makes_nobody_faster(rig, bystander):
    mallory = rig.join("Mallory")
    rig.host.submit(Place(mallory.id, (0, -3)))
    for tick in range(60):
        mallory.send(*(Move(0, 1000, frame=1 + 4 * tick + it) for it in range(4)))
        rig.step()
    live = rig.host.find(mallory.id)
    assert 5 < hypot(live.x, live.z + 3) <= shipped().stats["player"].speed * 60 * TICK


def test_too_much_chat_is_refused_but_the_speaker_stays(rig, bystander):
    ada = rig.join("Ada")
    ada.send(*(Say("say", f"line {number}") for number in range(50)), Move(0, 0, frame=1))
    rig.advance(0.2)
    assert len(bystander.heard(Said)) == 10 and ada.heard(Told) == [Told("too_fast")] and not ada.ended


def fail_next_tick(rig, guest):
    zone = rig.host.realm.players[guest.id].venue.zone
    zone.at(zone.tick + 1, lambda: 1 / 0)
    rig.advance(0.3)


def test_a_failing_dungeon_sends_its_players_to_the_tavern_and_the_world_runs_on(rig, bystander, caplog):
    ada = rig.join("Ada")
    ada.send(Hire("tank"))
    rig.advance(0.1)
    rig.enter_dungeon(ada)
    world = bystander.view.zone
    fail_next_tick(rig, ada)
    assert ada.view.zone == bystander.view.zone == world and ada.view.sheltered and len(ada.view.party) == 1
    assert ada.heard(Notice)[0].key == "zone_failed" and "ZeroDivisionError" in caplog.text
    assert not any(it.kind == "gate" for it in ada.view.actors.values())


def test_a_failing_world_is_replaced_and_its_dungeons_run_on(rig):
    ada, bo = rig.join("Ada"), rig.join("Bo")
    rig.enter_dungeon(ada)
    dungeon, world = ada.view.zone, bo.view.zone
    fail_next_tick(rig, bo)
    assert bo.view.zone != world and bo.view.sheltered and ada.view.zone == dungeon
    rig.clear_dungeon(ada)
    rig.until(lambda: ada.view.zone == bo.view.zone)
    assert rig.join("Cy").view.zone == bo.view.zone


def test_a_client_with_an_old_tls_version_is_refused(rig, bystander):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    context.maximum_version = ssl.TLSVersion.TLSv1_2

    def shake_hands():
        with suppress(OSError), socket.create_connection(("127.0.0.1", rig.invite.port), 30) as plain:
            return context.wrap_socket(plain).version()

    assert rig.wait_for(shake_hands) is None


def test_one_address_cannot_connect_over_and_over(open_rig):
    rig = open_rig(spare_loopback=False, arrivals=Rate(1, 2))
    rig.join("Ada"), rig.join("Ada")
    with pytest.raises(LinkError, match="unreachable"):
        rig.join("Ada")
    rig.advance(1.1)
    assert rig.join("Ada").view


def test_rooms_cannot_be_opened_faster_than_the_server_can_afford(rig, bystander):
    mallory, opened = rig.join("Mallory"), set()
    rig.host.on_command = lambda tick, command: opened.update(rig.host.hall.rooms)
    mallory.send(*[OpenRoom("chameleon"), LeaveRoom()] * 200)
    rig.advance(0.2)
    assert len(opened) == 10
