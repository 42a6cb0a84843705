"""What a 16-player match of Last One Out costs the host, with bots at all 16 controls."""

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


def main():
    content, means = load(), {}
    for key, challenge in challenges_in(content).items():
        if key != TUTORIAL:
            ticks = np.array([tick for seed in range(SEEDS) for tick in first_round(content, key, seed)])
            means[challenge.name.en] = round(float(ticks.mean()), 3)
            print(f"{challenge.name.en:24} mean {ticks.mean():.2f} ms, p99 {np.percentile(ticks, 99):.2f} ms")
    print(json.dumps({"players": PLAYERS, "tick_ms": max(means.values()), "by_challenge": means}))


if __name__ == "__main__":
    main()
