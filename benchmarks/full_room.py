"""A full Chameleon room in which every hider paints without a break, on a real server over loopback.

    uv run python -m benchmarks.full_room

It needs a display. Eight hiders each send two dabs and a frame of input in every tick, in strokes of every
size. The match is played twice: once the window is a hider's, and once a hunter's, 50 ms from the server.
"""

import json
import os
import time
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles
from tempfile import TemporaryDirectory

from msgspec.msgpack import encode

from benchmarks.paint import scribbles
from mmo.client.app import App
from mmo.client.window import Window
from mmo.games.chameleon.client import Chameleon
from mmo.games.chameleon.messages import AskForCoat, PaintBody, Stroke
from mmo.protocol.clock import TICK, ticks
from mmo.protocol.commands import StartMatch
from mmo.protocol.intentions import Move
from tests.rig import Rig

HIDING, WATCHED = 60, 6  # seconds: of the match, and of it that a hider's window is timed
DELAY = 0.05


class Room:
    def __init__(self, rig, window_hunts):
        self.rig, self.guests = rig, [rig.join(f"Guest {number}") for number in range(9)]
        self.app = App(Window((1280, 720)), rig.content, None, "low", [Chameleon()])
        self.app.shell.change(vsync=False)
        self.playing = self.app.play(rig.connect("Window", rig.proxy(DELAY).invite))
        self.ticks, self._revision = [], 0
        while not self.playing.view:
            self.step()
        players = [guest.id for guest in self.guests]
        players.insert(0 if window_hunts else len(players), self.playing.view.me.id)
        rig.host.submit(StartMatch("chameleon", players, {"hunters": players[:2], "hide_seconds": HIDING}))
        self.match = rig.host.realm.players[players[0]].venue.match
        self.hiders = [guest for guest in self.guests if guest.id not in players[:2]]
        self._pieces = [cycle(self._in_pairs(Random(guest.id))) for guest in self.hiders]
        while not self.playing.view.scene.startswith("chameleon"):
            self.step()
        self.app.frame(0)  # the scenery is baked in this one

    def _in_pairs(self, rng):
        return [
            Stroke(None if at else brush, b"".join(dabs[at : at + 2]))
            for brush, dabs in scribbles(rng, self.match.bodies.anatomy, 12)
            for at in range(0, len(dabs), 2)
        ]

    def paint(self):
        self._revision += 1
        for guest, pieces in zip(self.hiders, self._pieces, strict=True):
            guest.send(Move(0, 0, frame=self._revision), PaintBody(self._revision, next(pieces)))

    def step(self, draw=False):
        """One tick of everything. Returns the CPU seconds of the window's frame, over all threads."""
        rig = self.rig
        rig.ticks += 1
        for part in rig.parts:
            part.step(rig.ticks)
        began = time.thread_time()
        rig.server.tick(rig.ticks * TICK)
        self.ticks.append(time.thread_time() - began)
        began = time.process_time()
        self.app.frame(TICK) if draw else self.app.update(TICK)
        return time.process_time() - began

    def bake(self):
        """Game time runs faster here than a painter's, so the thread gets its share. Returns CPU seconds."""
        began = time.process_time()
        for archive in self.match.paint.archives.values():
            if archive.baking:
                archive.baking.result()
        return time.process_time() - began


def frames_of_painting(room):
    frames = []
    for _ in range(ticks(WATCHED)):
        room.paint()
        frames.append(room.step(draw=True))
    return frames


def as_a_hider(room):
    idle, company = [room.step(draw=True) for _ in range(60)], room.playing.mode.company
    viewer = room.hiders[0].link
    before, busy = viewer.received, frames_of_painting(room)
    received = viewer.received - before
    assert all(company.wardrobe.coats[it.id].history.revision for it in room.hiders)
    company.switch_path()
    room.step(draw=True)  # the shaders are compiled in this one
    on_gpu = frames_of_painting(room)
    return {
        "idle_frame_ms": median(idle) * 1000,
        "frame_ms": fmean(busy) * 1000,
        "frame_p99_ms": quantiles(busy, n=100)[-1] * 1000,
        "gpu_path_frame_ms": fmean(on_gpu) * 1000,
        "gpu_path_frame_p99_ms": quantiles(on_gpu, n=100)[-1] * 1000,
        "hider_kb_a_second": received / WATCHED / 1000,
    }


def as_a_hunter(room):
    mode, baking, room.ticks = room.playing.mode, 0.0, []
    while mode.hunt.phase == "hiding":
        room.paint()
        room.step()
        baking += room.bake()
    painting, frames = room.ticks[:], []
    coats = [room.match.paint.archives[it.id].delivery(AskForCoat(it.id, 0)) for it in room.hiders]
    due = mode.hunt.ends
    while mode.blind:
        frames.append(room.step(draw=True))
    fetching = room.ticks[len(painting) :]
    for _ in range(ticks(1)):
        room.step()
    assert mode.hunt.ends > due, "the hunter's wait was not given back"
    return {
        "tick_ms": fmean(painting) * 1000,
        "tick_p99_ms": quantiles(painting, n=100)[-1] * 1000,
        "checkpoints_share_of_a_core": baking / HIDING,
        "fetching_longest_tick_ms": max(fetching) * 1000,
        "hunter_waits_s": sum(max(frame, TICK) for frame in frames),
        "hunter_longest_frame_ms": max(frames) * 1000,
        "hunter_fetches_kb": len(encode(coats)) / 1000,
    }


def main():
    figures = {}
    for measure in (as_a_hider, as_a_hunter):
        with TemporaryDirectory() as os.environ["MMO_HOME"], Rig(Path(os.environ["MMO_HOME"])) as rig:
            room = Room(rig, window_hunts=measure is as_a_hunter)
            figures |= measure(room)
            room.app.close()
    print(json.dumps({name: round(value, 2) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
