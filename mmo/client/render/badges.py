"""What actors carry besides their bodies: bars, shields and blob shadows."""

import numpy as np
from numpy.typing import NDArray

from mmo.client.render.animation import fading
from mmo.client.render.cast import Cast
from mmo.client.render.sprites import still_sprites
from mmo.geometry.shapes import Floats
from mmo.protocol.view import Flag

BAR = np.dtype(
    [
        ("centre", "f4", 3),
        ("colour", "f4", 3),
        *((name, "f4") for name in ("width", "health", "shield", "marked")),
    ]
)
BAR_RANGE = 40.0
BAR_CLEARANCE = 0.2  # metres above the head
FOE, FRIEND = (0.93, 0.27, 0.2), (0.42, 0.85, 0.33)
SHIELD, OVERCHARGE = (0.4, 0.72, 1.0), (1.0, 0.74, 0.2)
WARD_SECONDS = 0.6
MOST_BLOBS = 100

Rows = NDArray[np.intp]


def bars(cast: Cast, rows: Rows, distances: Floats, target: int) -> NDArray[np.void]:
    """Over the target, and over whoever is near and hurt, fighting or overcharged."""
    poses = cast.poses
    marked = poses["id"] == target
    telling = (poses["health"] < 1) | (poses["shield"] > 1) | cast.flagged(Flag.FIGHTING)
    living = (poses["health"] >= 0) & ~cast.flagged(Flag.DEAD)
    rows = rows[living[rows] & (marked[rows] | (telling[rows] & (distances < BAR_RANGE)))]
    shown = np.empty(len(rows), BAR)
    shown["centre"] = cast.places[rows, :3]
    shown["centre"][:, 1] += cast.heights[rows] + BAR_CLEARANCE
    shown["colour"] = np.where(cast.flagged(Flag.HOSTILE)[rows, None], FOE, FRIEND)
    shown["width"] = 28 + 14 * np.minimum(cast.heights[rows], 5)
    shown["health"], shown["shield"] = poses["health"][rows], poses["shield"][rows]
    shown["marked"] = marked[rows]
    return shown


def shields(cast: Cast, rows: Rows) -> NDArray[np.void]:
    """A bubble that flares when the shield is struck or fed, and stays while it is overcharged."""
    overcharged = cast.poses["shield"] > 1.001
    strength = fading(cast.time - cast.motions["warded"], WARD_SECONDS) * 0.6 + overcharged * 0.6
    rows = rows[(strength[rows] > 0) & ~cast.flagged(Flag.DEAD)[rows]]
    heights = cast.heights[rows]
    bubbles = still_sprites("bubble", cast.places[rows, :3] + heights[:, None] * (0, 0.5, 0), heights * 1.3)
    bubbles["colour"][:, :3] = np.where(overcharged[rows, None], OVERCHARGE, SHIELD)
    bubbles["colour"][:, 3] = np.minimum(strength[rows], 1)
    bubbles["shine"] = 0.15
    return bubbles


def blobs(cast: Cast, rows: Rows, strengths: Floats) -> NDArray[np.void]:
    """They stand in for the shadows that the sun does not cast."""
    rows = rows[strengths[rows] > 0][:MOST_BLOBS]
    centres = cast.places[rows, :3]
    centres[:, 1] = cast.motions["footing"][rows] + 0.05
    shadows = still_sprites("puff", centres, cast.radii[rows] * 1.7 + 0.55, facing="up")
    shadows["colour"] = (0.03, 0.04, 0.09, 0.42)
    shadows["colour"][:, 3] *= strengths[rows]
    return shadows
