import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.operations import Operations
from alembic.script import ScriptDirectory

from mmo.protocol.view import Progress
from mmo.storage.save import SCHEMA, Character, Save, SaveError
from mmo.storage.server.tables import SCHEMA as SERVER_SCHEMA

VERSION_1 = Path(__file__).with_name("save_v1.sql").read_text()

# Waits for a line, then stores clears and prints how many are done after each.
WRITER = """
import sys
from contextlib import suppress
from pathlib import Path
from mmo.storage.save import Save, SaveError

print("ready", flush=True)
input()
save = Save(Path(sys.argv[1]))
for done in range(1, int(sys.argv[2]) + 1):
    with suppress(SaveError):
        save.store_clear("halls", "normal", "tank", 100.0 + done, 0)
    print(done, flush=True)
input()
save.close()
"""


def writer(folder, clears):
    command = [sys.executable, "-c", WRITER, str(folder), str(clears)]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
    assert process.stdout.readline() == "ready\n"
    return process


def run_sql(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


@contextmanager
def locked(file):
    with closing(sqlite3.connect(file)) as other_copy:
        other_copy.execute("BEGIN EXCLUSIVE")
        yield


@pytest.fixture
def file(tmp_path):
    run_sql(tmp_path / "save.sqlite", VERSION_1)
    return tmp_path / "save.sqlite"


def test_a_first_start_has_no_trouble_and_no_progress(tmp_path):
    save = Save(tmp_path / "a ü?%# folder")
    assert (save.trouble, save.character()) == (None, Character())


def test_the_character_and_its_best_times_are_found_again(tmp_path):
    save = Save(tmp_path)
    save.store_character("healer", "veteran")
    for tier, seconds in [("normal", 200), ("normal", 150.5), ("normal", 170), ("veteran", 300)]:
        save.store_clear("halls", tier, "healer", seconds, 2)
    progress = Progress("veteran", 4, {"halls": {"normal": 150.5, "veteran": 300}})
    assert Save(tmp_path).character() == Character(role="healer", progress=progress)


def test_a_version_1_save_opens_whole_with_the_ids_that_no_content_knows(file):
    save = Save(file.parent)
    best = {"dungeon/dungeon": {"normal": 187.25, "veteran": 240}, "dungeon/forgotten": {"ancient": 99}}
    assert save.trouble is None
    assert save.character() == Character("Wanderer", "healer", Progress("veteran", 4, best))


@pytest.mark.parametrize("schema", [SCHEMA, SERVER_SCHEMA], ids=["save", "server"])
def test_the_migrations_lead_to_the_tables_of_a_fresh_file(schema):
    folder = str(schema.migrations)
    scripts = ScriptDirectory(folder, version_locations=[folder])
    assert scripts.get_heads() == [f"{schema.version:04}"]
    with sa.create_engine("sqlite://", poolclass=sa.NullPool).connect() as connection:
        context = MigrationContext.configure(connection)
        with Operations.context(context):
            for revision in reversed(list(scripts.walk_revisions())):
                revision.module.upgrade()
        assert compare_metadata(context, schema.tables) == []


def test_an_ordinary_start_does_not_import_alembic(tmp_path):
    script = (
        "import sys, pathlib; from mmo.storage.save import Save;"
        "assert not any(Save(pathlib.Path(sys.argv[1])).trouble for _ in range(2));"
        "assert 'alembic' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)


def test_a_kill_at_any_moment_loses_no_finished_clear(tmp_path):
    moments = random.Random(1)
    stored = 0
    for _ in range(5):
        with writer(tmp_path, 5000) as process:
            process.stdin.write("\n")
            time.sleep(moments.uniform(0, 0.2))
            process.kill()
            finished = len(process.stdout.readlines())
        save = Save(tmp_path)
        before, stored = stored, save.character().progress.clears
        assert save.trouble is None
        assert stored - before in (finished, finished + 1)


@pytest.mark.parametrize("found", [b"", b"garbage" * 999], ids=["empty", "damaged"])
def test_two_running_copies_lose_nothing(tmp_path, found):
    (tmp_path / "save.sqlite").write_bytes(found)
    copies = [writer(tmp_path, 30) for _ in range(2)]
    for process in copies:
        process.stdin.write("\n")
    for process in copies:
        assert [process.stdout.readline() for _ in range(30)][-1] == "30\n"
    for process in copies:
        process.communicate("\n")
    assert Save(tmp_path).character().progress.clears == 60
    assert [kept.read_bytes() for kept in tmp_path.glob("*damaged*")] == ([found] if found else [])


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: file.write_bytes(file.read_bytes()[:9000]),
        lambda file: file.write_bytes(file.read_bytes()[:40]),
        lambda file: file.write_bytes(random.Random(1).randbytes(5000)),
        lambda file: run_sql(file, "DROP TABLE clears"),
        lambda file: run_sql(file, "DROP TABLE alembic_version"),
    ],
    ids=["truncated", "stump", "garbage", "table missing", "unversioned"],
)
def test_a_damaged_save_is_kept_and_a_fresh_one_begins(file, damage):
    Save(file.parent)
    damage(file)
    damaged = file.read_bytes()
    save = Save(file.parent)
    save.store_clear("halls", "normal", "tank", 100, 0)
    assert save.trouble.key == "save_damaged"
    assert Path(save.trouble.detail).read_bytes() == damaged
    assert Save(file.parent).character().progress.clears == 1


def test_a_second_damaged_save_does_not_replace_the_first(file):
    kept = []
    for garbage in ("first" * 99, "second" * 99):
        file.write_text(garbage)
        kept.append(Path(Save(file.parent).trouble.detail))
    assert [path.read_text() for path in kept] == ["first" * 99, "second" * 99]


def test_no_flipped_byte_stops_the_game_from_starting(file):
    whole, chance = file.read_bytes(), random.Random(2)
    used = [place for place, byte in enumerate(whole) if byte]
    for place in chance.sample(used, 60):
        file.write_bytes(whole[:place] + chance.randbytes(1) + whole[place + 1 :])
        save = Save(file.parent)
        assert save.trouble or save.character().progress.clears >= 3


def test_a_newer_save_is_left_untouched(file):
    run_sql(file, "UPDATE alembic_version SET version_num = '9999'")
    newer = file.read_bytes()
    save = Save(file.parent)
    with pytest.raises(SaveError, match="later release"):
        save.store_clear("halls", "normal", "tank", 100, 0)
    save.close()
    assert (save.trouble.key, save.character()) == ("save_newer", Character())
    assert file.read_bytes() == newer
    assert list(file.parent.iterdir()) == [file]


def test_a_save_that_a_later_release_migrates_meanwhile_is_not_written(file):
    save = Save(file.parent)
    run_sql(file, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(SaveError, match="later release"):
        save.store_character("tank", "normal")


def test_an_unwritable_place_is_reported_and_used_once_it_works(tmp_path):
    (tmp_path / "home").write_text("a file where the folder should be")
    save = Save(tmp_path / "home")
    assert (save.trouble.key, save.character()) == ("save_failed", Character())
    with pytest.raises(SaveError, match="home"):
        save.store_clear("halls", "normal", "tank", 100, 0)
    (tmp_path / "home").unlink()
    save.close()
    assert Save(tmp_path / "home").character().progress.clears == 1


def test_a_locked_save_is_not_taken_for_damaged(file):
    with locked(file):
        save = Save(file.parent)
    assert save.trouble.key == "save_failed"
    assert save.character().progress.clears == 4


def test_a_failed_clear_goes_along_with_the_next_store_once(file):
    save = Save(file.parent)
    with locked(file), pytest.raises(SaveError, match="locked"):
        save.store_clear("halls", "normal", "tank", 100, 0)
    save.store_character("tank", "normal")
    save.close()
    assert save.character().progress.clears == 5
