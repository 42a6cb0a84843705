"""What a 16-player match of Last One Out costs the host, with bots at all 16 controls."""

import gc
import json
from time import process_time

import numpy as np

from mmo.content import load
from mmo.games.last_one_out.models import TUTORIAL, challenges_in
from mmo.host.host import Host
from mmo.protocol.commands import Join, StartMatch

PLAYERS, SEEDS = 16, 3


def first_round(content, challenge, seed):
    """The CPU milliseconds of each tick, with every player's boards, events and poses read."""
    host = Host(content, seed, "field")
    players = tuple(host.submit(Join(f"Player {number}", "damage")) for number in range(PLAYERS))
    settings = {"test_challenge": challenge, "autopilot": True}
    match = host.realm.venues[host.submit(StartMatch("last_one_out", players, settings))].match
    while match.phase == "countdown":
        host.tick()
    while match.phase == "playing":
        start = process_time()
        host.tick()
        for view in map(host.view, players):
            _ = view.boards, view.events, view.poses
        yield (process_time() - start) * 1000


def starts(content, challenge):
    """CPU milliseconds to open a room, seat everyone and build the map: at first, and then again."""
    host = Host(content, 0, "field")
    for _ in range(2):
        players = tuple(host.submit(Join(f"Player {number}", "damage")) for number in range(PLAYERS))
        start = process_time()
        host.submit(StartMatch("last_one_out", players, {"test_challenge": challenge, "autopilot": True}))
        host.tick()
        yield (process_time() - start) * 1000


def main():
    content, means = load(), {}
    gc.freeze()  # as a server and the window do
    for key, challenge in challenges_in(content).items():
        if key != TUTORIAL:
            first, again = starts(content, key)
            ticks = np.array([tick for seed in range(SEEDS) for tick in first_round(content, key, seed)])
            means[challenge.name.en] = round(float(ticks.mean()), 3)
            print(
                f"{challenge.name.en:24} mean {ticks.mean():.2f} ms, p99 {np.percentile(ticks, 99):.2f} ms,"
                f" first map {first:.1f} ms, later {again:.1f} ms"
            )
    print(json.dumps({"players": PLAYERS, "tick_ms": max(means.values()), "by_challenge": means}))


if __name__ == "__main__":
    main()
