"""Makes Chameleon's pictures: `uv run python -m docs.screenshots.chameleon`.

Two windows play on a loopback server, and the hider is painted with the real mouse. It needs xdotool and an X
display of its own, such as `xvfb-run -s "-screen 0 1920x1080x24"` gives.
"""

import os
import tempfile
from contextlib import ExitStack
from math import pi
from pathlib import Path

import numpy as np
from PIL import Image

from mmo.content import load
from tests.desk import Desk
from tests.games.chameleon.party import Party
from tests.rig import Rig

SIZE = (1280, 720)
FOLDER = Path(__file__).parent


def save(picture: Image.Image, name: str) -> None:
    picture.save(FOLDER / f"{name}.jpg", quality=88)


def photograph(party: Party) -> None:
    hunter, hider = party.start()
    party.until_phase("seeking")
    party.place(hunter, (-3.4, -2.6), pi + 0.2)
    party.turn_to(hider)
    party.place(hider, (-4.55, -6.6), pi)
    party.hold("w", 1.4)
    party.wait(4)
    white = party.photograph(hunter)

    def pixel(x: float, y: float, z: float) -> list[float]:
        across, up, _ = hider.playing.eye.project(np.array([(x, y, z)], np.float32), SIZE)[0].tolist()
        return [across, SIZE[1] - up]

    hider.playing.mode.camera.cut_to(pi + 0.25, 0)
    hider.press("Tab")
    party.wait(1)
    feet = hider.playing.mode.prediction.body.y
    party.pick(*pixel(-4.25, feet + 1, -7))
    hider.press("g")
    party.pick(*pixel(-3.75, feet + 1, -7))
    for x in (*np.linspace(-4.93, -4.57, 5), *np.linspace(-3.93, -3.57, 5)):
        party.drag(pixel(x, feet + 1.1, -7), pixel(x, feet - 0.2, -7))
    hider.point(*pixel(-4.48, feet + 0.5, -6.8))
    save(party.photograph(hider), "chameleon_painting")
    party.wait(0.5)
    both = Image.new("RGB", SIZE)
    for left, picture in ((0, white), (640, party.photograph(hunter))):
        both.paste(picture.crop((280, 0, 916, 720)), (left + 2, 0))
    save(both, "chameleon_camouflage")


def main() -> None:
    with ExitStack() as stack:
        home = os.environ["MMO_HOME"] = stack.enter_context(tempfile.TemporaryDirectory())
        os.environ["LANG"] = "C.UTF-8"
        rig = stack.enter_context(Rig(Path(home), load(overrides={"chameleon.hide_seconds": 0.5})))
        party = Party(rig, lambda **options: stack.enter_context(Desk(**options)), ["Ada", "Ben"], SIZE)
        photograph(party)


if __name__ == "__main__":
    main()
