"""A file as people save it gives the same content as a clean one, or a fault with its file and line."""

import json
import os

import pytest

from mmo.content import ContentError, Recipe, load
from mmo.content.recipe import from_json
from mmo.content.shipped import plays_as_shipped
from tests.staging import write_files

ENEMY = "data/stats/enemy.yaml"
CLEAN = "health: 1000\nspeed: 10\n"
BOMB = "x-0: &a0 [1, 1, 1, 1]\n" + "".join(f"x-{n}: &a{n} [{f'*a{n - 1}, ' * 9}1]\n" for n in range(1, 30))


@pytest.fixture
def modded(tmp_path):
    return lambda files, **overrides: load([write_files(tmp_path, files)], **overrides)


@pytest.mark.parametrize(
    "files",
    [
        {ENEMY: CLEAN.encode("utf-8-sig")},
        {ENEMY: CLEAN.encode("utf-16")},
        {ENEMY: b"\xfe\xff" + CLEAN.encode("utf-16-be")},
        {ENEMY: CLEAN.replace("\n", "\r\n")},
        {ENEMY: "health: 1e3\nspeed: 010"},
        {ENEMY: "health: '1000'\nspeed: \"10.0\"  # fast\n\n"},
        {ENEMY: "---\n{health: 1_000, speed: +10}\n...\n"},
        {ENEMY: "x-base: &base {health: 1000, speed: 3}\n<<: *base\nspeed: 10"},
        {"data/stats/enemy.yml": CLEAN},
        {"data/stats.yaml": "enemy: {health: 1000, speed: 10}"},
        {ENEMY: CLEAN, "data/stats/boss.yaml": "", "data/stats/portal.yaml": "# later\n"},
        {ENEMY: CLEAN}
        | dict.fromkeys(
            [
                f"data/stats/{it}"
                for it in ("enemy.yaml~", ".enemy.yaml.swp", "#enemy.yaml#", "enemy.yaml.bak")
            ]
            + ["data/.DS_Store", "data/stats/._enemy.yaml", "data/Thumbs.db", "README.md", ".git/x.yaml"],
            b"\xff\x00: [",
        ),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(modded, files):
    assert modded(files) == load(overrides={"stats.enemy.health": 1000, "stats.enemy.speed": 10})


@pytest.mark.parametrize("at", ["[0,0,1.5]", "[0,0,-3]", "[1,2,3]", "[1.5,2,3]"])
def test_a_list_without_spaces_holds_no_decimal_comma(modded, at):
    assert list(modded({"scenes/props/beehive.yaml": f"at: {at}"}).scenes["props/beehive"].at) == json.loads(
        at
    )


@pytest.mark.parametrize("name", ["No", "on", "1:30", "007", "Größe"])
def test_a_name_stays_as_it_was_typed(modded, name):
    assert modded({"data/abilities/tank_ult.yaml": f"name: {name}"}).abilities["tank_ult"].name.en == name


@pytest.mark.parametrize(
    ("file", "text", "line", "message"),
    [
        (ENEMY, "speed: 1\nhelth: 5", 2, "did you mean `health`"),
        (ENEMY, "health: 1\nspeed: 1\nhealth: 2", 3, "repeated"),
        (ENEMY, "health: 1,5", 1, "comma"),
        (ENEMY, "{health: 1,5}", 1, "comma"),
        (ENEMY, "health: 1\n\tspeed: 2", 2, "tab"),
        (ENEMY, "health:\u00a01\nspeed: 2", 1, "no-break space"),
        (ENEMY, "speed: 2\nhealth:\u00a01\n", 2, "no-break space"),
        (ENEMY, "```yaml\nhealth: 1\n```", 1, "Markdown"),
        (ENEMY, "\nhealth: -3", 2, "above 0"),
        (ENEMY, "speed: .inf", 1, "finite"),
        (ENEMY, "speed: nan", 1, "finite"),
        (ENEMY, "speed:", 1, "no value"),
        (ENEMY, "health: 1\n---\nhealth: 2", 3, "second document"),
        (ENEMY, "health: !!python/object/apply:os.getcwd []", 1, "tag"),
        (ENEMY, "# Größe\nhealth: 1".encode("cp1252"), 1, "UTF-8"),
        (ENEMY, "extends: archer", None, "cycle"),
        ("data/roles/tank.yaml", "abilities:\n  ult: tank_ultt", 2, "did you mean `tank_ult`"),
        ("scenes/enemy/boss.yaml", "extends: enemy/enemey", 1, "did you mean `enemy/enemy`"),
        (
            "data/abilities/jab.yaml",
            "name: Jab\ncooldown: 1\nsteps:\n  hit: {select: target, effects: {damage: 1}}",
            None,
            "needs a `range`",
        ),
        ("scenes/portal/gate.yaml", "gate:\n  dungeon: field", 2, "needs `dungeon`"),
        (
            "scenes/dungeon/dungeon.yaml",
            "children:\n  boss: null\ndungeon: {name: Empty}",
            None,
            "needs a boss",
        ),
        (
            "scenes/dungeon/dungeon.yaml",
            "children:\n  arrival: null\ndungeon: {name: Lost}",
            None,
            "`arrival`",
        ),
        ("data/scenarios/boss.yaml", "spawn:\n  boss: {scene: player/player}", 2, "`party`"),
        ("data/scenarios/boss.yaml", "expect:\n  wins: {at_least: 90}", 2, "0.9"),
        ("scenes/world.yaml", "extends: dungeon/dungeon", None, "play starts in"),
        ("data/stats/enemey.yaml", "health: 5", 1, "did you mean `enemy`"),
        ("data/stats/mine/enemy.yaml", "health: 5", 1, "did you mean `enemy`"),
        ("data/text/refusals.yaml", "no_targt: Pick one", 1, "did you mean `no_target`"),
        ("scenes/dungeon/dungeon.yaml", "children:\n  bos: {at: [0, 0, 70]}", 2, "did you mean `boss`"),
        ("scenes/dungeon/dungeon.yaml", "children:\n  bos: null", 2, "to remove; did you mean `boss`"),
        ("data/bots/tank.yaml", "leads: true\nprefers: [healer]", 2, "did you mean `healers`"),
        ("data/bots/tank.yaml", "priorities:\n  bash: {when: {target_in: bosses}}", 2, "did you mean `boss`"),
        (ENEMY, "health:\u00a01", 1, "no-break space"),
        ("data/rules.yaml", "combat:\n\u00a0\u00a0respawn: 1", 2, "no-break space"),
        ("data/sounds/hurt.yaml", "trigger: stp", 1, "`trigger` cannot be `stp`; did you mean `step`"),
        (
            "scenes/hud/minimap.yaml",
            "layout:\n  size: [big, 3]",
            2,
            "`size` must be a finite number, or 'fit'",
        ),
        ("data/scenarios/boss.yaml", "expect:\n  wins: {metric: clered}", 2, "did you mean `cleared`"),
        ("data/scenarios/boss.yaml", "runs: 1\nscene: hud/hud", 2, "part of the interface"),
        ("data/scenarios/boss.yaml", "scene: enemy/boss", 1, "is an actor"),
        ("data/games/chameleon.yaml", "lobby: menus/title", 1, "not a place"),
        ("data/text/objectives.yaml", 'clear_halls: {de: "Noch {cuont}"}', 1, "did you mean `{count}`"),
        ("scenes/menus/summary.yaml", 'label: {text: "{damge}"}', 1, "did you mean `damage`"),
        ("scenes/menus/tavern/role.yaml", "bind: {shown: hierd}", 1, "did you mean `hired`"),
        ("scenes/menus/title.yaml", "button: {action: pley}", 1, "did you mean `play`"),
        ("data/abilities/boss_meteor.yaml", "radius: 4", 1, "further down, under `steps`"),
        ("scenes/enemy/boss.yaml", "leash: 4", 1, "further down, under `enemy`"),
        ("scenes/enemy/ogre.yaml", "extends: enemy", 1, "did you mean `enemy/enemy`"),
        ("scenes/props/mine.yaml", "at: [0,5, 2]", 1, "decimal comma"),
        ("scenes/enemy/archr.yaml", "scale: 2", 1, "did you mean `enemy/archer`"),
        ("scenes/enemey/archer.yaml", "scale: 2", 1, "did you mean `enemy/archer`"),
        (ENEMY, "health:1", 1, "space after the colon"),
        ("data/rules.yaml", "combat.respawn: 1", 1, "is a path"),
        ("data/roles/tank.yaml", "threat: 2\nname: Tank: the best", 2, "quotes"),
        ("data/stat/enemy.yaml", "health: 5", 1, "did you mean `stats`"),
        ("data/stats/enemy.yaml.txt", "health: 5", 1, "is not read"),
        ("enemy.yaml", "health: 5", 1, "belongs in"),
        pytest.param(ENEMY, "# " + "x" * 2_000_000, 1, "larger than", id="size"),
        pytest.param(ENEMY, "health: " + "[" * 100_000, 1, "nest", id="nesting"),
        pytest.param(ENEMY, "health: " + "[" * 50 + "]" * 50, 1, "40 levels", id="depth"),
        pytest.param(ENEMY, BOMB, None, "alias", id="aliases"),
    ],
)
def test_a_fault_names_its_file_and_line(modded, file, text, line, message):
    with pytest.raises(ContentError) as error:
        modded({file: text})
    origins = [fault.origin for fault in error.value.faults if message in fault.message]
    assert origins, str(error.value)
    assert line is None or any(
        it.file.replace("\\", "/").endswith(file) and it.line == line for it in origins
    )


def test_a_shared_folder_makes_no_near_miss(modded):
    assert {"props/mine", "props/pine"} <= modded({"scenes/props/mine.yaml": "scale: 2"}).scenes.keys()


def test_all_faults_come_in_one_go(modded):
    with pytest.raises(ContentError) as error:
        modded(
            {ENEMY: "radius: -1\nsped: 2", "data/stats/boss.yaml": "a: [", "data/rules.yaml": "party_size: x"}
        )
    assert len(error.value.faults) == 4


def test_an_unreadable_file_hides_only_the_faults_that_follow_from_it(modded):
    files = {"data/stats/ogre.yaml": "a: [", "scenes/enemy/boss.yaml": "actor: {stats: ogre}"}
    with pytest.raises(ContentError) as error:
        modded(files | {"data/roles/tank.yaml": "passive: nope"})
    assert len(error.value.faults) == 2 and "statuses has no `nope`" in str(error.value)


def test_a_mod_that_lies_one_folder_deeper_is_pointed_out(modded):
    with pytest.raises(ContentError, match=r"did you mean .*unzipped"):
        modded({f"unzipped/{ENEMY}": CLEAN})


def test_a_setting_names_a_scene_by_its_folders():
    assert load(overrides={"scenes.enemy.ogre": {"extends": "enemy/brute"}}).scenes["enemy/ogre"].enemy
    with pytest.raises(ContentError, match="no `enemy/bos`; did you mean `enemy/boss`"):
        load(overrides={"scenes.enemy.bos.enemy.leash": 4})


def test_a_mod_that_holds_nothing_is_a_fault(modded):
    with pytest.raises(ContentError, match="nothing that the game reads"):
        modded({"README.md": "Soon."})


def test_text_from_a_file_cannot_steer_a_terminal(modded):
    with pytest.raises(ContentError) as error:
        modded({ENEMY: '"\\e[2J": 1'})
    assert "\x1b" not in str(error.value)


def test_mods_merge_in_order_then_settings_and_then_extends_resolves(tmp_path):
    first = write_files(tmp_path / "first", {ENEMY: "sight: 1\nradius: 1\nshield: 1"})
    second = write_files(tmp_path / "second", {ENEMY: "sight: 2\nradius: 2"})
    archer = load([first, second], {"stats.enemy.sight": 3}).stats["archer"]
    assert (archer.sight, archer.radius, archer.shield) == (3, 2, 1)


def test_maps_merge_lists_replace_groups_add_up_and_null_removes(modded):
    boss = "groups: [elite]\nenemy: {specials: {bolt: null}}"
    content = modded({"scenes/enemy/boss.yaml": boss, "data/rules.yaml": "role_keys: [healer]"})
    assert set(content.scenes["enemy/boss"].groups) == {"enemies", "boss", "elite"}
    assert list(content.scenes["enemy/boss"].enemy.specials) == ["cleave", "meteor"]
    assert content.rules.role_keys == ("healer",)


def test_content_survives_the_trip_as_data():
    assert from_json(load().to_json(), "trip") == load()


def test_only_changed_rules_count_as_a_changed_game():
    assert plays_as_shipped(load()), "run `python -m mmo.content.shipped` after changing the rules"
    assert plays_as_shipped(load(overrides={"roles.tank.colour": "ff0000"}))
    assert not plays_as_shipped(load(overrides={"stats.boss.health": 1}))


def test_each_load_sees_the_files_as_they_are_now(modded, tmp_path):
    assert modded({ENEMY: "health: 1"}) is load([tmp_path])
    saved = (tmp_path / ENEMY).stat().st_mtime_ns
    (tmp_path / ENEMY).write_text("health: 2")
    os.utime(tmp_path / ENEMY, ns=(saved, saved))  # as within one tick of a coarse clock
    assert load([tmp_path]).stats["enemy"].health == 2


def test_trust_in_a_mod_does_not_outlast_its_load(tmp_path):
    mods = [write_files(tmp_path, {ENEMY: CLEAN})]
    assert Recipe.of(mods, allow_code=True).load().content.trusted and not load(mods).trusted


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_links_that_run_in_a_circle_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("mmo.content.folders.MAX_FILES", 2000)
    (data := tmp_path / "data").mkdir()
    for name in "ab":
        (data / name).symlink_to(data)
    with pytest.raises(ContentError, match="files and folders"):
        load([tmp_path])
