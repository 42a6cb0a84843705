"""The cost of a frame with a crowd in sight, beside Ursina drawing the same triangles.

    uv run --group benchmark python benchmarks/frame.py

Players walk in circles on the `field`, and the real client shows them with its HUD. Each frame is one tick.
The host's time is left out, since Ursina is only given the recorded places. The two take turns, since a
machine's speed drifts, and each figure is the median of the rounds. It needs a display.
"""

import argparse
import json
import math
import os
import pickle
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

import moderngl
import numpy as np

from mmo.client.app import App
from mmo.client.render.troupe import Troupe
from mmo.client.window import Window
from mmo.content import load
from mmo.host.host import Host
from mmo.protocol.clock import TICK
from mmo.protocol.commands import Intend, Join
from mmo.protocol.intentions import Move

SIZE = (1280, 720)
HEADLINE = 500
WARM_UP = 20  # frames
LEAD_IN = 3  # frames of each turn that are not counted
SPACING = 1.3  # metres
GOLDEN = (math.sqrt(5) - 1) / 2


class Crowd:
    """A connection to a host whose other players fill the camera's wedge."""

    pausable = autoplay = False

    def __init__(self, content, count):
        self.content, self.host = content, Host(content, 1, "field")
        self.player = self.host.submit(Join("Ada", "damage", (0, 0)))
        self.walkers = []
        for number in range(1, count):
            distance = math.sqrt(12**2 + number * SPACING**2 / 0.6)  # from the camera, 9 m behind Ada
            bearing = (number * GOLDEN % 1 - 0.5) * 1.2
            spot = distance * math.sin(bearing), distance * math.cos(bearing) - 9
            self.walkers.append(
                self.host.submit(Join(f"Walker {number}", content.role_order[number % 3], spot))
            )
        self.places = []

    def simulate(self):
        for walker in self.walkers:
            yaw = self.host.time * 3 + walker
            self.host.submit(Intend(walker, Move(math.sin(yaw) * 0.6, math.cos(yaw) * 0.6, yaw)))
        self.host.tick()
        self.view = self.host.view(self.player)
        self.places.append(self.view.poses[["x", "z", "yaw"]].tolist())

    def send(self, intention):
        """Ada stands still."""

    def tick(self):
        return (self.view,)

    def close(self):
        """There is nothing to save."""


def frame_ms(app, crowd, frames):
    """The median CPU time of all threads."""
    costs = []
    for _ in range(LEAD_IN + frames):
        crowd.simulate()
        began = time.process_time()
        app.frame(TICK if len(crowd.places) > 1 else 0)  # play starts with one tick due
        app.shell.window.ctx.finish()
        costs.append(time.process_time() - began)
    return median(costs[LEAD_IN:]) * 1000


def wait_until_idle():
    """The sounds are synthesised on a thread when play starts."""
    busy = 1.0
    while busy > 0.05:
        began = time.process_time()
        time.sleep(0.5)
        busy = time.process_time() - began


def drawn_meshes(app, crowd):
    """The meshes that the client draws now, and for each actor the index of its own, or None."""
    groups, choose = [], Troupe.groups

    def noting(*arguments):
        groups.extend(choose(*arguments))
        return groups

    with patch.object(Troupe, "groups", noting):
        app.photograph()
    spots = np.array([app.shell.stage.place_of(actor)[:3] for actor in crowd.view.poses["id"].tolist()])
    worn, meshes = [None] * len(spots), []
    for figure, detail, instances in groups:
        for place in instances["place"]:
            worn[np.abs(spots - place[:3]).sum(axis=1).argmin()] = len(meshes)
        vertices, triangles = figure.mesh(detail)
        meshes.append((vertices["position"].tolist(), vertices["paint"][:, :3].tolist(), triangles.tolist()))
    return meshes, worn


def python_ms(app, crowd, frames):
    """What is left without the calls in which the driver draws is the work that a GPU would leave us too."""
    with (
        patch.object(moderngl.VertexArray, "render", lambda *_, **__: None),
        patch.object(moderngl.Framebuffer, "clear", lambda *_: None),
        patch.object(Window, "flip", lambda _: None),
    ):
        return frame_ms(app, crowd, frames)


def tell(peer, message):
    pickle.dump(message, peer.stdin)
    peer.stdin.flush()


def ursina_ms(peer, places, opaque):
    tell(peer, (places, opaque))
    return float(peer.stdout.readline())


def one_round(app, crowd, peer, frames):
    """Our turn lies between Ursina's two."""
    places = crowd.places[-LEAD_IN - frames :]
    theirs = ursina_ms(peer, places, opaque=False)
    ours = frame_ms(app, crowd, frames)
    opaque = ursina_ms(peer, places, opaque=True)
    return {
        "ms": ours,
        "ursina_ms": theirs,
        "times_faster": theirs / ours,
        "opaque_ursina_ms": opaque,
        "times_faster_than_opaque": opaque / ours,
        "python_ms": python_ms(app, crowd, frames),
    }


def compare(app, content, count, options):
    crowd = Crowd(content, count)
    playing = app.play(crowd)
    frame_ms(app, crowd, max(WARM_UP, options.frames))
    wait_until_idle()
    meshes, worn = drawn_meshes(app, crowd)
    eye = playing.eye
    job = {
        "size": SIZE,
        "eye": (eye.position, eye.focus, eye.field_of_view),
        "meshes": meshes,
        "worn": worn,
        "lead_in": LEAD_IN,
        "screenshot": str((options.out / f"ursina-{count}.png").resolve()),
    }
    command = [sys.executable, Path(__file__).with_name("frame_ursina.py")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as peer:
        tell(peer, job)
        for opaque in (False, True):
            ursina_ms(peer, crowd.places[: WARM_UP // 2], opaque)
        rounds = [one_round(app, crowd, peer, options.frames) for _ in range(options.rounds)]
    app.photograph().save(options.out / f"hearthgate-{count}.png")
    triangles = sum(len(meshes[mesh][2]) for mesh in worn if mesh is not None)
    return {"triangles": triangles} | {
        name: round(median(it[name] for it in rounds), 2) for name in rounds[0]
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--characters", type=int, nargs="+", default=[50, HEADLINE, 2000])
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--frames", type=int, default=12, help="counted in each turn")
    parser.add_argument("--out", type=Path, default=Path("out/frame"), help="where the screenshots go")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as os.environ["MMO_HOME"]:
        content = load()
        app = App(Window(SIZE), content, None, "low")
        app.shell.change(vsync=False)
        results = {}
        for count in options.characters:
            results[count] = compare(app, content, count, options)
            print(f"{count:>5} characters:", *(f"{name} {value}" for name, value in results[count].items()))
        renderer = app.shell.window.ctx.info["GL_RENDERER"]
        app.close()
    headline = results.get(HEADLINE, {})
    summary = {name: headline.get(name) for name in ("times_faster", "python_ms")}
    print(json.dumps({**summary, "renderer": renderer, "characters": results}))


if __name__ == "__main__":
    main()
