"""Stages matches, shots and strokes."""

from functools import cache, partial
from math import atan2, hypot

import numpy as np

from mmo import Game
from mmo.content import load
from mmo.games.chameleon.anatomy import Anatomy
from mmo.games.chameleon.client.wardrobe import Wardrobe
from mmo.games.chameleon.footwork import body_from, eye_of
from mmo.games.chameleon.messages import Brush, FigureBoard, FireShot, HuntBoard, OwnBodyBoard, Stroke
from mmo.games.chameleon.models import numbers_of
from mmo.games.chameleon.paint.brush import Glass
from mmo.games.chameleon.paint.canvas import CpuCanvas
from mmo.games.chameleon.paint.skin import skin_of
from mmo.protocol.clock import TICK, ticks

NUMBERS = numbers_of(load())
ANATOMY = Anatomy(NUMBERS, NUMBERS.hider)
RED, FRONT = 0xFF0000, (0.0, 0.5, 1.5)


@cache
def skin():
    return skin_of(ANATOMY, 512)


def blank():
    return skin().blank("ffffff")


def cpu_canvas(picture=None):
    return CpuCanvas(ANATOMY, skin(), blank() if picture is None else picture)


def stroke(*spots, eye=FRONT, pose="standing", colour=RED, radius=0.05, **more):
    brush = Brush(pose, 0, eye, colour, radius, **more)
    glass, spots = Glass(ANATOMY, brush), np.array(spots, float)
    return Stroke(brush, b"".join(map(glass.dab, [spots[0], *spots[:-1]], spots)))


def scribble(rng):
    spots = [(rng.uniform(-0.2, 0.2), rng.uniform(-0.4, 0.4)) for _ in range(4)]
    return stroke(
        *spots,
        eye=(rng.uniform(-1, 1), rng.uniform(0, 2), rng.choice((-1.2, 1.2))),
        pose=rng.choice(list(NUMBERS.poses)),
        colour=rng.getrandbits(24),
        radius=rng.uniform(0.01, 0.12),
        softness=rng.choice((0, rng.random())),
        opacity=rng.choice((1, rng.random())),
        pattern=rng.choice(("solid", "stripes", "bands", "checks", "dots", "speckle")),
        fills=rng.random() < 0.1,
    )


def hunt(players=3, hunters=1, overrides=None, **settings):
    """A match in its first tick. The hunters come first among the players."""
    game = Game(seed=1, scene="field", overrides=overrides)
    people = [game.join(f"Player {number}") for number in range(players)]
    match = game.start_match("chameleon", people, hunters=people[:hunters], **settings)
    game.advance(TICK)
    return game, match, people


def seeking(players=3, **more):
    """The hunter stands on the rug, and the hiders in a row north of it."""
    game, match, people = hunt(players, hide_seconds=0, **more)
    for number, player in enumerate(people):
        player.place((number - 1.5, -1) if number else (0, 4))
    game.advance(1)
    return game, match, people


def body(player):
    return body_from(player.board(OwnBodyBoard).state)


def role(player):
    return player.board(OwnBodyBoard).role


def figure(viewer, player):
    return next((it for it in viewer.board(FigureBoard).figures if it.id == player.id), None)


def fates(player):
    return [it.fate for it in player.board(HuntBoard).contestants]


def aim(eye, point):
    dx, dy, dz = np.subtract(point, eye).tolist()
    return atan2(dx, dz), atan2(-dy, hypot(dx, dz))


def shoot(game, hunter, target, height=0.45, seen=None):
    """At a player's axis, or at a point."""
    point = target if isinstance(target, tuple) else (body(target).x, body(target).y + height, body(target).z)
    hunter.send(FireShot(*aim(eye_of(body(hunter)), point), seen))
    game.advance(TICK)


class Onlookers:
    """The paint that each player's client would hold."""

    def __init__(self, game):
        self._game, self.wardrobes = game, {}

    def open(self, player):
        self.wardrobes[player] = Wardrobe(partial(CpuCanvas, ANATOMY, skin()), blank(), player.send)

    def advance(self, seconds):
        for _ in range(ticks(seconds)):
            self._game.advance(TICK)
            for player, wardrobe in self.wardrobes.items():
                wardrobe.receive(player.view)

    def paint(self, player, *strokes):
        for each in strokes:
            self.wardrobes[player].paint(player.id, each)
            self.advance(0.1)

    def picture(self, viewer, painter):
        return self.wardrobes[viewer].coats[painter.id].canvas.read()
