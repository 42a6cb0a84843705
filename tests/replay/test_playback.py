import json

import msgspec
import pytest
from msgspec.structs import replace

from mmo.content import load
from mmo.host.host import Host
from mmo.protocol.commands import Hurt, Intend, Join, Place, Reload, Spawn
from mmo.protocol.events import Damaged
from mmo.protocol.intentions import Move
from mmo.replay import Playback, Recorder, ReplayError, read_replay, recorder, write_replay


def played(replay, content):
    playback = Playback(replay, content)
    playback.seek(replay.ticks)
    return playback


def with_command(replay, tick, command):
    at = sum(stamp < tick for stamp in replay.stamps)
    stamps, commands = replay.stamps.copy(), replay.commands.copy()
    stamps.insert(at, tick)
    commands.insert(at, msgspec.Raw(msgspec.msgpack.encode(command)))
    return replace(replay, stamps=stamps, commands=commands)


def with_content(replay, change):
    data = json.loads(replay.content)
    change(data)
    return replace(replay, content=json.dumps(data).encode())


def test_a_saved_run_comes_out_the_same_without_its_bots(run, content, tmp_path):
    replay, digests = run
    write_replay(replay, tmp_path / "run.replay")
    playback = played(read_replay(tmp_path / "run.replay"), content)
    assert (playback.divergence, playback.replaced) == (None, [])
    assert playback.host.digest() == digests[replay.ticks]
    assert not playback.host.drivers


def test_seeking_back_and_forth_gives_the_state_of_that_tick(run, content):
    replay, digests = run
    playback = Playback(replay, content)
    for tick in (700, 13, 1100, 1099):
        playback.seek(tick)
        assert playback.host.digest() == digests[tick]


def test_a_replay_plays_by_its_own_rules_whatever_is_installed(run):
    assert played(run[0], load(overrides={"stats.player.speed": 1})).divergence is None


@pytest.mark.parametrize("as_command", [False, True])
def test_a_reload_is_part_of_the_run(content, as_command):
    host = Host(content, 1, "field")
    recording = Recorder(host, 1, "field")
    host.submit(Intend(host.submit(Join("Ada", "tank")), Move(1, 0)))
    for tick in range(90):
        if tick == 40 and as_command:
            host.submit(Reload(load(overrides={"stats.player.speed": 20}).to_json()))
        elif tick == 40:
            recording.note_reload(faster := load(overrides={"stats.player.speed": 20}))
            host.reload(faster)
        host.tick()
        recording.follow()
    playback = played(recording.replay(), content)
    assert playback.divergence is None
    assert playback.host.content.stats["player"].speed == 20


def test_a_run_that_goes_another_way_says_between_which_digests(run, content):
    hero = min(played(run[0], content).host.realm.players)
    playback = played(with_command(run[0], 320, Place(hero, (30, 30))), content)
    assert playback.divergence == (300, 330, "state", "")
    assert playback.over


@pytest.mark.parametrize(
    "command",
    [
        ["Teleport", 1, 2],
        Join("Eve", "bard"),
        Spawn("hud/hud", (0, 0)),
        Spawn("enemy/enemy", (float("nan"), 0)),
        Place(2, (0, float("inf"))),
        Hurt(2, -5),
        Reload(b"[[["),
    ],
    ids=repr,
)
def test_a_command_that_cannot_be_carried_out_is_named_and_left_out(run, content, command):
    replay, digests = run
    playback = played(with_command(replay, 100, command), content)
    assert playback.divergence[:3] == (90, 100, "command")
    assert playback.host.digest() == digests[replay.ticks]


def test_content_from_another_version_is_mended_value_by_value(run):
    def age(data):
        data["stats"]["enemy"]["mana"] = 3
        data["pets"] = {"cat": {}}
        del data["rules"]["combat"]["corpse"], data["scenes"]["hud/hud"]

    playback = played(with_content(run[0], age), load(overrides={"stats.enemy.health": 1}))
    assert sorted(playback.replaced) == ["pets", "rules.combat.corpse", "stats.enemy.mana"]
    assert playback.divergence is None
    assert "hud/hud" in playback.host.content.scenes


def test_content_that_is_no_json_is_refused(run, content):
    with pytest.raises(ReplayError, match="content cannot be read"):
        Playback(replace(run[0], content=b"\xff"), content)


def test_after_taking_over_the_companion_fights_on_and_the_player_is_left_alone(run, content):
    playback = Playback(run[0], content)
    while not any(isinstance(event, Damaged) for event in playback.host.events()):
        assert not playback.over
        playback.step()
    hero, tank = playback.host.realm.players
    host = playback.take_over(hero)
    steered = set()
    host.on_command = lambda tick, command: steered.add(command.player)
    for _ in range(300):
        host.tick()
    assert steered == {tank}


def test_a_full_recording_ends_there_and_still_reproduces(content, monkeypatch):
    monkeypatch.setattr(recorder, "MAX_COMMANDS", 50)
    host = Host(content, 1, "field")
    recording = Recorder(host, 1, "field")
    hero = host.submit(Join("Ada", "tank"))
    for frame in range(1, 100):
        host.submit(Intend(hero, Move(1, 0, frame=frame)))
        host.tick()
        recording.follow()
    assert recording.full
    assert recording.replay().ticks == 49
    assert played(recording.replay(), content).divergence is None
