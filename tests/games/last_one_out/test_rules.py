"""One test or more for each rule in docs/last-one-out.md."""

import re
from pathlib import Path
from textwrap import indent

import pytest

from mmo import ContentError, Game
from mmo.content import Recipe, load
from mmo.content.folders import SHIPPED
from mmo.content.recipe import from_json
from mmo.games.last_one_out.messages import (
    Career,
    EndTraining,
    GiveUp,
    Leaderboard,
    PickAtRandom,
    PickChallenge,
    StartChallenge,
)
from mmo.host.host import Host
from mmo.protocol.boards import find
from mmo.protocol.commands import Join, StartMatch
from mmo.protocol.rooms import JoinRoom, LeaveRoom
from tests.games.last_one_out.stand_ins import LOGIC
from tests.staging import TICK, write_files

FOLDER = "scenes/challenges/30 - Mine/"
WHOLE = {"challenge.yaml": "description: Mine\nround_time: 5\n", "map.yaml": "{}", "logic.py": LOGIC}


def career(player):
    return find(player.view.progress.records, Career) or Career()


def leaderboard(t):
    return (t.game.join("Visitor").board(Leaderboard) or Leaderboard()).rows


def fail():
    raise RuntimeError("on purpose")


def test_each_documented_rule_has_a_test():
    rules = re.findall(r"^(\d+)\. ", (SHIPPED / "docs/last-one-out.md").read_text("utf-8"), re.MULTILINE)
    tests = "".join(file.read_text("utf-8") for file in Path(__file__).parent.glob("*.py"))
    assert set(rules) == set(re.findall(r"def test_rule_(\d+)_", tests)) == set(map(str, range(1, 19)))


@pytest.mark.parametrize(
    ("names", "settings", "mode"),
    [
        ("A", {}, "training"),
        ("AB", {}, "multiplayer"),
        ("A", {"bots": 1}, "multiplayer"),
        ("AB", {"mode": "training"}, "training"),
    ],
)
def test_rule_1_one_player_trains_and_more_play_a_match(table, names, settings, mode):
    assert table(names, **settings).context.mode == mode


def test_rule_1_late_arrivals_watch_and_the_mode_stays(table):
    t = table("A")
    late = t.game.join("Late")
    late.send(JoinRoom(t.match.code))
    late.send(StartChallenge())
    t.game.advance(1)
    assert (t.match.phase, t.board(late).mode) == ("choosing", "training")
    assert list(t.open()) == ["A"]


def test_rule_2_the_door_holds_until_the_countdown_ends(table):
    t = table(overrides={"last_one_out.countdown": 2}, test_challenge=1)
    runner = t.players[0]
    runner.move((0, 1), sprint=True)
    for _ in range(19):
        runner.jump()
        t.game.advance(0.1)
    assert (t.board().phase, t.board().challenge, t.calls) == ("countdown", 1, ["init"])
    assert runner.position[1] < 0
    t.game.advance(1.2)
    assert t.calls == ["init", "start"]
    assert runner.position[1] > 2


def test_rule_2_a_challenge_start_takes_the_players_there_side_by_side(table):
    t = table(test_challenge=2)
    assert [player.z for player in t.open().values()] == [30, 30, 30]
    assert len({player.position for player in t.players}) == 3


def test_rule_3_after_three_draws_or_void_rounds_decisive_challenges_are_preferred(table):
    t = table()
    for out in ("", "ABC", "", "", "", "", "C", "", ""):
        t.play(out=out)
    played = [event.challenge for event in t.game.events("RoundEnded")]
    assert t.outcomes()[:3] == ["draw", "void", "draw"]
    assert len(set(played[:3])) == 3
    assert played[3:7] == [3, 3, 3, 3]
    assert 3 not in played[7:]


def test_rule_4_a_round_that_eliminates_everyone_is_void_and_its_starters_play_again(table):
    t = table("ABCD")
    t.play(out="D")
    t.play(out="ABC")
    assert t.match.result is None
    assert list(t.open()) == ["A", "B", "C"]
    t.play(out="AC")
    assert t.winners() == ["B"]


def test_rule_4_the_last_contender_wins_at_once(table):
    t = table("AB", test_challenge=1)
    t.context.eliminate(t.open()["A"], "")
    t.game.advance(TICK)
    assert (t.winners(), t.calls[-1]) == (["B"], "stop decided")
    t.players[1].leave()
    t.wait_for("celebration")
    t.wait_for("lobby")
    assert (t.points(), leaderboard(t)) == ({"A": 0, "B": 1}, (("B", 1),))


def test_rule_4_a_match_that_all_have_left_is_dropped(table):
    t = table()
    t.open()
    for player in t.players:
        player.leave()
    t.game.advance(1)
    assert (t.match.phase, t.winners(), t.calls[-1]) == ("dropped", [], "stop dropped")


def test_rule_5_safe_players_are_numbered_in_signal_order_and_cannot_be_eliminated(table):
    t = table("ABCD")
    t.play(safe="CAC", out="CB")
    assert [(it.target, it.index) for it in t.game.events("BecameSafe")] == [
        (t.players[2].id, 1),
        (t.players[0].id, 2),
    ]
    assert t.states() == {"A": "safe", "B": "out", "C": "safe", "D": "playing"}
    assert not any(player.safe for player in t.open().values())


def test_rule_5_a_race_signals_in_the_order_of_crossing_not_of_joining():
    game = Game(scene="field", overrides={"last_one_out.countdown": 0})
    players = [game.join(name) for name in "ABCD"]
    game.start_match("last_one_out", players, test_challenge=1)
    game.advance(0.2)
    for player, z in zip(players, (94.0, 94.02, 94.04, 93.0), strict=True):
        body = game._host.find(player.id).actor
        body.x, body.z = 0.0, z
        player.move((0, 1))
    game.advance(1)
    first, second = game.events("BecameSafe")
    assert first.time == second.time
    assert (first.target, second.target) == (players[2].id, players[1].id)


def test_rule_6_the_round_winner_is_marked_until_there_is_another(table):
    t = table()
    marks = []
    for safe in ("BA", "", "C"):
        t.play(safe=safe)
        t.wait_for("countdown")
        marks.append(t.board().marked)
    assert marks == [t.players[1].id, t.players[1].id, t.players[2].id]


def test_rule_7_the_eliminated_watch_from_outside_and_may_leave_with_their_points(table):
    t = table("ABCD")
    t.play()
    t.play(out="CD")
    _, _, watcher, leaver = t.players
    leaver.send(LeaveRoom())
    assert list(t.open()) == ["A", "B"]
    watcher.move((1, 1), sprint=True)
    for _ in range(20):
        watcher.jump()
        t.game.advance(0.2)
    assert watcher.position[0] < -9
    assert set(t.players[:2]) <= set(watcher.sees)
    t.play(out="B")
    assert (leaver.zone, career(leaver).points, t.points()["D"]) == ("world", 1, 1)


@pytest.mark.parametrize("way", ["leave", "disconnect", "back to the tavern"])
def test_rule_8_an_active_player_who_leaves_gets_nothing_and_is_out_at_once(table, way):
    t = table(test_challenge=1)
    t.play()
    quitter = t.players[2]
    t.context.player_safe(t.open()["C"])
    getattr(quitter, way, lambda: quitter.send(LeaveRoom()))()
    assert [player.name for player in t.context.players] == ["A", "B"]
    quitter.reconnect()
    t.play(out="B")
    assert t.points() == {"A": 2, "B": 1, "C": 0}
    assert "C" not in dict(leaderboard(t))


def test_rule_9_points_double_with_each_round_survived_and_add_up_on_the_leaderboard(table):
    t = table("ABCD")
    for out in ("D", "", "ABC", "C", "B"):
        t.play(out=out)
    assert t.points() == {"A": 8, "B": 4, "C": 2, "D": 0}
    t.rematch(t.players[1:3])
    t.play()
    t.play()
    t.play()
    t.play(out="B")
    assert leaderboard(t) == (("C", 10), ("A", 8), ("B", 8))


def test_rule_9_matches_with_bots_do_not_reach_the_leaderboard(table):
    t = table("AB", bots=1)
    t.play(out=[name for name in t.open() if name != "A"])
    assert t.points()["A"] == 1
    assert (leaderboard(t), t.game.events("Scored")) == ((), [])


@pytest.mark.parametrize("random", [False, True])
def test_rule_10_training_waits_for_start_and_has_neither_points_nor_an_end(table, random):
    t = table("A")
    [player] = t.players
    player.send(PickAtRandom(random))
    for reason in ("win", "lose", "win"):
        player.move((0, 1))
        t.game.advance(3)
        assert (t.match.phase, player.position[1] < 0) == ("choosing", True)
        t.play(reason=reason)
    assert (t.match.result, career(player).points) == (None, 0)
    player.send(EndTraining())
    assert t.match.phase == "lobby"


def test_rule_11_wins_losses_and_the_best_time_from_start_are_kept(table):
    t = table("A", unlock_all=True)
    [player] = t.players
    player.send(PickChallenge(2))
    for seconds, end in ((0.5, "win"), (0.1, "lose"), (0.2, "win"), (0.8, "win"), (1, ""), (0, "give up")):
        t.game.advance(1)
        assert player.position[1] < 0
        t.open()
        t.game.advance(seconds)
        player.send(GiveUp()) if end == "give up" else t.context.ended(end)
        t.game.advance(TICK)
    record = career(player).challenges[2]
    assert t.outcomes() == ["win", "lose", "win", "win", "timeout", "lose"]
    assert (record.wins, record.losses, record.best) == (3, 3, pytest.approx(0.2 + TICK))
    assert [it.record for it in t.game.events("Trained")] == [True, False, True, False, False, False]


def test_rule_12_the_picker_keeps_its_choice_and_random_mode_draws_among_the_unlocked(table):
    t = table("AB", test_challenge=3)
    t.play(out="B")
    t.rematch(t.players[:1])
    t.players[0].send(PickChallenge(3))
    t.play()
    t.play()
    t.players[0].send(PickAtRandom(True))
    for _ in range(4):
        t.wait_for("choosing")
        t.players[0].send(PickChallenge(3))
        t.play()
    assert [it.challenge for it in t.game.events("Trained")] == [3, 3, 0, 3, 0, 3]


def test_rule_13_a_challenge_is_unlocked_when_its_door_opens_in_a_match(table):
    t = table("A", bots=1, test_challenge=1)
    t.rematch(t.players, bots=1, test_challenge=2)  # the first door never opened
    t.open()
    t.rematch(t.players)
    t.players[0].send(PickChallenge(1))
    t.game.advance(0.5)
    assert (t.board().unlocked, t.board().challenge) == ((0, 2), 0)
    assert table("A", overrides={"last_one_out.unlock_all": True}).board().unlocked == (0, 1, 2, 3, 4)


def test_rule_14_at_the_time_limit_stop_may_still_eliminate(table):
    t = table(test_challenge=2)
    t.on["stop timeout"] = lambda: t.context.eliminate(t.context.players[0], "slow")
    t.open()
    t.game.advance(1)
    assert (t.calls, t.outcomes()) == (["init", "start", "stop timeout"], ["decided"])
    assert t.states()["A"] == "out"


def test_rule_14_matches_with_bots_skip_a_challenge_without_one(table, caplog):
    t = table("A", bots=2, test_challenge=4, overrides={"last_one_out.stalemate": 99})
    for _ in range(6):
        t.play()
    assert {event.challenge for event in t.game.events("RoundEnded")} == {1, 2, 3}
    assert "no bot.py" in caplog.text


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"logic.py": None}, "logic.py:1: is not there"),
        ({"map.yaml": None}, "map.yaml:1: is not there"),
        ({"challenge.yaml": None}, "challenge.yaml:1: is not there"),
        ({"challenge.yaml": "description: x\nround_time: -1"}, "challenge.yaml:2: "),
        (
            {"challenge.yaml": "description: x\nround_time: 1\ndecisve: true"},
            "challenge.yaml:3: .*`decisive`",
        ),
        ({"challenge.yaml": "round_time: 1"}, "challenge.yaml:1: .*description"),
        ({"challenge.yaml": "[1, 2]"}, "challenge.yaml:1: "),
        ({"map.yaml": "children:\n  a: {solid: {size: 0}}"}, "map.yaml:2: "),
        ({"logic.py": "\ndef ("}, "logic.py:2: is not valid Python"),
        ({"logic.py": "class Logik: pass"}, "logic.py:1: needs a `class Logic`"),
        ({"logic.py": LOGIC.replace("def stop", "def halt")}, r"logic.py:4: .*`stop\(self, reason\)`"),
        ({"logic.py": LOGIC.replace("stop(self, reason)", "stop(self)")}, r"logic.py:15: .*self, reason"),
        ({"logic.py": LOGIC.replace("tick(self)", "tick(self, dt)")}, r"logic.py:12: .*`tick\(self\)`"),
        ({"map.yaml": "children:\n  challenge_start: {}"}, "map.yaml:2: .*`Challenge Start`"),
        ({"challenge.yaml": "description: x"}, "challenge.yaml:1: `round_time` is missing from `30`$"),
        ({"bots.py": ""}, "bots.py:1: .*`bot.py`"),
    ],
)
def test_rule_14_a_faulty_folder_gets_a_message_that_names_the_file(tmp_path, changes, fault):
    write_files(
        tmp_path, {FOLDER + name: text for name, text in (WHOLE | changes).items() if text is not None}
    )
    with pytest.raises(ContentError, match=f"30 - Mine.{fault}"):
        Recipe.of([tmp_path], allow_code=True).load()


def test_rule_15_a_forced_challenge_is_played_in_matches_only_and_the_tutorial_never(table):
    t = table(overrides={"last_one_out.test_challenge": 2})
    for _ in range(5):
        t.play()
    assert {event.challenge for event in t.game.events("RoundEnded")} == {2}
    t.rematch(t.players[:1])
    assert t.board().challenge == 0
    t = table(overrides={"last_one_out.stalemate": 99})
    for _ in range(8):
        t.play()
    assert {event.challenge for event in t.game.events("RoundEnded")} == {1, 2, 3, 4}


@pytest.mark.parametrize(("folder", "fault"), [("01 - Twin", "the ID 1 is taken"), ("Twin", "is named like")])
def test_rule_15_duplicate_and_missing_ids_are_content_faults(tmp_path, folder, fault):
    write_files(tmp_path, {f"scenes/challenges/{folder}/{name}": text for name, text in WHOLE.items()})
    with pytest.raises(ContentError, match=f"Twin.challenge.yaml:1: .*{fault}"):
        Recipe.of([tmp_path], allow_code=True).load()


def test_rule_15_an_unknown_id_is_a_content_fault():
    with pytest.raises(ContentError, match="no challenge has the ID 77"):
        load(overrides={"last_one_out.test_challenge": 77})
    game = Game()
    players = [game.join("A"), game.join("B")]
    with pytest.raises(ContentError, match="no challenge has the ID 77"):
        game.start_match("last_one_out", players, test_challenge=77)
    assert players[0].zone == "world"


def test_rule_16_repeated_and_late_signals_are_ignored(table):
    t = table("ABCD", test_challenge=1)
    active, old = t.open(), t.context
    t.on["stop done"] = lambda: old.eliminate(active["A"], "in stop")
    t.play(out="DD")
    t.open()
    old.eliminate(active["B"], "late")
    old.player_safe(active["C"])
    old.place(active["A"], 0, 0, 30)
    old.ended("again")
    t.game.advance(1)
    assert (len(t.game.events("Eliminated")), t.game.events("BecameSafe"), t.outcomes()) == (
        1,
        [],
        ["decided"],
    )
    assert t.players[0].position[1] < 0


@pytest.mark.parametrize("call", ["start", "tick", "stop done"])
def test_rule_16_an_exception_voids_the_round_and_bans_even_a_forced_challenge(table, caplog, call):
    t = table(test_challenge=1)

    def misbehave():
        t.on.clear()
        t.context.eliminate(t.context.players[0], "")
        fail()

    t.on = {"tick": lambda: t.context.ended("done"), call: misbehave}
    t.wait_for("pause")
    for _ in range(4):
        t.play()
    assert t.outcomes() == ["void", *["draw"] * 4]
    assert [event.challenge for event in t.game.events("RoundEnded")].count(1) == 1
    assert list(t.open()) == ["A", "B", "C"]
    assert "1 - Open" in caplog.text and "on purpose" in caplog.text


@pytest.mark.parametrize(
    "loop",
    [
        "while True: pass",
        "for _ in count(): pass",
        "any(False for _ in count() if False)",
        "while True:\n    try:\n        while True: pass\n    except Exception: pass",
    ],
)
def test_rule_16_an_endless_loop_voids_the_round_and_the_log_names_its_line(tmp_path, caplog, loop):
    logic = "from itertools import count\nfrom mmo.games.last_one_out.kinds import Survival\n"
    logic += "class Logic(Survival):\n  def tick(self):\n" + indent(loop, "    ")
    files = {FOLDER + name: text for name, text in (WHOLE | {"logic.py": logic}).items()}
    game = Game(mods=[write_files(tmp_path, files)], allow_code=True, overrides={"last_one_out.countdown": 0})
    game.start_match("last_one_out", [game.join("A"), game.join("B")], test_challenge=30)
    game.advance(0.2)
    assert [event.outcome for event in game.events("RoundEnded")] == ["void"]
    assert "seems endless" in caplog.text and 'logic.py", line 5' in caplog.text


def test_rule_16_a_match_with_no_working_challenge_is_dropped_and_training_carries_on(table):
    t = table()
    t.on["init"] = fail
    t.rematch(t.players)
    assert (t.match.phase, t.winners()) == ("dropped", [])
    t.rematch(t.players[:1])
    t.players[0].send(StartChallenge())
    t.on.clear()
    t.play(reason="win")
    assert [(it.won) for it in t.game.events("Trained")] == [True]


def test_rule_17_a_mods_code_needs_allow_code_and_checking_runs_none(tmp_path):
    trace = tmp_path / "ran"
    files = WHOLE | {"logic.py": f"open({str(trace)!r}, 'w').close()\n{LOGIC}"}
    mod = write_files(tmp_path / "mod", {FOLDER + name: text for name, text in files.items()})
    with pytest.raises(ContentError, match=r"logic\.py:1: .*--allow-code"):
        Game(mods=[mod])
    source = Recipe.of([mod], allow_code=True).load().content.to_json()
    assert b"class Logic" not in source and tmp_path.name.encode() not in source

    host = Host(from_json(source, "a server"))  # as a client or a replay has it
    players = tuple(host.submit(Join(name, "tank")) for name in "AB")
    host.submit(StartMatch("last_one_out", players, {"test_challenge": 30}))
    assert host.view(players[0]).scene.startswith("challenges/")
    assert not trace.exists()
