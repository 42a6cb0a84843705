"""The line that says what to do next. No window is needed."""

import pytest

from mmo.client.bindings import Bindings
from mmo.client.hud.objective import Objective
from mmo.client.hud.survey import Survey, kinds_by_model
from mmo.client.ui.kit import Kit
from mmo.content import load
from mmo.protocol.commands import Place
from mmo.protocol.intentions import NextTarget, Select
from mmo.solo import SoloConnection

CONTENT = load()


@pytest.mark.parametrize(
    ("role", "away", "selected", "line"),
    [
        ("damage", 25, False, "Go to the portal"),
        ("damage", 10, False, "Click the portal or press Q to attack it"),
        ("damage", 10, True, "Break the portal with your abilities"),
        ("tank", 10, True, "Move closer to the portal"),
        ("healer", 10, True, "Get close and break the portal with Sunburst (2)"),
    ],
)
def test_the_next_step_fits_the_role_the_distance_and_the_keys(role, away, selected, line):
    game = SoloConnection(CONTENT, role, seed=1)
    while not (portals := [each for each in game.tick()[0].actors.values() if each.kind == "portal"]):
        pass
    [portal] = portals
    game.host.submit(Place(game.player, (portal.x - away * (1 if portal.x > 0 else -1), portal.z)))
    game.send(Select(portal.id if selected else 0))
    [view] = game.tick()
    objective = Objective(Kit(CONTENT), Bindings({"next_target": "q"}))
    assert objective.values(view, Survey(view, kinds_by_model(CONTENT)))["objective"] == line


def test_who_is_attacked_while_aiming_at_the_portal_is_told_to_fight_back():
    game = SoloConnection(CONTENT, "damage", seed=1)
    while not (portals := [each for each in game.tick()[0].actors.values() if each.kind == "portal"]):
        pass
    [portal] = portals
    game.host.submit(Place(game.player, (portal.x - 8 * (1 if portal.x > 0 else -1), portal.z)))
    game.send(Select(portal.id))
    objective, kinds = Objective(Kit(CONTENT), Bindings({})), kinds_by_model(CONTENT)

    def line():
        [view] = game.tick()
        return objective.values(view, Survey(view, kinds))["objective"]

    assert any(line() == "Defeat your attackers first: click one or press Tab" for _ in range(300))
    game.send(NextTarget())
    assert line() == "Defeat your attackers"
