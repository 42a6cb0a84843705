"""What a player feels: the wait for the first frame, and the frame rate in fights.

    uv run python benchmarks/play.py [--quality low]

It needs a display, and a machine that is otherwise idle, since these are wall times.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

from mmo.client.app import App
from mmo.client.window import Window
from mmo.content import load
from mmo.protocol.clock import TICK
from mmo.protocol.view import Flag
from mmo.solo import SoloConnection

STARTS = 3
FRAMES = 200
PATIENCE = 600  # seconds of game time for the bot to reach a fight
UNTIL_FIRST_FRAME = """
import os, time
from mmo.cli import main
from mmo.client.window import Window

def flip(window, flip=Window.flip):
    flip(window)
    window.ctx.finish()
    print(time.time(), flush=True)
    os._exit(0)

Window.flip = flip
main()
"""
FIGHTS = {
    "portal": lambda view: view.scene == "world",
    "pack": lambda view: view.tier and view.me.z > 25,
    "boss": lambda view: (
        view.poses["flags"] & (Flag.BOSS | Flag.FIGHTING) == Flag.BOSS | Flag.FIGHTING
    ).any(),
}


def first_frame(*arguments):
    """Seconds from starting Python, with a new user folder, no cached shaders, and bytecode as from pip."""
    with TemporaryDirectory() as home:
        fresh = os.environ | {"MMO_HOME": home, "MESA_SHADER_CACHE_DISABLE": "true"}
        fresh.pop("PYTHONDONTWRITEBYTECODE", None)
        began = time.time()
        command = [sys.executable, "-c", UNTIL_FIRST_FRAME, "play", *arguments]
        return float(subprocess.run(command, env=fresh, capture_output=True, check=True).stdout) - began


def frame_rates(quality):
    """A bot plays the loop. Each frame holds one tick of the host, the sound and the HUD."""
    content = load()
    app = App(Window((1280, 720)), content, None, quality)
    app.shell.change(vsync=False)
    playing = app.play(SoloConnection(content, "damage", seed=1, autoplay=True))
    app.frame(0)
    for name, reached in FIGHTS.items():
        while not (playing.view.me.fighting and reached(playing.view)):
            if playing.view.time > PATIENCE:
                sys.exit(f"The bot did not reach the {name} fight.")
            app.update(TICK)
        app.frame(TICK)  # the scenery is baked in this one
        ends = [time.perf_counter()]
        for _ in range(FRAMES):
            app.frame(TICK)
            ends.append(time.perf_counter())
        seconds = np.diff(ends)
        yield name, {"fps": round(1 / seconds.mean()), "p99_ms": round(np.quantile(seconds, 0.99) * 1000, 1)}
    app.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--quality", choices=["low", "medium", "high"], default="low")
    quality = parser.parse_args().quality
    first_frame("--seconds", "1")  # writes the bytecode
    results = {
        name: round(median(first_frame("--quality", quality, *arguments) for _ in range(STARTS)), 2)
        for name, arguments in (("title_seconds", ()), ("world_seconds", ("--seconds", "1")))
    }
    with TemporaryDirectory() as os.environ["MMO_HOME"]:
        results |= frame_rates(quality)
    print(json.dumps(results))


if __name__ == "__main__":
    main()
