import re
from math import pi
from pathlib import Path
from random import Random

import numpy as np
import pytest

from mmo import Game
from mmo.content import ContentError, load
from mmo.content.placement import lay_out
from mmo.games.chameleon.footwork import Footwork
from mmo.games.chameleon.models import numbers_of
from mmo.games.chameleon.survey import Survey
from mmo.physics.climbing import Climber
from mmo.physics.terrain import terrain_of
from mmo.protocol.intentions import Move
from tests.staging import run_mmo, write_files

DOCS = Path(__file__).parents[3] / "docs"
CONTENT = load()
MAPS = [f"chameleon/maps/{name}" for name in CONTENT.games["chameleon"].options["map"].choices]
CRAWLWAY = """\
  lid: {at: [-3, 0.4, 3], solid: {size: [4, 0.1, 4]}}
  baffle: {at: [-2.6, 0, 1.2], solid: {size: [3.2, 0.4, 0.4]}}
  side: {at: [-1.2, 0, 3], solid: {size: [0.4, 0.4, 4]}}
  inner: {at: [-3.4, 0, 2.4], solid: {size: [3.2, 0.4, 0.4]}}
"""
CELLAR = dict(
    re.findall(
        r"`(\S+\.yaml)`:\n\n```yaml\n(.*?)```",
        (DOCS / "chameleon-maps.md").read_text(encoding="utf-8"),
        re.DOTALL,
    )
)


def cellar(folder, right="", wrong=""):
    write_files(folder, {name: text.replace(right, wrong) for name, text in CELLAR.items()})
    return folder


def test_rule_20_there_are_a_lobby_and_two_maps_full_of_things_and_colours():
    assert len(MAPS) >= 2
    assert CONTENT.games["chameleon"].lobby not in MAPS
    for scene in map(CONTENT.scenes.get, MAPS):
        assert len(terrain_of(scene).solids) > 100
        assert len({placed.node.mesh.colour for placed in lay_out(scene, "mesh")}) > 30


@pytest.mark.parametrize("scene", MAPS)
def test_no_hiding_place_is_out_of_every_hunters_line_of_fire(scene):
    survey = Survey(CONTENT, scene)
    assert list(survey.flaws()) == []
    assert len(survey.places) > 20_000


@pytest.mark.parametrize(
    ("right", "wrong", "flaw"),
    [
        ("  roof:", "  #roof:", "Players can get out"),
        ("count: 4, turn: 90", "count: 3, turn: 90", "Players can get out"),
        ("at: [0, 0, -1]", "at: [0, 0, -30]", "The spawn area at [0, 0, -30]"),
        ("arrival: {arrival", "arrival: {at: [3, 0, -3], arrival", "The arrival at [3, 0, -3]"),
        ("  chest:", CRAWLWAY + "  chest:", "No hunter can shoot"),
    ],
)
def test_a_survey_finds_a_map_makers_mistakes(tmp_path, right, wrong, flaw):
    content = load(mods=[cellar(tmp_path, right, wrong)])
    assert next(Survey(content, "chameleon/maps/cellar").flaws()).startswith(flaw)


def test_the_survey_prints_each_flaw_on_a_line_of_its_own(tmp_path):
    result = run_mmo("survey", "cellar", "--mod", cellar(tmp_path, "  chest:", CRAWLWAY + "  chest:"))
    assert result.returncode == 1
    assert len(result.stdout.splitlines()) == result.stdout.count("No hunter can shoot") > 1


def test_a_choice_of_map_without_a_scene_is_a_content_fault(tmp_path):
    with pytest.raises(ContentError, match=r"chameleon.yaml:4: .*did you mean `cellar`"):
        load(mods=[cellar(tmp_path, "cellar: {en", "celar: {en")])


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
    game = Game(mods=[cellar(tmp_path)])
    ada, ben = game.join("Ada"), game.join("Ben")
    game.start_match("chameleon", [ada, ben], map="cellar", hunters=[ada])
    assert (ada.zone, ada.position[1] > 3, ben.position[1] < 1) == ("chameleon/maps/cellar", True, True)
    assert run_mmo("survey", "cellar", "--mod", tmp_path).stdout.startswith("No flaws in")
    exec(
        re.findall(r"```python\n(.*?)```", (DOCS / "chameleon.md").read_text(encoding="utf-8"), re.DOTALL)[0]
    )
