"""Finds the actor under the pointer."""

import numpy as np

from mmo.client.render.cast import Cast
from mmo.client.render.eye import NEAR, Eye
from mmo.protocol.view import Flag

SLACK = 0.03  # of the picture's height: how far beside a body a click still counts


def pick(cast: Cast, own: int, eye: Eye, size: tuple[int, int], x: float, y: float) -> int:
    """The living before the dead, a hit before a near miss, then the nearest; `own` comes last of all."""
    feet = cast.places[:, :3].astype(np.float32)
    heads = feet.copy()
    heads[:, 1] += cast.heights
    low, high = eye.project(feet, size), eye.project(heads, size)
    depth = (low[:, 2] + high[:, 2]) / 2
    spine, offset = (high - low)[:, :2], (x, y) - low[:, :2]
    along = np.clip((offset * spine).sum(axis=1) / np.maximum((spine * spine).sum(axis=1), 1e-6), 0.1, 0.9)
    pixels_a_metre = size[1] / 2 / np.tan(np.radians(eye.field_of_view / 2)) / np.maximum(depth, NEAR)
    miss = np.linalg.norm(offset - spine * along[:, None], axis=1) - cast.radii * pixels_a_metre
    ids = cast.poses["id"]
    order = np.lexsort((depth, np.maximum(miss, 0), cast.flagged(Flag.DEAD), ids == own))
    hits = order[((miss < SLACK * size[1]) & (depth > NEAR))[order]]
    return int(ids[hits[0]]) if len(hits) else 0
