from itertools import pairwise
from random import Random

import numpy as np
import pytest
from scipy.ndimage import label

from mmo.content import load
from mmo.physics.routes import routes_over
from mmo.physics.terrain import terrain_of

RADIUS, STEP = 0.4, 0.45
ROOMY = 0.9  # a passage that leaves this much on either side of its middle must be found


def cluttered_house(dice):
    """Four walls with one door, and furniture inside and out."""
    walls = [(0, -7, 16, 0), (-8, 0, 14, 90), (8, 0, 14, 90), (-5, 7, 7, 0), (5, 7, 7, 0)]
    clutter = [
        (dice.uniform(-12, 12), dice.uniform(-12, 12), dice.uniform(1, 6), dice.uniform(0, 180))
        for _ in range(25)
    ]
    boxes = {
        f"box{n}": {"at": [x, 0, z], "turn": turn, "solid": {"size": [length, 3, 0.8]}}
        for n, (x, z, length, turn) in enumerate(walls + clutter)
    }
    return load(overrides={"scenes.field.children": boxes}).scenes["field"]


@pytest.mark.parametrize("seed", ["world", *range(6)])
def test_a_route_is_found_wherever_a_flood_gets_through(seed):
    dice = Random(seed)
    scene, extent = (load().scenes["world"], 20) if seed == "world" else (cluttered_house(dice), 15)
    routes, axis = (
        routes_over(terrain_of(scene), RADIUS, STEP, hostile=False),
        np.arange(-extent, extent, 0.25),
    )
    regions, _ = label([[routes.has_room((x, z), ROOMY) for z in axis] for x in axis])
    free = np.argwhere(regions).tolist()
    for _ in range(150):
        one, other = dice.choice(free), dice.choice(free)
        start, goal = tuple(axis[one].tolist()), tuple(axis[other].tolist())
        route = routes.find(start, goal)
        assert route or regions[*one] != regions[*other], (start, goal)
        assert all(routes.clear(*leg) for leg in pairwise([*(route or ()), start]))
