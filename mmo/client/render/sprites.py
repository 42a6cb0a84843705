"""The small pictures that particles, blob shadows and shields are drawn with."""

from typing import get_args

import numpy as np
from numpy.typing import NDArray

from mmo.content.models.art import Sprite
from mmo.geometry.shapes import Floats

SPRITES: tuple[Sprite, ...] = get_args(Sprite)
FACINGS = ("eye", "up", "motion")
CELL = 96  # pixels
SPRITE = np.dtype(
    [
        ("centre", "f4", 3),
        ("motion", "f4", 3),
        ("colour", "f4", 4),
        *((name, "f4") for name in ("size", "angle", "cell", "facing", "shine")),
    ]
)


def atlas() -> NDArray[np.uint8]:
    """All `SPRITES` in a row. Red is their cover, and green their white-hot core."""
    x, y = np.meshgrid(*[np.linspace(-1.04, 1.04, CELL, dtype=np.float32)] * 2)
    span, bearing = np.hypot(x, y), np.arctan2(x, y)

    def edge(inset: Floats, softness: float = 0.06) -> Floats:
        return (inset / softness).clip(0, 1)

    star = 1 - np.abs(x) ** 0.6 - np.abs(y) ** 0.6
    plus = np.minimum(0.26 - np.minimum(np.abs(x), np.abs(y)), 0.85 - np.maximum(np.abs(x), np.abs(y)))
    flame = 0.56 * np.sqrt(edge(y + 0.95, 0.5)) * edge(1 - y, 1.35) - np.abs(
        x - 0.1 * np.sin(y * 4.5) * (y + 1)
    )
    slash = np.minimum(0.98 - span, np.hypot(x, y + 0.36) - 1.02)
    claw = 0.12 * (1 - span * span) - np.abs((x + 0.3 * y * y + 0.25) % 0.5 - 0.25)
    streak = 0.075 * np.sqrt(edge(y + 1, 1.6)) * edge(1 - y, 0.3) - np.abs(x)
    sheen = edge(0.2 - np.hypot(x + 0.4, y - 0.55), 0.15)
    shapes: dict[Sprite, tuple[Floats, Floats | float]] = {
        "glow": (edge(1 - span, 1) ** 2, 0.0),
        "orb": (edge(1 - span, 0.55) ** 2, edge(0.5 - span, 0.4) * 0.9),
        "puff": (edge(0.94 + 0.025 * np.sin(bearing * 3) + 0.02 * np.sin(bearing * 7) - span, 0.4), 0.0),
        "star": (edge(star, 0.15), edge(star - 0.2, 0.5)),
        "ring": (edge(1 - span) * edge(span - 0.7, 0.25) ** 2, edge(0.04 - np.abs(span - 0.92)) * 0.6),
        "bubble": (edge(1 - span, 0.04) * (0.16 + 0.84 * span**5), sheen * 0.5),
        "plus": (edge(plus), edge(plus - 0.12, 0.15) * 0.35),
        "flame": (edge(flame, 0.15), edge(flame - 0.25, 0.35) * 0.4),
        "shard": (edge(0.9 - np.abs(x) * 1.5 - np.abs(y + 0.3 * x)) * (0.85 + 0.15 * np.sign(x)), 0.0),
        "slash": (edge(slash, 0.1), edge(slash - 0.06, 0.1)),
        "claw": (edge(claw, 0.04), edge(claw - 0.06) * 0.6),
        "streak": (edge(streak, 0.03), edge(streak - 0.035, 0.04) * 0.5),
    }
    cells = [np.stack([cover, cover * core], axis=-1) for cover, core in map(shapes.__getitem__, SPRITES)]
    return np.asarray(np.hstack(cells) * 255, np.uint8)


def still_sprites(sprite: Sprite, centres: Floats, sizes: Floats, facing: str = "eye") -> NDArray[np.void]:
    sprites = np.zeros(len(centres), SPRITE)
    sprites["centre"], sprites["size"] = centres, sizes
    sprites["cell"], sprites["facing"] = SPRITES.index(sprite), FACINGS.index(facing)
    return sprites
