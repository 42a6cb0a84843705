"""A server's tick while all its players are in full rooms of one tavern game."""

import gc
import time
from math import cos, sin
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from mmo.protocol.clock import TICK, ticks
from mmo.protocol.commands import StartMatch
from mmo.protocol.intentions import Move
from mmo.server.opening import allow_files
from tests.rig import Rig

WARM_UP, MEASURED = ticks(10), ticks(10)


def tick_ms(game, rooms):
    """CPU time, with reading and sending. Everybody walks in circles."""
    with TemporaryDirectory() as folder, Rig(Path(folder)) as rig:
        size = rig.content.games[game].most
        guests = [rig.join(f"Guest {number}") for number in range(rooms * size)]
        for room in range(rooms):
            rig.host.submit(StartMatch(game, tuple(it.id for it in guests[room::rooms]), {}))
        gc.freeze()
        costs = []
        for tick in range(WARM_UP + MEASURED):
            for number, guest in [*enumerate(guests)][tick % 3 :: 3]:
                yaws = {frame: frame / 10 + number for frame in range(tick + 1, tick + 4)}
                guest.send(*(Move(sin(yaw), cos(yaw), yaw, frame=frame) for frame, yaw in yaws.items()))
                guest.link.receive()
            rig.ticks += 1
            began = time.thread_time()
            rig.server.tick(rig.ticks * TICK)
            costs.append((time.thread_time() - began) * 1000)
        return len(guests), median(costs[WARM_UP:]), quantiles(costs[WARM_UP:], n=100)[-1]


allow_files(2000)
for game, counts in (("last_one_out", (2, 20)), ("chameleon", (3, 30))):
    for rooms in counts:
        players, usual, slow = tick_ms(game, rooms)
        print(
            f"{game}, {players} players in {rooms} rooms: {usual:.1f} ms, 99th percentile {slow:.1f}",
            flush=True,
        )
