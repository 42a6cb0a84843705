"""Small set-ups that hold whatever the shipped numbers are tuned to."""

import os
import subprocess
import sys
import time
from math import dist

from mmo import Game

TICK = 1 / 30
PLAIN_PLAYER = {"stats.player.health": 200, "stats.player.shield": 100, "stats.player.speed": 5}
# An enemy that neither moves, sees nor hurts.
INERT = {
    "stats.enemy.health": 10_000,
    "stats.enemy.speed": 0,
    "stats.enemy.sight": 0,
    "stats.enemy.radius": 0.5,
    "abilities.enemy_attack.steps.hit.effects.damage": 0,
}
WATCHFUL = {"stats.enemy.sight": 10}
CHASING = WATCHFUL | {"stats.enemy.speed": 4}
NO_AUTO = {f"abilities.{role}_auto.range": 0 for role in ("tank", "damage")} | {
    "abilities.healer_auto.steps.mend.effects.heal": 0
}
NO_SHIELD = {"stats.player.shield": 0}
NO_REGENERATION = {"stats.player.regeneration": 0}
NO_DECAY = {"rules.aggro.decay": 0}
NO_PORTALS = {"rules.portals.most": 0}


def stage(*settings, scene="field", seed=1):
    overrides = PLAIN_PLAYER | INERT
    for more in settings:
        overrides |= more
    return Game(seed=seed, scene=scene, overrides=overrides)


def solids(**boxes):
    """Settings that put boxes on the field, each as (x, z, size)."""
    return {
        "scenes.field.children": {
            name: {"at": [x, 0, z], "solid": {"size": list(size)}} for name, (x, z, size) in boxes.items()
        }
    }


def until(game, condition, seconds=10):
    for _ in range(round(seconds / TICK)):
        if condition():
            return
        game.advance(TICK)
    assert condition(), f"not within {seconds} s"


def eventually(condition, step=lambda: None):
    """Repeats `step` until the condition holds, for what happens in real time, however slow the machine."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
        step()


def walk_into(game, player, gate):
    zone, (x, z) = player.zone, gate.position
    player.place((x, z + 3))
    player.move((0, -1))
    until(game, lambda: player.zone != zone, 3)


def open_gate(game, at):
    portal = game.spawn("portal/portal", at=at)
    portal.hurt(portal.health)
    game.advance(TICK)
    return min(game.group("gates"), key=lambda gate: dist(gate.position, at))


def in_dungeon(*settings, role="damage"):
    game = stage(NO_PORTALS, *settings, scene="world")
    hero, gate = game.join("Ada", role), open_gate(game, (0, 25))
    walk_into(game, hero, gate)
    return game, hero, gate


def seen(player, scene):
    return [actor for actor in player.sees if actor.scene == scene and actor.alive]


def hits(game, ability):
    return [event for event in game.events("Damaged") if event.ability == ability]


def uses(game, ability):
    return [event.time for event in game.events("AbilityUsed") if event.ability == ability]


def refusals(game):
    return [event.reason for event in game.events("AbilityRefused")]


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def run_mmo(*arguments, cwd=None, **environment):
    """The real command, in a process of its own."""
    return subprocess.run(
        [sys.executable, "-m", "mmo", *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env=os.environ | {"PYTHONUTF8": "1"} | environment,
        timeout=240,
        check=False,
    )
