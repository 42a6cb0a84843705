"""Whether a host's memory stays flat through an hour of play by six bots."""

import gc
import json
import sys

import esper

from mmo.bots.bot import Bot
from mmo.content import load
from mmo.host.host import Host
from mmo.protocol.clock import ticks
from mmo.protocol.commands import Join
from mmo.protocol.events import Cleared


def main() -> None:
    host, clears, blocks = Host(load()), 0, []
    for role in ("tank", "damage", "healer") * 2:
        player = host.submit(Join(role, role))
        host.drivers[player] = Bot(player)
    for _ in range(6):
        for _ in range(ticks(600)):
            host.tick()
            clears += sum(isinstance(event, Cleared) for event in host.events())
        gc.collect()
        zones = len(esper.list_worlds()) - 1
        blocks.append(sys.getallocatedblocks())
        print(f"{host.time / 60:3.0f} min: {blocks[-1]:,} blocks, {zones} zones, {clears} clears")
    print(json.dumps({"growth_in_last_half_hour": round(blocks[-1] / blocks[2] - 1, 4)}))


if __name__ == "__main__":
    main()
