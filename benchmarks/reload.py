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

from mmo.client.window import Window
from mmo.content import Recipe
from mmo.solo import SoloConnection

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


def measure(mod, abilities):
    save(mod / "data/stats/dummy.yaml", "height: 2")
    for number in range(abilities):
        save(mod / f"data/abilities/more_{number}.yaml", f"extends: damage_single\ncooldown: {number}")
    recipe, window = Recipe.of([mod]), Window((1280, 720))
    content = recipe.first_edition.content

    from mmo.client.app import App  # needs the window
    from mmo.workbench.add_on import WorkbenchAddOn

    app = App(window, content, lambda: SoloConnection(content, seed=1), "low", [WorkbenchAddOn(recipe)])
    app.play()
    app.run(1)
    figures = {}
    for kind, (name, text) in EDITS.items():
        times = []
        for n in range(SAVES):
            before, began = app.content, time.perf_counter()
            save(mod / name, text.format(n=n))
            while app.content is before:
                app.frame(1 / 60)
            window.ctx.finish()
            times.append(round((time.perf_counter() - began) * 1000))
            app.run(0.15)
        figures[kind] = {"median_ms": median(times), "worst_ms": max(times)}
    app.close()
    return figures


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["MMO_HOME"] = folder
        print(json.dumps(measure(Path(folder, "mod"), int(sys.argv[1]) if sys.argv[1:] else 0)))
