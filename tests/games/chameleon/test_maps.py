import re
from itertools import product
from math import pi
from pathlib import Path
from random import Random

import numpy as np
import pytest

from mmo import Game
from mmo.content import load
from mmo.content.placement import lay_out
from mmo.games.chameleon.footwork import Footwork, eye_of
from mmo.games.chameleon.models import numbers_of
from mmo.physics.climbing import Climber
from mmo.physics.terrain import terrain_of
from mmo.protocol.intentions import Move
from tests.staging import write_files

DOCS = Path(__file__).parents[3] / "docs"
CONTENT = load()
MAPS = [f"chameleon/maps/{name}" for name in CONTENT.games["chameleon"].options["map"].choices]
SIDES = [step for step in product((-1, 0, 1), repeat=3) if sum(map(abs, step)) == 1]


def flat_body(scene, role):
    footwork = Footwork(CONTENT, scene, role)
    return footwork.radius, footwork.height("lying")


def within_reach(scene, radius, height, pace):
    """The places on a grid that a body reaches from the arrival, without ever losing touch of a surface."""
    terrain, start = (
        terrain_of(CONTENT.scenes[scene]),
        next(lay_out(CONTENT.scenes[scene], "arrival")).position,
    )
    found, tried, waiting = [], {(0, 0, 0)}, [(0, 0, 0)]
    while waiting:
        cell = waiting.pop()
        x, y, z = (origin + index * pace for origin, index in zip(start, cell, strict=True))
        touching = not terrain.has_room(x, y - pace, z, radius + pace, height + 2 * pace)
        if touching and terrain.has_room(x, y, z, radius, height):
            found.append((x, y, z))
            fresh = {(cell[0] + dx, cell[1] + dy, cell[2] + dz) for dx, dy, dz in SIDES} - tried
            tried |= fresh
            waiting += fresh
    return found


def test_rule_20_there_are_a_lobby_and_two_maps_full_of_things_and_colours():
    assert len(MAPS) >= 2
    assert CONTENT.games["chameleon"].lobby not in MAPS
    for scene in map(CONTENT.scenes.get, MAPS):
        assert len(terrain_of(scene).solids) > 100
        assert len({placed.node.mesh.colour for placed in lay_out(scene, "mesh")}) > 30


@pytest.mark.parametrize("scene", MAPS)
def test_no_hiding_place_is_out_of_every_hunters_line_of_fire(scene):
    terrain, (radius, height) = terrain_of(CONTENT.scenes[scene]), flat_body(scene, "hunter")
    posts = within_reach(scene, radius, height, 0.4)
    eyes = np.array([eye_of(Climber(x=x, y=y, z=z, radius=radius, height=height)) for x, y, z in posts])
    reach, last, unseen = numbers_of(CONTENT).shots.range, eyes[0], []
    places = within_reach(scene, *flat_body(scene, "hider"), 0.2)
    for x, y, z in places:
        trunk = (x, y + 0.14, z)
        if np.linalg.norm(last - trunk) > reach or terrain.ray(tuple(last), trunk) < 1:
            distances = np.linalg.norm(eyes - trunk, axis=1)
            near = eyes[np.argsort(distances)[: np.count_nonzero(distances < reach)]]
            clear = next((eye for eye in near if terrain.ray(tuple(eye), trunk) == 1), None)
            unseen, last = ([*unseen, trunk], last) if clear is None else (unseen, clear)
    assert len(places) > 20_000
    assert unseen == []


@pytest.mark.parametrize("role", ["hider", "hunter"])
@pytest.mark.parametrize("scene", [*MAPS, "chameleon/lobby"])
def test_no_input_takes_a_climber_through_a_wall_or_out_of_a_map(scene, role):
    terrain, footwork, rng = (
        terrain_of(CONTENT.scenes[scene]),
        Footwork(CONTENT, scene, role),
        Random(scene + role),
    )
    x, _, z = next(lay_out(CONTENT.scenes[scene], "arrival")).position
    body, pose, grips = (
        Climber(x=x, z=z, radius=footwork.radius, height=footwork.height("standing")),
        "standing",
        set(),
    )
    for _ in range(250):
        yaw, wanted = rng.uniform(-pi, pi), rng.choice(list(numbers_of(CONTENT).poses))
        heading = yaw + rng.choice((0, 0, 0, 0, pi / 4, pi / 2, -pi / 2, pi))
        move = Move(
            np.sin(heading).item(), np.cos(heading).item(), yaw, rng.random() < 0.7, rng.random() < 0.15
        )
        pose = wanted if rng.random() < 0.3 and footwork.take_pose(body, wanted) else pose
        for _ in range(rng.randrange(1, 60)):
            head = body.x, body.y + body.height - 0.01, body.z
            footwork.step(body, pose, move)
            grips.add(body.grip)
            assert terrain.has_room(body.x, body.y, body.z, body.radius - 0.002, body.height), body
            assert terrain.ray(head, (body.x, body.y + body.height - 0.01, body.z)) == 1, body
        assert terrain.ray(head, (head[0], 100, head[2])) < 1, f"no roof over {body}"
    assert len(grips) >= 3


def test_the_manuals_map_and_script_work(tmp_path):
    page = (DOCS / "chameleon-maps.md").read_text(encoding="utf-8")
    write_files(tmp_path, dict(re.findall(r"`(\S+\.yaml)`:\n\n```yaml\n(.*?)```", page, re.DOTALL)))
    game = Game(mods=[tmp_path])
    ada, ben = game.join("Ada"), game.join("Ben")
    game.start_match("chameleon", [ada, ben], map="cellar", hunters=[ada])
    assert (ada.zone, ada.position[1] > 3, ben.position[1] < 1) == ("chameleon/maps/cellar", True, True)
    exec(
        re.findall(r"```python\n(.*?)```", (DOCS / "chameleon.md").read_text(encoding="utf-8"), re.DOTALL)[0]
    )
