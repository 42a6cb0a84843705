"""`mmo serve`, `mmo loadtest` and `mmo join` as the processes that people start."""

import json
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from mmo.bots.autopilot import Autopilot
from mmo.bots.bot import Bot
from mmo.net.invite import Invite
from mmo.net.joining import Visitor
from mmo.net.keyring import Keyring
from mmo.net.messages import SetTie
from mmo.protocol.events import Cleared
from mmo.protocol.intentions import SwitchRole
from tests.rig import Guest, shipped

MMO = (sys.executable, "-m", "mmo")
QUICK_DUNGEON = """
children:
  arrival: {at: [0, 0, 0], arrival: {}}
  boss: {extends: enemy/boss, at: [0, 0, 5]}
dungeon: {name: Quick}
"""


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("MMO_HOME", str(tmp_path))


@contextmanager
def serving(*options):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([*MMO, "serve", "--port", "0", *options], text=True, **pipes) as process:
        try:
            line = process.stdout.readline()
            assert line.startswith("invite: "), line
            yield process, Invite.parse(line)
        finally:
            process.kill()


def run(*arguments):
    return subprocess.run([*MMO, *arguments], capture_output=True, text=True, timeout=240)


def join(folder, invite, name):
    guest = Guest(Visitor(Keyring(folder / name), invite, name).join(shipped()))
    until(lambda: guest.view, guest)
    return guest


def until(condition, *guests, each_tick=lambda tick: None):
    for tick in range(120 * 30):
        for guest in guests:
            guest.step(tick)
        if condition():
            return
        each_tick(tick)
        time.sleep(1 / 30)
    raise AssertionError("it never happened")


def test_what_players_were_told_is_still_there_after_the_server_is_killed_in_mid_play(tmp_path):
    (tmp_path / "mod/scenes/dungeon").mkdir(parents=True)
    (tmp_path / "mod/scenes/dungeon/quick.yaml").write_text(QUICK_DUNGEON)
    settings = (
        "scenes.portal/gate.gate.dungeon=dungeon/quick",
        "scenes.world.children.door={extends: portal/gate, at: [0, 0, 9]}",
        "stats.boss={health: 1, shield: 0}",
    )
    with serving("--mod", tmp_path / "mod", *(f"--set={it}" for it in settings)) as (server, invite):
        ada, bo = join(tmp_path, invite, "Ada"), join(tmp_path, invite, "Bo")
        ada.send(SetTie("Bo", "friend"))
        bo.send(SetTie("Ada", "friend"))
        pilot = Autopilot(Bot(1))

        def play(tick):
            ada.send(*(pilot.think(ada.view, ada.link.content) if tick % 6 == 0 else ()), pilot.next_frame())

        until(lambda: ada.heard(Cleared) and ada.circle.friends, ada, bo, each_tick=play)
        server.kill()
    [clear] = ada.heard(Cleared)
    with serving() as (_, again):
        back = join(tmp_path, again, "Ada")
    assert again.key == invite.key and [it.name for it in back.circle.friends] == ["Bo"]
    assert back.view.progress.best_times == {"dungeon/quick": {clear.tier: clear.seconds}}
    for guest in (ada, bo, back):
        guest.drop()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal that a process can answer")
def test_sigterm_saves_says_farewell_and_exits(tmp_path, open_rig):
    with serving("--public", "localhost") as (server, invite):
        ada = join(tmp_path, invite._replace(host="127.0.0.1"), "Ada")
        ada.send(SwitchRole("tank"))
        until(lambda: ada.view.me.role == "tank", ada)
        server.send_signal(signal.SIGTERM)
        assert server.wait(60) == 0 and "Saved and stopped." in server.stdout.read()
        until(lambda: ada.ended, ada)
    assert (invite.host, ada.ended) == ("localhost", "shutdown")
    assert open_rig().join("Ada").view.me.role == "tank"


def test_the_load_test_plays_reports_and_leaves_no_characters_behind(rig):
    report = rig.wait_for(
        lambda: run("loadtest", str(rig.invite), "--players=4", "--seconds=0.5", "--warm-up=0", "--json"),
        pace=1 / 30,
    )
    figures = json.loads(report.stdout)
    assert (report.returncode, figures["connected"], figures["dropped"]) == (0, 4, 0)
    assert figures["bytes_per_player_second"] > 0 and figures["tick_ms_p99"] > 0
    assert {"views_per_second", "share_fighting"} <= figures.keys()
    assert b"Bot " not in (rig.folder / "server/server.sqlite").read_bytes()


def test_joining_with_a_wrong_invite_is_explained(rig):
    wrong_key = rig.wait_for(
        lambda: run("join", str(rig.invite._replace(key="a" * 32)), "--name", "Ada"), pace=1 / 30
    )
    assert wrong_key.returncode == 1 and wrong_key.stderr.startswith("The server at 127.0.0.1")
    no_invite = run("join", "nonsense")
    assert no_invite.returncode == 2 and "an invite looks like" in no_invite.stderr
