"""What is left behind by many portal-to-boss loops in one window.

    uv run python benchmarks/loops.py [--loops 100]

A bot plays the whole loop against weakened enemies, and a frame is drawn for each few
seconds of play. The counts are taken in the tavern after a clear. It needs a display.
"""

import argparse
import gc
import json
import os
import sys
from tempfile import TemporaryDirectory

from mmo.client.app import App
from mmo.client.render.gpu import Batch
from mmo.client.window import Window
from mmo.content import load
from mmo.engine.zone import Zone
from mmo.protocol.clock import TICK
from mmo.solo import SoloConnection

LOOPS_A_COUNT = 20
TICKS_A_FRAME = 90
PATIENCE = 300  # seconds of game time for one loop
GL_KINDS = ("Buffer", "Texture", "VertexArray", "Framebuffer", "Renderbuffer", "Program", "Shader")
FRAIL = {f"stats.{name}.health": 60 for name in ("portal", "enemy", "archer", "shaman", "brute", "boss")}


def play_one_loop(app, playing):
    clears, deadline = playing.view.progress.clears, playing.view.time + PATIENCE
    while playing.view.progress.clears == clears or playing.view.tier:
        (app.update if playing.view.tick % TICKS_A_FRAME else app.frame)(TICK)
        if playing.view.time > deadline:
            sys.exit("The bot did not finish a loop.")


def census(app):
    from pyglet import gl

    gc.collect()
    app.frame(0)  # frees the GL objects that Python has dropped
    objects = gc.get_objects()
    zones = [each for each in objects if type(each) is Zone]
    return {
        "zones": len(zones),
        "listeners": sum(len(each) for zone in zones for each in zone.bus._listeners.values()),
        "layers": len(app.shell.layers.stack),
        "gl_objects": sum(sum(map(getattr(gl, f"glIs{kind}"), range(1, 5000))) for kind in GL_KINDS),
        "batches": sum(type(each) is Batch for each in objects),  # one a model and detail, once seen
        "python_objects": len(objects),
        "python_blocks": sys.getallocatedblocks(),
        "resident_mb": resident_mb(),
    }


def resident_mb():
    return round(int(os.popen(f"ps -o rss= -p {os.getpid()}").read()) / 1024, 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--loops", type=int, default=100)
    loops = parser.parse_args().loops
    with TemporaryDirectory() as os.environ["MMO_HOME"]:
        content = load(overrides=FRAIL)
        app = App(Window((640, 360)), content, None, "low")
        app.shell.change(vsync=False)
        playing = app.play(SoloConnection(content, "damage", seed=1, autoplay=True))
        app.frame(0)
        counts = {}
        for loop in range(1, loops + 1):
            play_one_loop(app, playing)
            if loop % LOOPS_A_COUNT == 0 or loop == loops:
                counts[loop] = census(app) | {"minutes": round(playing.view.time / 60)}
                print(f"{loop:>4} loops:", *(f"{name} {value}" for name, value in counts[loop].items()))
        app.close()
    print(json.dumps(counts))


if __name__ == "__main__":
    main()
