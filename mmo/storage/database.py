"""A versioned SQLite file that survives kills, second copies, damage and other releases."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path

import sqlalchemy as sa

PATIENCE = 0.25  # seconds to wait for another copy's lock; the game stands still meanwhile
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}

_stamp = sa.Table("alembic_version", sa.MetaData(), sa.Column("version_num", sa.String(32), primary_key=True))


class DamagedError(Exception):
    """The file is not a whole database of this schema."""


class NewerError(Exception):
    """A later release has written the file."""


@dataclass(frozen=True)
class Schema:
    """Today's tables, and a folder of Alembic revisions named like `v0001_what_it_does.py`."""

    tables: sa.MetaData
    migrations: Path

    @cached_property
    def version(self) -> int:
        # Read from the names, because importing Alembic would delay every start.
        return max(int(script.name[1:5]) for script in self.migrations.glob("v[0-9]*.py"))


class Database:
    """Holds no connection between transactions, so there is nothing to close."""

    def __init__(self, path: Path, schema: Schema, patience: float = PATIENCE) -> None:
        self._path, self._schema, self._patience = path, schema, patience
        self._engine = sa.create_engine("sqlite://", creator=self._connect, poolclass=sa.NullPool)

    def open(self) -> Path | None:
        """Creates or migrates the file. If a damaged one was in the way, returns where that is kept."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        kept = None
        try:
            version = self._examine()
        except DamagedError:
            version, kept = 0, self._set_aside()
        if version < self._schema.version:
            self._upgrade()
        return kept

    def reading(self) -> AbstractContextManager[sa.Connection]:
        return self._at_our_version("BEGIN")

    def writing(self) -> AbstractContextManager[sa.Connection]:
        """All of the block is on disk when it ends, or none of it. What it deletes is overwritten."""
        return self._at_our_version(
            "PRAGMA foreign_keys = ON", "PRAGMA secure_delete = ON", "BEGIN IMMEDIATE"
        )

    def _connect(self) -> sqlite3.Connection:
        # The driver's own transactions would leave out schema changes, so ours are explicit.
        connection = sqlite3.connect(self._path, timeout=self._patience, isolation_level=None)
        connection.text_factory = lambda text: text.decode(errors="replace")
        return connection

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[sa.Connection]:
        with self._engine.begin() as connection:
            for statement in ("PRAGMA synchronous = EXTRA", *opening):
                connection.exec_driver_sql(statement)
            yield connection

    @contextmanager
    def _at_our_version(self, *opening: str) -> Iterator[sa.Connection]:
        with self._transaction(*opening) as connection:
            self._version(connection)  # a later release may have migrated the file since we opened it
            yield connection

    def _version(self, connection: sa.Connection) -> int:
        """0 for an empty file."""
        if not sa.inspect(connection).get_table_names():
            return 0
        stamp = str(connection.scalar(_stamp.select()))
        if not stamp.isdecimal():
            raise DamagedError(f"{self._path} has no version")
        if int(stamp) > self._schema.version:
            raise NewerError(f"{self._path} belongs to a later release")
        return int(stamp)

    def _examine(self) -> int:
        """The version of a file that is whole."""
        try:
            with self._transaction("BEGIN") as connection:
                version = self._version(connection)
                if connection.scalar(sa.text("PRAGMA integrity_check(1)")) != "ok":
                    raise DamagedError(self._path)
                if version == self._schema.version:
                    for table in self._schema.tables.sorted_tables:
                        if not _fits(connection, table):
                            raise DamagedError(self._path)
                return version
        except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes
            raise DamagedError(self._path) from error
        except sa.exc.DBAPIError as error:
            if getattr(error.orig, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
                raise DamagedError(self._path) from error
            raise

    def _set_aside(self) -> Path | None:
        # Copies take turns and look again, or the second would move the first one's fresh file away.
        with closing(sqlite3.connect(self._path.with_suffix(".lock"), timeout=self._patience)) as turn:
            turn.execute("BEGIN EXCLUSIVE")
            try:
                self._examine()
            except DamagedError:
                return self._path.rename(self._unused_name("damaged"))
        return None

    def _upgrade(self) -> None:
        # Foreign keys stay off: a batch migration drops its table, which would delete the child rows.
        with self._transaction("PRAGMA foreign_keys = OFF", "BEGIN IMMEDIATE") as connection:
            version = self._version(connection)
            if version == self._schema.version:  # another copy was quicker
                return
            if version:
                self._back_up(version)
                self._migrate(connection, version)
            else:
                self._schema.tables.create_all(connection)
                _stamp.create(connection, checkfirst=True)
            connection.execute(_stamp.delete())
            connection.execute(_stamp.insert().values(version_num=f"{self._schema.version:04}"))

    def _back_up(self, version: int) -> None:
        partial = self._path.with_suffix(".partial")
        with closing(self._connect()) as original, closing(sqlite3.connect(partial)) as backup:
            original.backup(backup)
        partial.rename(self._unused_name(f"v{version}-backup"))

    def _migrate(self, connection: sa.Connection, version: int) -> None:
        from alembic.migration import MigrationContext
        from alembic.operations import Operations
        from alembic.script import ScriptDirectory

        folder = str(self._schema.migrations)
        due = ScriptDirectory(folder, version_locations=[folder]).iterate_revisions("head", f"{version:04}")
        with Operations.context(MigrationContext.configure(connection)):
            for revision in reversed(list(due)):
                revision.module.upgrade()

    def _unused_name(self, label: str) -> Path:
        names = (self._path.with_stem(f"{self._path.stem}-{label}-{number}") for number in count(1))
        return next(name for name in names if not name.exists())


def _fits(connection: sa.Connection, table: sa.Table) -> bool:
    """SQLite lets any column hold anything. A missing column raises."""
    stored = ((sa.Integer, "integer"), (sa.Float, "real"), (sa.String, "text"))
    wrong: list[sa.ColumnElement[bool]] = [
        sa.func.typeof(column).not_in([name, "null"])
        for column in table.columns
        for kind, name in stored
        if isinstance(column.type, kind)
    ]
    wrong += (sa.func.abs(it) > 1e300 for it in table.columns if isinstance(it.type, sa.Float))
    try:
        for dates in (column for column in table.columns if isinstance(column.type, sa.DateTime)):
            for _ in connection.scalars(sa.select(dates)):  # reading parses them
                pass
        return connection.execute(table.select().where(sa.or_(sa.false(), *wrong))).first() is None
    except (ValueError, TypeError):
        return False
