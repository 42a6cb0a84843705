"""From a save to the first finished frame that shows it, in the real window. Needs a display.

python benchmarks/reload.py [ABILITIES_IN_THE_MOD]
"""

import json
import os
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from mmo.cli.window import QualityName, run_window
from mmo.content import Recipe

SAVES = 7
EDITS = {
    "stat": ("data/stats/player.yaml", "health: 30{n}"),
    "ability": ("data/abilities/damage_single.yaml", "cooldown: 3.{n}1"),
    "hud": ("scenes/hud/minimap.yaml", "layout: {{offset: [-1{n}, 9]}}"),
    "model": ("scenes/models/damage.yaml", "scale: 1.{n}1"),
    "world": ("scenes/world.yaml", "children: {{well: {{at: [-8.{n}1, 0, 14]}}}}"),
}


def save(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


def measure(app, mod):
    app.play()
    app.run(1)
    figures = {}
    for kind, (name, text) in EDITS.items():
        times, costs = [], []
        for n in range(SAVES):
            before, began = app.content, time.perf_counter()
            save(mod / name, text.format(n=n))
            while app.content is before:
                spent = time.process_time()  # of the one frame that reloads
                app.frame(1 / 60)
            app.shell.window.ctx.finish()
            times.append(round((time.perf_counter() - began) * 1000))
            costs.append(round((time.process_time() - spent) * 1000))
            app.run(0.15)
        figures[kind] = {"median_ms": median(times), "worst_ms": max(times), "cpu_ms": median(costs)}
    print(json.dumps(figures))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["MMO_HOME"] = folder
        mod = Path(folder, "mod")
        save(mod / "data/stats/dummy.yaml", "height: 2")
        for number in range(int(sys.argv[1]) if sys.argv[1:] else 0):
            save(mod / f"data/abilities/more_{number}.yaml", f"extends: damage_single\ncooldown: {number}")
        recipe = Recipe.of([mod])
        run_window(
            recipe, recipe.first_edition.content, lambda app: measure(app, mod), QualityName.low, 0, seed=1
        )
