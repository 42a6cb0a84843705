"""What painting costs on the CPU path: a stamp, and joining after 10,000 of them.

A painter scribbles on a real host, with every size, pattern and softness. `cpu_stamp_ms` is the mean for one
dab painted by itself, as a live client does, with each stroke's setting up. `late_join_s` runs from asking
for the coat to the finished picture: the answer, encoding, decoding, a cold skin layout, unpacking, replay.
"""

import json
import time
from random import Random
from statistics import fmean, quantiles
from typing import get_args

import msgspec
import numpy as np

from mmo import Game
from mmo.games.chameleon.anatomy import Anatomy
from mmo.games.chameleon.messages import AskForCoat, Brush, CoatDelivery, PaintBody, Pattern, Stroke
from mmo.games.chameleon.models import numbers_of
from mmo.games.chameleon.paint.brush import RADII, Glass
from mmo.games.chameleon.paint.canvas import CpuCanvas
from mmo.games.chameleon.paint.coat import Coat
from mmo.games.chameleon.paint.history import BRUSH_COST, PACE
from mmo.games.chameleon.paint.skin import Skin

STAMPS, STROKE = 10_000, 50


def scribble(rng, anatomy, radius, pattern=None):
    """A stroke as single dabs, each of which touches the body."""
    bearing, pattern = rng.uniform(0, 6.28), pattern or rng.choice(get_args(Pattern))
    eye = (1.5 * np.sin(bearing).item(), rng.uniform(0.2, 1.2), 1.5 * np.cos(bearing).item())
    brush = Brush("standing", 0, eye, rng.getrandbits(24), radius, rng.random(), rng.uniform(0.5, 1), pattern)
    glass, spot, dabs = Glass(anatomy, brush), np.zeros(2), []
    while len(dabs) < STROKE:
        before, spot = spot, np.clip(spot + [rng.gauss(0, 0.03) for _ in "xy"], (-0.1, -0.3), (0.1, 0.3))
        dabs.append(glass.dab(before, spot))
    return brush, dabs


def scribbles(rng, anatomy, count):
    sizes = [RADII[0] * (RADII[1] / RADII[0]) ** rng.random() for _ in range(count)]
    return [scribble(rng, anatomy, radius) for radius in sizes]


def stamp_times(canvas, strokes):
    times = []
    for brush, dabs in strokes:
        for number, dab in enumerate(dabs):
            began = time.process_time()
            canvas.paint(Stroke(None if number else brush, dab))
            times.append((time.process_time() - began) * 1000)
    return times


def main():
    game, rng = Game(scene="field"), Random(1)
    numbers = numbers_of(game.content)
    anatomy = Anatomy(numbers, numbers.hider)

    def skin():
        return Skin(anatomy.lengths, anatomy.radii, 512)

    strokes = scribbles(rng, anatomy, STAMPS // STROKE)
    canvas = CpuCanvas(anatomy, skin(), blank := skin().blank("ffffff"))
    mixed, painted = stamp_times(canvas, strokes), canvas.read()
    largest = stamp_times(canvas, [scribble(rng, anatomy, RADII[1]) for _ in range(10)])
    speckled = stamp_times(canvas, [scribble(rng, anatomy, RADII[1], "speckle") for _ in range(30)])

    hunter, painter, joiner = (game.join(name) for name in ("Hunter", "Painter", "Joiner"))
    match = game.start_match("chameleon", [hunter, painter, joiner], hunters=[hunter], hide_seconds=3600)
    archive = match.rules.paint.archives[painter.id]
    for revision, (brush, dabs) in enumerate(strokes, 1):
        painter.send(PaintBody(revision, Stroke(brush, b"".join(dabs))))
        game.advance((STROKE + BRUSH_COST) / PACE.per_second + 0.04)
        if archive.baking:  # game time runs far faster than a painter's, so the thread gets its share
            archive.baking.result()

    began = time.perf_counter()
    joiner.send(AskForCoat(painter.id, 1))
    game.advance(1 / 30)
    sent = msgspec.msgpack.encode(joiner.board(CoatDelivery))
    delivery, cold = msgspec.msgpack.decode(sent, type=CoatDelivery), skin()
    coat = Coat(delivery.coat, lambda picture: CpuCanvas(anatomy, cold, picture), blank, delivery)
    joined, seconds = coat.canvas.read(), time.perf_counter() - began
    assert np.array_equal(joined, painted), "the late joiner's picture differs"

    figures = {
        "cpu_stamp_ms": fmean(mixed),
        "cpu_stamp_p99_ms": quantiles(mixed, n=100)[-1],
        "largest_brush_stamp_ms": fmean(largest),
        "first_stamp_ms": fmean(mixed[::STROKE]),
        "largest_brush_first_stamp_ms": fmean(largest[::STROKE]),
        "largest_speckle_first_stamp_ms": fmean(speckled[::STROKE]),
        "late_join_s": seconds,
        "late_join_kb": len(sent) / 1000,
    }
    print(json.dumps({name: round(value, 3) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
