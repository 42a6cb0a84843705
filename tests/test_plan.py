"""plan.md is the truth about the design, so nothing may be missing from it."""

import re
from pathlib import Path
from typing import get_args

from mmo.content import load
from mmo.protocol import commands, events, intentions
from mmo.systems.order import SYSTEMS

ROOT = Path(__file__).parents[1]
PLAN = (ROOT / "plan.md").read_text(encoding="utf-8")
NAMED = set(re.findall(r"`([^`\n]+)`", PLAN))


def heard_by(system):
    return {kind for method in vars(system).values() for kind in getattr(method, "hears", ())}


def test_the_plan_says_which_systems_hear_each_message():
    rows = re.findall(r"^\| (`.+`) \| .+ \|(.*)\|$", PLAN.partition("## Messages")[2], re.MULTILINE)
    hearers = {
        name.strip("`"): cell.replace(" ", "").lower() for names, cell in rows for name in names.split(", ")
    }
    for system in SYSTEMS:
        for kind in heard_by(system):
            cell = hearers[kind.__name__]
            assert system.__name__.removesuffix("System").lower() in cell or "everysystem" in cell, (
                system,
                kind,
            )


def test_the_plan_lists_every_system_in_run_order():
    section = PLAN.partition("## Systems, in run order")[2].partition("\n## ")[0]
    assert re.findall(r"^\| `(\w+System)`", section, re.MULTILINE) == [system.__name__ for system in SYSTEMS]


def test_the_plan_names_every_system_of_the_tavern_games():
    sources = (file.read_text(encoding="utf-8") for file in (ROOT / "mmo").rglob("*.py"))
    assert {
        name for text in sources for name in re.findall(r"^class (\w+)\(System\)", text, re.MULTILINE)
    } <= NAMED


def test_the_plan_names_every_event_signal_intention_and_command():
    load()  # the tavern games add theirs
    kinds = {*events.Event.__subclasses__(), *get_args(intentions.Intention), *get_args(commands.Command)}
    kinds |= {kind for system in SYSTEMS for kind in heard_by(system)}
    assert {kind.__name__ for kind in kinds if kind.__module__.startswith("mmo.")} - NAMED == set()


def test_the_plan_names_every_ability():
    assert load().abilities.keys() - NAMED == set()


def test_the_plan_names_every_scene_or_the_folder_of_scenes_that_hold_no_actor():
    def covered(name, scene):
        folders = {name[: slash.end()] for slash in re.finditer("/", name)}
        return name in NAMED or (not scene.actor and not scene.dungeon and bool(folders & NAMED))

    assert [name for name, scene in load().scenes.items() if not covered(name, scene)] == []


def test_each_documented_rule_has_a_test_named_after_it():
    rules = re.findall(r"^(\d+)\. ", (ROOT / "docs" / "rules.md").read_text(encoding="utf-8"), re.MULTILINE)
    tests = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "tests" / "rules").glob("*.py"))
    assert (
        set(map(int, rules)) == set(map(int, re.findall(r"def test_rule_(\d+)_", tests))) == set(range(1, 27))
    )
