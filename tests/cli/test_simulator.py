import os
import signal
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path
from shutil import copytree

import pytest

from mmo.content import load
from mmo.content.folders import SHIPPED
from mmo.replay import Playback, read_replay
from tests.staging import eventually, run_mmo, write_files

QUICK = "--set stats.boss.health=1000"


def test_sim_reports_metrics_with_percentiles_and_intervals_and_a_breakdown_that_adds_up(mmo):
    result = mmo("sim party --runs 3 --json").json
    duration = result["metrics"]["duration"]
    assert result["runs"] == 3 and result["metrics"]["cleared"]["mean"] == 1
    assert duration["p5"] <= duration["p50"] <= duration["p95"]
    assert duration["interval"][0] < duration["mean"] < duration["interval"][1]
    assert 0.5 < result["metrics"]["tank_aggro"]["mean"] < 1
    for measure in ("damage", "healing", "threat"):
        total = sum(ability[measure]["mean"] for ability in result["abilities"].values())
        assert total == pytest.approx(result["metrics"][measure]["mean"])


def test_a_run_that_meets_the_time_limit_is_not_cleared(mmo):
    metrics = mmo("sim boss --runs 1 --json --set scenarios.boss.time_limit=5").json["metrics"]
    assert (metrics["cleared"]["mean"], metrics["duration"]["mean"]) == (0, 5)


def test_a_scenarios_tier_reaches_the_enemies_that_it_spawns(mmo):
    metrics = mmo("compare boss --runs 2 --set scenarios.boss.tier=mythic --json").json["metrics"]
    assert metrics["lowest_health"]["difference"] < 0


def test_a_goal_that_cannot_be_reached_is_pointed_out(mmo):
    line = "sim boss --runs 1 --set scenarios.boss.time_limit=1"
    assert "goal: kill" in mmo(f"{line} --set scenarios.boss.goal=dungeon").out
    assert "goal: kill" not in mmo(line).out


def test_compare_shows_which_abilities_a_change_moves(mmo):
    lines = mmo("compare boss --runs 1 --set bots.damage.priorities.fireball=null").out.splitlines()
    assert any(line.startswith("damage_single") and "-> 0" in line for line in lines)


def test_balance_writes_large_figures_out(mmo):
    bound = "--set 'scenarios.boss.expect.pace={metric: damage, at_least: 20000, at_most: 30000}'"
    assert "at least 20,000 and at most 30,000" in mmo(f"balance boss --runs 1 {bound}").out


def test_a_clumsier_bot_takes_more_damage(mmo):
    clumsy = "--set 'scenarios.boss.skill={missed_dodges: 100, reaction: 0.6}'"
    taken = mmo(f"compare boss --runs 4 --json {clumsy}").json["metrics"]["damage_taken"]
    assert taken["real"] and taken["difference"] > 0


def test_the_result_is_the_same_for_any_number_of_workers(mmo):
    alone = mmo("sim party --runs 5 --seed 3 --workers 1 --json").out
    assert run_mmo("sim", "party", "--runs", 5, "--seed", 3, "--workers", 2, "--json").stdout == alone


def children_of(parent):
    return [
        int(pid)
        for task in Path(f"/proc/{parent}/task").iterdir()
        for pid in (task / "children").read_text().split()
    ]


def running(pid):
    status = Path(f"/proc/{pid}/status")
    return status.exists() and "zombie" not in status.read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the workers in /proc")
@pytest.mark.parametrize("ending", ["ctrl+c", "kill"])
def test_a_long_run_that_is_ended_leaves_no_worker_behind(ending):
    command = [sys.executable, "-m", "mmo", "sim", "party", "--runs", "5000", "--workers", "2"]
    as_in_a_terminal = {
        "start_new_session": True,
        "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    }
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **as_in_a_terminal) as sim:
        try:
            eventually(lambda: len(children_of(sim.pid)) >= 3)  # two workers and the resource tracker
            workers = children_of(sim.pid)
            eventually(lambda: all("pymunk" in Path(f"/proc/{pid}/maps").read_text() for pid in workers[1:]))
            os.killpg(sim.pid, signal.SIGINT) if ending == "ctrl+c" else sim.kill()
            assert sim.wait(60) != 0
        finally:
            sim.kill()
        eventually(lambda: not any(map(running, workers)))
        assert "Traceback" not in sim.stderr.read()


def test_a_recorded_run_plays_back_to_its_end(mmo, tmp_path):
    duration = mmo(f"sim boss --runs 1 --json --record run.replay {QUICK}").json["metrics"]["duration"][
        "mean"
    ]
    playback = Playback(read_replay(tmp_path / "run.replay"), load())
    playback.seek(round(duration * 30))
    assert not playback.divergence
    assert [actor.alive for actor in playback.host.everyone()] == [True, False]


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(file.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name.endswith(("href", "src"))]

    def handle_data(self, data):
        self.text += data


def test_a_report_is_one_offline_file_in_which_names_stay_text(mmo, tmp_path):
    name = "<script>$x^$</script>"
    scenario = f"extends: boss\ndescription: '{name}'\nparty: {{hero: null, '{name}': {{role: damage}}}}"
    write_files(tmp_path, {"mod/data/scenarios/mine.yaml": scenario})
    assert mmo(f"sim mine --runs 3 --mod mod --report out/report.html --json {QUICK}").json
    page = Page(tmp_path / "out/report.html")
    assert page.tags.count("svg") >= 3 and "script" not in page.tags and page.text.count(name) >= 2
    assert all(link.startswith("#") for link in page.links)


def test_with_no_change_each_difference_is_exactly_zero(mmo):
    metrics = mmo("compare boss --runs 3 --json --set stats.portal.health=5").json["metrics"]
    assert all(
        (it["difference"], it["interval"], it["real"]) == (0, [0, 0], False) for it in metrics.values()
    )


def test_compare_calls_a_real_difference_real(mmo, tmp_path):
    duration = mmo(f"compare boss --runs 4 --json --report it.html {QUICK}").json["metrics"]["duration"]
    assert duration["real"] and duration["interval"][1] < 0
    assert duration["difference"] == pytest.approx(duration["changed"] - duration["base"])
    assert "stats.boss.health" in Page(tmp_path / "it.html").text


def test_compare_lends_a_new_scenario_to_the_base_or_says_why_it_cannot(mmo, tmp_path):
    write_files(tmp_path, {"mod/data/scenarios/mine.yaml": "extends: boss\nruns: 2\ntime_limit: 5"})
    assert mmo("compare mine --mod mod --json").json["runs"] == 2
    assert "--base-mod" in mmo(f"compare solo-frost --mod '{SHIPPED}/examples/frostfall'").err


def test_in_a_checkout_compare_holds_the_edits_against_the_last_commit(tmp_path):
    for folder in ("mmo", "data", "scenes"):
        copytree(SHIPPED / folder, tmp_path / folder)
    git = ["git", "-C", tmp_path, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "data", "scenes"], ["commit", "--no-gpg-sign", "-m", "Content"]):
        subprocess.run([*git, *step], check=True, capture_output=True)
    write_files(tmp_path, {"data/stats/boss.yaml": "health: 500\nsight: 11"})
    output = run_mmo("compare", "boss", "--runs", 2, cwd=tmp_path).stdout
    assert "last commit" in output and "-> 500" in output and "real" in output


def test_sweep_covers_every_pair_of_two_values(mmo, tmp_path):
    both = "--vary stats.boss.health=300:900:300 --vary abilities.damage_auto.cooldown=0.3:0.6:0.3"
    points = mmo(f"sweep boss --runs 1 --json --report it.html {both}").json["points"]
    assert [tuple(it["values"].values()) for it in points] == [
        (h, c) for h in (300, 600, 900) for c in (0.3, 0.6)
    ]
    durations = [it["metrics"]["duration"]["mean"] for it in points]
    assert durations[0] < durations[2] < durations[4] < durations[5]
    assert "svg" in Page(tmp_path / "it.html").tags


def test_solve_finds_a_value_that_sim_confirms(mmo):
    found = mmo("solve boss --runs 2 --vary stats.boss.health=100:6000 --target duration=40 --json").json
    confirmed = mmo(f"sim boss --runs 2 --json --set stats.boss.health={found['value']}").json
    assert confirmed["metrics"]["duration"]["mean"] == found["achieved"] == pytest.approx(40, rel=0.03)


def test_solve_says_when_the_target_is_out_of_reach(mmo):
    result = mmo("solve boss --runs 1 --vary stats.boss.health=100:300 --target duration=90 --json")
    assert (result.status, result.json["value"]) == (1, None) and "cannot be reached" in result.err


def test_balance_names_a_seed_on_which_the_expectation_really_fails(mmo):
    deadly = "--set abilities.boss_meteor.steps.impact.effects.damage=900"
    deadly += " --set scenarios.boss.skill.missed_dodges=30"
    result = mmo(f"balance boss --runs 6 --json {deadly}")
    wins = next(it for it in result.json["expectations"] if it["name"] == "wins")
    assert result.status == 1 and not wins["passed"]
    assert (
        mmo(f"sim boss --runs 1 --seed {wins['seed']} --json {deadly}").json["metrics"]["cleared"]["mean"]
        == 0
    )


def test_golden_results_hold_until_the_balance_changes(mmo):
    check = "balance boss --runs 2 --golden golden.yaml"
    change = "--set abilities.damage_auto.steps.hit.effects.damage=11"
    assert [mmo(f"{check} --update").status, mmo(check).status] == [0, 0]
    assert "FAIL boss.golden: duration is" in mmo(f"{check} {change}").out
    assert [mmo(f"{check} {change} --update").status, mmo(f"{check} {change}").status] == [0, 0]
