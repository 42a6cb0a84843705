import json
from functools import partial

import jsonschema
import pytest
import yaml

from mmo.cli import COMMANDS
from mmo.content.folders import SHIPPED
from tests.staging import run_mmo, write_files


def test_check_passes_the_shipped_content(mmo):
    assert mmo("check").status == 0


def test_check_prints_each_fault_on_a_line_of_its_own(mmo, tmp_path):
    write_files(tmp_path, {"mod/data/stats/enemy.yaml": "helth: 5\nspeed: -1\n"})
    result = mmo("check --mod mod")
    assert result.status == 1
    assert [line.split(": ")[0][-12:] for line in result.out.splitlines()] == ["enemy.yaml:1", "enemy.yaml:2"]
    assert [fault["line"] for fault in mmo("check --mod mod --json").json["faults"]] == [1, 2]


@pytest.mark.parametrize(
    ("wall", "faulty"),
    [(None, ["lost"]), ("[15, 0.8, 1]", ["lost"]), ("[15, 8, 1]", ["lost", "boss"])],
    ids=["outside", "behind a hurdle", "walled in"],
)
def test_check_finds_the_actors_that_no_way_leads_to(mmo, tmp_path, wall, faulty):
    scene = "children:\n  lost:\n    extends: enemy/enemy\n    at: [30, 0, 20]\n"
    scene += f"  wall: {{at: [0, 0, 75], solid: {{size: {wall}}}}}" if wall else ""
    write_files(tmp_path, {"mod/scenes/dungeon/dungeon.yaml": scene})
    result = mmo("check --mod mod")
    assert result.status == 1 and "dungeon.yaml:4: `lost` stands at x 30, z 20, and no way" in result.out
    assert {line.split("`")[1] for line in result.out.splitlines()} == set(faulty)


def test_help_lists_every_command_and_the_version_is_told(mmo):
    assert all(f"  {command} " in mmo("--help").out for command in COMMANDS)
    assert mmo("--version").out.startswith("Hearthgate ")


@pytest.mark.parametrize(
    "line", ["sim boss --report", "compare boss --report", "sim boss --record", "play --record"]
)
def test_an_output_never_replaces_a_file_of_the_users(mmo, tmp_path, line):
    (notes := tmp_path / "notes.html").write_text("<!doctype html>Mine")
    result = mmo(f"{line} notes.html")
    assert (result.status, result.out) == (2, "") and "choose another name" in result.err
    assert notes.read_text() == "<!doctype html>Mine"


def test_an_output_replaces_an_older_one_of_its_kind(mmo, tmp_path):
    line = "compare boss --runs 1 --set stats.boss.health={} --report it.html"
    assert mmo(line.format(111)).status == mmo(line.format(222)).status == 0
    assert "health=222" in (tmp_path / "it.html").read_text(encoding="utf-8")
    line = "sim boss --runs 1 --set stats.boss.health=10 --record it.replay"
    assert mmo(line).status == mmo(line).status == 0
    assert sorted(file.name for file in tmp_path.iterdir()) == ["it.html", "it.replay"]


def test_show_prints_one_key_a_line_and_json_like_every_command(mmo):
    assert "\nspeed: " in mmo("show stats.boss").out
    result = mmo("show stats.boss --json")
    assert result.out == json.dumps(result.json, indent=2) + "\n"


def test_show_prints_the_resolved_value(mmo):
    assert (
        mmo("show stats.archer.sight --set stats.enemy.sight=1e1 --set stats.enemy.sight=033").out == "33\n"
    )
    assert mmo("show roles.tank.abilities --json").json["ult"] == "tank_ult"


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("show stats.enemey", 2, "did you mean `enemy`"),
        ("show boss", 2, "did you mean `stats.boss` or "),
        ("show abilities.fireball", 2, "did you mean `abilities.damage_single`"),
        ("sim boss --set scenarios.boss.scene=hud/hud", 1, "not a place to play in"),
        ("show --set stats.enemy.health", 2, "PATH=VALUE"),
        ("show --set stats.enemy.health=0,5", 1, "comma"),
        ("sim solo-damge", 2, "did you mean `solo-damage`"),
        ("sim boss --runs 0", 2, "--runs"),
        ("sim boss --mod nowhere", 1, "is not a folder"),
        ("sweep boss --vary stats.boss.health=1:2", 2, "PATH=FROM:TO:STEP"),
        ("sweep boss --vary stats.boss.health=1:2:0", 2, "step"),
        ("sweep boss --vary stats.boss.health=1:2:0,5", 2, "point"),
        ("sweep boss --vary stats.boss.health=1:1e9:1", 2, "points"),
        ("sweep boss --vary stats.boss.health=100:-100:50", 1, "above 0"),
        ("solve boss --vary stats.boss.helth=1:2 --target duration=5", 1, "did you mean `health`"),
        ("solve boss --vary stats.boss.health=1:nan --target duration=5", 2, "PATH=FROM:TO"),
        ("solve boss --vary stats.boss.health=1:2 --target tank_aggro=1", 2, "no metric"),
        ("solve boss --vary stats.boss.health=1:2 --target cleared=90", 2, "0.9"),
        ("show scenes.enemy.bos", 2, "did you mean `enemy/boss`"),
        ("solve party --vary roles.tank.threat=1:3 --target tank_aggro=0.9", 2, "without a tank"),
        ("sweep party --vary roles.tank.threat=3:1:1 --metric tank_aggro", 2, "without a tank"),
        ("balance --update", 2, "--golden"),
        ("balance --golden missing.yaml", 1, "no golden results"),
    ],
)
def test_a_mistake_gets_a_message_and_its_exit_status(mmo, line, status, message):
    result = mmo(line)
    assert (result.status, result.out) == (status, "") and message in result.err


@pytest.mark.parametrize("command", ["show", "sim boss", "compare boss", "balance"])
def test_with_json_faulty_content_is_a_document_too(mmo, command):
    result = mmo(f"{command} --json --set stats.enemy.health=0,5")
    assert result.status == 1 and "comma" in result.json["faults"][0]["message"] and "comma" in result.err


def test_show_takes_a_folder_or_a_file(mmo):
    assert "enemy/boss" in mmo("show scenes.enemy --json").json
    assert mmo("show scenes/enemy/ --json").json == mmo("show scenes.enemy --json").json
    assert mmo("show scenes/enemy/boss.yaml --json").json == mmo("show scenes.enemy.boss --json").json
    assert mmo(r"show 'data\stats\boss.yaml' --json").json == mmo("show stats.boss --json").json


def test_the_schemas_of_a_mod_offer_its_own_ids(mmo, tmp_path):
    write_files(tmp_path, {"mod/data/stats/ogre.yaml": "extends: brute"})
    assert mmo("schema mod").status == 0
    assert '"ogre"' in (tmp_path / "mod/.schemas/scenes.json").read_text()


def test_a_pipe_with_a_windows_code_page_takes_any_name():
    piped = partial(run_mmo, PYTHONIOENCODING="cp1252")
    assert (
        yaml.safe_load(piped("show", "roles.tank.name.en", "--set", "roles.tank.name=Größe★").stdout)
        == "Größe★"
    )
    assert "there is no `\\u2605`" in piped("check", "--set", "stats.★.health=1").stdout


def test_a_new_mod_loads_and_changes_something(mmo):
    assert mmo("new-mod 'my mod'").status == 0
    assert mmo("show stats.enemy.health --mod 'my mod'").out != mmo("show stats.enemy.health").out


def test_new_mod_and_schema_overwrite_nothing_of_the_users(mmo, tmp_path):
    files = {"mod/data/stats/enemy.yaml": "health: 7", "mod/.vscode/settings.json": "{/* mine */}"}
    write_files(tmp_path, files)
    assert mmo("new-mod mod").status == 1
    assert "yaml.schemas" in mmo("schema mod").out
    assert {name: (tmp_path / name).read_text() for name in files} == files


@pytest.fixture
def validators(mmo, tmp_path):
    """By the pattern of the files that an editor would use each for."""
    mmo("schema")
    patterns = json.loads((tmp_path / ".vscode/settings.json").read_text())["yaml.schemas"]
    return {
        pattern: jsonschema.Draft7Validator(json.loads((tmp_path / file).read_text()))
        for file, pattern in patterns.items()
    }


def test_every_shipped_and_example_file_has_a_schema_and_passes_it(validators):
    for root in (SHIPPED, SHIPPED / "examples" / "frostfall"):
        unchecked = {*root.glob("data/**/*.yaml"), *root.glob("scenes/**/*.yaml")}
        for pattern, validator in validators.items():
            for file in root.glob(pattern):
                document = json.loads(json.dumps(yaml.load(file.read_bytes(), yaml.CSafeLoader)))
                assert [error.message for error in validator.iter_errors(document)] == [], file
                unchecked.remove(file)
        assert not unchecked


@pytest.mark.parametrize("wrong", [{"helth": 5}, {"health": -1}, {"speed": "fast"}, {"sight": [1]}])
def test_a_schema_marks_mistakes(validators, wrong):
    assert not validators["data/stats/**/*.y*ml"].is_valid(wrong)


def test_a_schema_offers_ids(validators):
    assert "tank_passive" in validators["data/roles/**/*.y*ml"].schema["properties"]["passive"]["examples"]
