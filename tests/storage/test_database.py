import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
import sqlalchemy as sa

from mmo.storage.database import Database, Schema

REVISION = """
import os
import sqlalchemy as sa
from alembic import op

revision, down_revision = {!r}, {!r}

def upgrade():
    {}
"""
RENAME = """with op.batch_alter_table("guilds", recreate="always") as guilds:
        guilds.alter_column("name", new_column_name="title")
    """


def dump(file):
    with closing(sqlite3.connect(file)) as connection:
        return list(connection.iterdump())


def schema(folder, guild_column):
    tables = sa.MetaData()
    sa.Table(
        "guilds", tables, sa.Column("id", sa.Integer, primary_key=True), sa.Column(guild_column, sa.Text)
    )
    sa.Table("members", tables, sa.Column("guild", sa.ForeignKey("guilds.id", ondelete="CASCADE")))
    return Schema(tables, folder)


@pytest.fixture
def file(tmp_path):
    """A database of version 1 with one guild and its member."""
    (tmp_path / "v0001_first.py").write_text(REVISION.format("0001", None, "raise AssertionError"))
    database = Database(tmp_path / "guilds.sqlite", schema(tmp_path, "name"))
    database.open()
    with database.writing() as connection:
        connection.exec_driver_sql("INSERT INTO guilds VALUES (1, 'Embers')")
        connection.exec_driver_sql("INSERT INTO members VALUES (1)")
    return tmp_path / "guilds.sqlite"


def next_release(file, upgrade):
    (file.parent / "v0002_second.py").write_text(REVISION.format("0002", "0001", upgrade))
    return Database(file, schema(file.parent, "title"))


def test_one_backup_precedes_a_migration(file):
    before = dump(file)
    database = next_release(file, RENAME)
    database.open()
    database.open()
    assert [dump(backup) for backup in file.parent.glob("*backup*")] == [before]
    assert dump(file) != before


def test_rebuilding_a_table_keeps_the_rows_that_point_at_it(file):
    database = next_release(file, RENAME)
    database.open()
    with database.reading() as connection:
        assert connection.scalar(sa.text("SELECT title FROM members JOIN guilds ON guild = id")) == "Embers"


def test_a_failed_migration_changes_nothing(file):
    before = dump(file)
    with pytest.raises(sa.exc.OperationalError):
        next_release(file, RENAME + "op.drop_table('missing')").open()
    assert dump(file) == before


def test_a_kill_during_a_migration_changes_nothing(file):
    before = dump(file)
    next_release(file, RENAME + "os._exit(9)")
    script = (
        "import sys, pathlib, sqlalchemy; from mmo.storage.database import Database, Schema;"
        "file = pathlib.Path(sys.argv[1]); Database(file, Schema(sqlalchemy.MetaData(), file.parent)).open()"
    )
    assert subprocess.run([sys.executable, "-c", script, file]).returncode == 9
    assert dump(file) == before


def test_a_row_cannot_point_at_nothing(file):
    database = Database(file, schema(file.parent, "name"))
    with pytest.raises(sa.exc.IntegrityError), database.writing() as connection:
        connection.exec_driver_sql("INSERT INTO members VALUES (7)")
