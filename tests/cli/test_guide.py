"""The manual's examples run."""

import re
import shlex
from shutil import copytree

from mmo import Game
from mmo.content.folders import SHIPPED
from mmo.content.reference import reference
from tests.staging import run_mmo, until, write_files


def blocks(page):
    text = (SHIPPED / "docs" / page).read_text(encoding="utf-8")
    return re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def test_the_tuning_guide_works_from_top_to_bottom(mmo, tmp_path, display):
    copytree(SHIPPED / "examples", tmp_path / "examples")
    for language, block in blocks("tuning.md"):
        if language == "yaml":
            name, _, text = block.removeprefix("# ").partition("\n")
            if name.startswith("examples/"):
                assert (tmp_path / name).read_text(encoding="utf-8") == text
            write_files(tmp_path, {name: text})
            continue
        for line, promised in re.findall(r"^\$ mmo (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
            if line.startswith(("play", "replay")):
                window = run_mmo(*shlex.split(line), "--seconds", 0.2, cwd=tmp_path, MMO_HOME=str(tmp_path))
                assert window.returncode == 0, window.stderr
            else:
                result = mmo(line)
                assert result.status == 0 and promised.strip() in result.out, (line, result)


def test_the_example_mods_dungeon_is_reached_through_its_portal_and_cleared():
    only_frozen = {"scenes.world.children.portals.portal_spawner.portals.rift": None}
    game = Game(mods=[SHIPPED / "examples" / "frostfall"], overrides=only_frozen)
    game.join("Isa", "frost", bot=True)
    until(game, lambda: game.events("Cleared"), 400)
    assert game.events("Cleared")[0].dungeon == "dungeon/frozen"
    assert {"frost_breath", "frostling_breath"} <= {event.ability for event in game.events("AbilityUsed")}


def test_the_headless_examples_run():
    examples = blocks("headless.md")
    assert examples
    for _, code in examples:
        exec(code, {})


def test_the_content_reference_is_up_to_date():
    assert (SHIPPED / "docs" / "reference.md").read_text(encoding="utf-8") == reference()
