"""Particles keep no state: where one is follows from its launch and its age."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mmo.client.render.sprites import FACINGS, SPRITE, SPRITES
from mmo.content.models.art import Particles
from mmo.content.models.base import rgba
from mmo.geometry.assembly import joined
from mmo.geometry.parts import Part
from mmo.geometry.shapes import Floats, unit

PARTICLE = np.dtype(
    [
        ("born", "f8"),
        *((name, "f4", 3) for name in ("centre", "offset", "velocity")),
        *((name, "f4", 4) for name in ("colour", "fade")),
        *((name, "f4") for name in ("life", "gravity", "orbit", "size", "growth", "angle", "spin")),
        *((name, "f4") for name in ("cell", "facing", "shine", "steady")),
    ]
)
MOST_PARTICLES = 4000
UPRIGHT = ("plus", "flame", "bubble")


def about_y(vectors: Floats, yaw: Floats | float) -> Floats:
    sine, cosine = np.sin(yaw), np.cos(yaw)
    turned = vectors.copy()
    turned[..., 0] = vectors[..., 0] * cosine + vectors[..., 2] * sine
    turned[..., 2] = vectors[..., 2] * cosine - vectors[..., 0] * sine
    return turned


def launch(
    style: Particles, rng: np.random.Generator, centre: ArrayLike, born: ArrayLike, yaw: float = 0.0
) -> NDArray[np.void]:
    """`centre` and `born` are one value for all, or one for each particle."""
    count = style.count
    particles = np.zeros(count, PARTICLE)
    outwards = unit(rng.normal(size=(count, 3)) * (1, 0.05 if style.orbit else 0.6, 1))
    pace, life, size, depth = rng.uniform(0.6, 1, (4, count)) if count > 1 else np.ones((4, count))
    x, y, z = style.offset
    sine, cosine = math.sin(yaw), math.cos(yaw)
    particles["born"] = born
    particles["centre"] = np.add(centre, (x * cosine + z * sine, y, z * cosine - x * sine))
    particles["offset"] = outwards * (style.spread * depth)[:, None]
    particles["velocity"] = (outwards * style.speed + (0, style.rise, 0)) * pace[:, None]
    particles["colour"], particles["fade"] = rgba(style.colour), rgba(style.fade or style.colour)
    particles["life"], particles["size"] = style.life * life, style.size * size
    particles["growth"], particles["gravity"], particles["shine"] = style.grow - 1, style.gravity, style.shine
    particles["orbit"], particles["spin"] = math.radians(style.orbit), math.radians(style.spin)
    particles["angle"] = 0 if style.sprite in UPRIGHT else rng.uniform(-1, 1, count) * min(count, math.pi)
    particles["cell"], particles["facing"] = SPRITES.index(style.sprite), FACINGS.index(style.facing)
    return particles


def emitters_of(parts: Iterable[Part]) -> NDArray[np.void]:
    """The particles of all emitters, spread out in time, to be shown by `looping`."""
    rng = np.random.default_rng(0)
    launched = []
    for part in parts:
        for style in part.node.emitters.values():
            starts = (np.arange(style.count) / max(style.count, 1) + rng.random()) * style.life
            particles = launch(style, rng, part.matrix[:3, 3], starts, math.atan2(*part.matrix[[0, 2], 2]))
            particles["life"], particles["steady"] = style.life, style.count == 1
            launched.append(particles)
    return joined(launched, PARTICLE)


def looping(particles: NDArray[np.void], time: float) -> NDArray[np.void]:
    return _sprites(particles, (time - particles["born"]) % particles["life"], fade_in=5)


class Shower:
    """The particles that are launched once and then end."""

    def __init__(self) -> None:
        self._particles: NDArray[np.void] = np.zeros(0, PARTICLE)
        self._new: list[NDArray[np.void]] = []

    def add(self, particles: NDArray[np.void]) -> None:
        self._new.append(particles)

    def advance(self, time: float) -> None:
        particles = joined([self._particles, *self._new], PARTICLE)[-MOST_PARTICLES:]
        self._particles = particles.compress(particles["born"] + particles["life"] > time)
        self._new.clear()

    def sprites(self, time: float) -> NDArray[np.void]:
        flying = self._particles.compress(self._particles["born"] <= time)
        return _sprites(flying, time - flying["born"], fade_in=1000)


def _sprites(particles: NDArray[np.void], ages: Floats, fade_in: float) -> NDArray[np.void]:
    ages = ages.astype(np.float32)
    share = ages / particles["life"]
    sprites = np.empty(len(particles), SPRITE)
    offset = particles["offset"] + particles["velocity"] * ages[:, None]
    offset[:, 1] -= particles["gravity"] * ages * ages / 2
    sprites["centre"] = particles["centre"] + about_y(offset, particles["orbit"] * ages)
    sprites["motion"] = particles["velocity"]
    sprites["motion"][:, 1] -= particles["gravity"] * ages
    sprites["colour"] = particles["colour"] + (particles["fade"] - particles["colour"]) * share[:, None]
    presence = np.clip(np.minimum(share * fade_in + 0.001 * fade_in, (1 - share) * 2.5), 0, 1)
    sprites["colour"][:, 3] *= np.maximum(presence, particles["steady"] * (0.88 + 0.12 * presence))
    sprites["size"] = particles["size"] * (1 + particles["growth"] * share * (2 - share))
    sprites["angle"] = particles["angle"] + particles["spin"] * ages
    for name in ("cell", "facing", "shine"):
        sprites[name] = particles[name]
    return sprites
