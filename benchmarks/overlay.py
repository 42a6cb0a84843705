"""What the open workbench adds to a frame while its log fills, in the real window. Needs a display."""

import json
import os
import time
from statistics import mean
from tempfile import TemporaryDirectory

from mmo.cli.window import QualityName, run_window
from mmo.client.playing import Playing
from mmo.content import Recipe
from mmo.protocol.commands import Place, Spawn
from mmo.protocol.intentions import Select

ROUNDS, FRAMES = 12, 30  # open and closed take turns, so that both meet the same machine


def frames(app):
    wall, cpu = time.perf_counter(), time.process_time()
    for _ in range(FRAMES):
        app.frame(1 / 30)
    return (time.perf_counter() - wall) * 1000 / FRAMES, (time.process_time() - cpu) * 1000 / FRAMES


def measure(app):
    app.play()
    playing = next(layer for layer in app.shell.layers.stack if isinstance(layer, Playing))
    game = playing.connection
    game.stage(Place(game.player, (0, 22)))
    game.send(Select(game.host.submit(Spawn("training/dummy", (0, 27)))))
    for _ in range(600):
        app.update(1 / 30)
    times = {"open": [], "closed": []}
    for _ in range(ROUNDS + 1):
        for taken in times.values():
            for overlay in playing.overlays:
                overlay.do("workbench.toggle")
            taken.append(frames(app))
    columns = {state: zip(*taken[1:], strict=True) for state, taken in times.items()}
    print(
        json.dumps(
            {
                state: {"wall_ms": round(mean(wall), 1), "cpu_ms": round(mean(cpu), 1)}
                for state, (wall, cpu) in columns.items()
            }
        )
    )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["MMO_HOME"] = folder
        recipe = Recipe()
        run_window(recipe, recipe.first_edition.content, measure, QualityName.low, 0, seed=1)
