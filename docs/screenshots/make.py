"""Makes the manual's pictures from a seeded game that bots play: `uv run python docs/screenshots/make.py`.

It needs a display. On a server, put `xvfb-run -s "-screen 0 1920x1080x24"` in front.
"""

import math
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from mmo.cli.add_ons import add_ons
from mmo.client.app import App
from mmo.client.window import Window
from mmo.content import Recipe
from mmo.protocol.clock import TICK, ticks
from mmo.protocol.commands import StartMatch
from mmo.protocol.events import AreaStruck
from mmo.protocol.intentions import Hire
from mmo.protocol.view import View
from mmo.solo import SoloConnection

SIZE, SEED = (1280, 720), 15
PATIENCE = 600  # seconds of game time


class Shoot:
    def __init__(self, app: App, connection: SoloConnection) -> None:
        self.app, self.playing = app, app.play(connection)
        self.wait(TICK)

    def wait(self, seconds: float) -> None:
        for _ in range(ticks(seconds)):
            self.app.update(TICK)

    def until(self, happens: Callable[[View], object]) -> None:
        for _ in range(ticks(PATIENCE)):
            if happens(self.playing.view):
                return
            self.app.update(TICK)
        raise SystemExit("The game never got there. Try another seed.")

    def aim(self, turn: float, pitch: float, distance: float) -> None:
        """Degrees to the side of the line to the target, degrees down, and metres back."""
        view, camera = self.playing.view, self.playing.mode.camera
        target = view.actors.get(view.me.target)
        ahead = math.atan2(target.x - view.me.x, target.z - view.me.z) if target else view.me.yaw
        camera.pitch, camera.distance = math.radians(pitch), distance
        camera.cut_to(ahead + math.radians(turn))
        self.app.update(0)


def save(app: App, name: str) -> None:
    app.photograph().save(Path(__file__).with_name(f"{name}.jpg"), quality=85, optimize=True)


def struck(ability: str) -> Callable[[View], bool]:
    return lambda view: any(
        isinstance(event, AreaStruck) and event.ability == ability for event in view.events
    )


def photograph(app: App, connection: SoloConnection) -> None:
    app.show_title()
    app.update(3)
    save(app, "title")

    for role in ("tank", "healer"):
        connection.send(Hire(role))
    shoot = Shoot(app, connection)
    shoot.until(lambda view: not view.sheltered)
    shoot.wait(1.9)
    shoot.aim(158, 7, 8)
    save(app, "world")

    shoot.until(lambda view: len(view.threat) > 1)
    shoot.until(struck("damage_aoe"))
    shoot.wait(0.2)
    shoot.aim(32, 14, 8)
    save(app, "fight")

    shoot.until(lambda view: any("boss" in each.groups and each.fighting for each in view.actors.values()))
    shoot.wait(1.3)
    shoot.aim(14, 12, 6.5)
    save(app, "boss")


def photograph_challenges(app: App) -> None:
    """Six challenges on one sheet."""
    sheet = Image.new("RGB", (3 * SIZE[0] // 2, SIZE[1]))
    connection = SoloConnection(app.content, "damage", SEED)
    shoot = Shoot(app, connection)
    for challenge, seconds in enumerate((11, 13, 27, 16, 13, 10), 1):
        settings = {"bots": 11, "test_challenge": challenge, "autopilot": True}
        connection.host.submit(StartMatch("last_one_out", (connection.player,), settings))
        shoot.wait(seconds)
        row, column = divmod(challenge - 1, 3)
        sheet.paste(app.photograph().reduce(2), (column * SIZE[0] // 2, row * SIZE[1] // 2))
    sheet.save(Path(__file__).with_name("last-one-out.jpg"), quality=85, optimize=True)


def main() -> None:
    recipe = Recipe.of(())
    content = recipe.load().content
    connection = SoloConnection(content, "damage", SEED, autoplay=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["MMO_HOME"] = home
        app = App(Window(SIZE), content, lambda: connection, "high", add_ons(recipe))
        app.shell.change(language="en", master_volume=0)
        try:
            photograph(app, connection)
            photograph_challenges(app)
        finally:
            app.close()


if __name__ == "__main__":
    main()
