"""The shipped challenges, played by their bots, and the guide's example."""

import re

import pytest

from mmo import Game
from mmo.content.folders import SHIPPED
from mmo.games.last_one_out.messages import PickChallenge, StartChallenge
from mmo.games.last_one_out.models import challenges_in
from tests.rig import shipped
from tests.staging import write_files

IDS = list(challenges_in(shipped()))
EXPERT = {"last_one_out.bot_skill": [1, 1]}


def one_round(challenge, people=1, overrides=None, seed=1, **settings):
    game = Game(seed=seed, scene="field", overrides={"last_one_out.countdown": 0} | (overrides or {}))
    players = [game.join(f"P{number}") for number in range(people)]
    game.start_match("last_one_out", players, test_challenge=challenge, unlock_all=True, **settings)
    players[0].send(PickChallenge(challenge))
    players[0].send(StartChallenge())
    while not game.events("RoundEnded"):
        assert game.time < 100
        game.advance(0.5)
    return game


@pytest.fixture(autouse=True)
def nothing_raises(caplog):
    yield
    assert not caplog.get_records("call")


def test_there_is_a_tutorial_and_six_challenges():
    assert IDS[:7] == list(range(7))


@pytest.mark.parametrize("challenge", IDS)
def test_a_skilled_bot_wins_the_training_within_three_attempts(challenge):
    games = (one_round(challenge, overrides=EXPERT, seed=seed, autopilot=True) for seed in range(3))
    assert any(attempt.won and attempt.seconds > 8 for game in games for attempt in game.events("Trained"))


@pytest.mark.parametrize("challenge", IDS[1:])
def test_standing_still_loses_the_training(challenge):
    assert not one_round(challenge).events("Trained")[0].won


@pytest.mark.parametrize("bots", [1, 15])
@pytest.mark.parametrize("challenge", IDS[1:])
def test_a_round_puts_some_out_and_bots_outlast_a_player_who_stands_still(challenge, bots):
    game = one_round(challenge, bots=bots, overrides=EXPERT if bots == 1 else None)
    out = [event.target for event in game.events("Eliminated")]
    assert game.events("RoundEnded")[0].outcome == "decided"
    assert game.group("player")[0].id in out
    assert bots == 1 or (len(out) >= 6 and len(game.events("BecameSafe")) == 16 - len(out))


@pytest.mark.parametrize("challenge", [2, 4, 5])
def test_even_skilled_bots_do_not_survive_until_the_time_limit(challenge):
    game = one_round(challenge, bots=2, overrides=EXPERT, autopilot=True)
    assert game.events("Eliminated")
    assert game.time < (challenges_in(game.content)[challenge].round_time or 60)


def test_the_same_seed_plays_the_same_round():
    first, second, other = (one_round(1, bots=3, seed=seed, autopilot=True).digest() for seed in (1, 1, 2))
    assert first == second != other


def test_the_guides_example_runs_in_both_modes(tmp_path, monkeypatch):
    blocks = re.findall(
        r"```(?:yaml|python)\n(.*?)```", (SHIPPED / "docs/challenges.md").read_text("utf-8"), re.S
    )
    *files, script = blocks
    write_files(tmp_path / "hill", {block[2:].partition("\n")[0]: block for block in files})
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(script, names)
    game, [ada, *_] = names["game"], names["match"].players
    assert [(it.challenge, it.outcome) for it in game.events("RoundEnded")] == [(20, "decided")] * 3

    game.start_match("last_one_out", [ada], autopilot=True)
    ada.send(PickChallenge(20))
    ada.send(StartChallenge())
    game.advance(10)
    assert [(it.challenge, it.won) for it in game.events("Trained")] == [(20, True)]


def test_a_race_needs_no_code_but_its_kind(tmp_path):
    files = {
        "challenge.yaml": "description: Run.\nround_time: 9",
        "map.yaml": "children: {road: {at: [0, -1, 9], solid: {size: [9, 1, 20]}}, finish: {at: [0, 0, 9]}}",
        "logic.py": "from mmo.games.last_one_out.kinds import Race\nclass Logic(Race): pass",
    }
    write_files(tmp_path / "scenes/challenges/30 - Dash", files)
    game = Game(scene="field", mods=[tmp_path], allow_code=True, overrides={"last_one_out.countdown": 0})
    idle, runner = game.join("Idle"), game.join("Runner")
    match = game.start_match("last_one_out", [idle, runner], test_challenge=30)
    runner.move((0, 1))
    game.advance(5)
    assert match.result.winners == [runner]
