import json
from functools import partial
from pathlib import Path

import pytest
from msgspec.structs import replace

from mmo.replay import Playback, read_replay, write_replay
from tests.staging import run_mmo

VERSION_1 = Path(__file__).with_name("version_1.replay")


@pytest.fixture
def mmo(tmp_path):
    return partial(run_mmo, MMO_HOME=str(tmp_path))


def test_a_replay_of_the_first_format_still_plays_to_its_end(content):
    """Other rules or another platform may send it another way, but every command must stay readable."""
    playback = Playback(replay := read_replay(VERSION_1), content)
    playback.seek(replay.ticks)
    assert playback.tick == replay.ticks > 600
    assert playback.divergence is None or playback.divergence.cause == "state"
    assert "*" not in playback.replaced
    assert {player.live.role for player in playback.host.realm.players.values()} >= {"tank", "healer"}


def test_the_check_names_the_last_good_second_and_fails(mmo, run, tmp_path):
    write_replay(replace(run[0], digests=run[0].digests | {600: "other"}), path := tmp_path / "run.replay")
    result = mmo("replay", path, "--json")
    assert (result.returncode, json.loads(result.stdout)["reproduces_until"]) == (1, 19)


def test_a_file_that_is_no_replay_gets_one_line(mmo):
    result = mmo("replay", __file__)
    assert (result.returncode, result.stderr) == (1, f"{__file__} is not a Hearthgate replay\n")


def test_what_the_window_records_reproduces_and_can_be_watched(mmo, display, tmp_path):
    path, picture = tmp_path / "new" / "run.replay", tmp_path / "frame.png"
    assert mmo("play", "--autoplay", "--seconds", 0.5, "--quality", "low", "--record", path).returncode == 0
    assert "It reproduces to the end." in mmo("replay", path, "--check").stdout
    assert mmo("replay", path, "--seconds", 0, "--quality", "low", "--screenshot", picture).returncode == 0
    assert picture.exists()
