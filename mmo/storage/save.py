"""The solo player's character and records."""

import logging
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple

import sqlalchemy as sa
from msgspec.structs import replace

from mmo.protocol.events import Event
from mmo.protocol.view import Progress
from mmo.storage.database import DamagedError, Database, NewerError, Schema
from mmo.storage.ledgers import Ledgers
from mmo.storage.records import Clear, Records

SCHEMA = Schema(sa.MetaData(), Path(__file__).with_name("migrations"))

_characters = sa.Table(
    "characters",
    SCHEMA.tables,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("role", sa.Text, nullable=False),
    sa.Column("tier", sa.Text, nullable=False),
    sa.Column("last_played", sa.DateTime(timezone=True), nullable=False),
)
_records = Records(SCHEMA.tables)
LEDGERS = Ledgers(SCHEMA.tables)

_SOLO = 1  # the id of the only character
_FAILURES = (OSError, sqlite3.Error, sa.exc.SQLAlchemyError, DamagedError, NewerError)


class SaveError(Exception):
    """Nothing was stored. `detail` is plain text for the player."""

    def __init__(self, detail: str) -> None:
        super().__init__(detail)
        self.detail = detail


class Trouble(NamedTuple):
    key: Literal["save_damaged", "save_newer", "save_failed"]
    detail: str


@dataclass(frozen=True)
class Character:
    name: str = "Wanderer"
    role: str = ""
    progress: Progress = field(default_factory=Progress)


class Save:
    """Opening never raises: whatever the player should know is in `trouble`."""

    def __init__(self, folder: Path) -> None:
        self.trouble: Trouble | None = None
        self._path = folder / "save.sqlite"
        self._database = Database(self._path, SCHEMA)
        self._opened = False
        self._character = Character()
        self._unsaved_choices: dict[str, str] = {}
        self._unsaved_clears: list[Clear] = []
        self._unsaved_events: list[Event] = []
        try:
            self._write()  # a place that takes no writes is better known now than after a clear
        except NewerError:
            self.trouble = Trouble("save_newer", str(self._path))
        except _FAILURES as error:
            self.trouble = self.trouble or Trouble("save_failed", self._explain(error))

    def character(self) -> Character:
        """As stored, or as last read while the file cannot be."""
        with suppress(*_FAILURES), self._open().reading() as connection:
            row = connection.execute(_characters.select().where(_characters.c.id == _SOLO)).one()
            progress, records = (
                _records.progress(connection, _SOLO, row.tier),
                LEDGERS.records(connection, _SOLO),
            )
            self._character = Character(row.name, row.role, replace(progress, records=records))
        return self._character

    def store_character(self, role: str, tier: str) -> None:
        self._unsaved_choices = {"role": role, "tier": tier}
        self._store()

    def store_clear(self, dungeon: str, tier: str, role: str, seconds: float, companions: int) -> None:
        """On disk when this returns. After a `SaveError` it goes along with the next store."""
        self._unsaved_clears.append(Clear(_SOLO, dungeon, tier, role, seconds, companions))
        self._store()

    def store_event(self, event: Event) -> None:
        """One of `LEDGERS.kinds`, as safely as a clear."""
        self._unsaved_events.append(event)
        self._store()

    def close(self) -> None:
        """Tries once more to store what has failed. Nobody is left to tell, so a failure is logged."""
        if self._unsaved_clears or self._unsaved_events or self._unsaved_choices:
            try:
                self._store()
            except SaveError as error:
                logging.getLogger(__name__).warning("Not saved: %s", error.detail)

    def _store(self) -> None:
        try:
            self._write()
        except _FAILURES as error:
            raise SaveError(self._explain(error)) from error

    def _open(self) -> Database:
        """Tried until it works, since an older file cannot be read before it is migrated."""
        if not self._opened:
            if kept := self._database.open():
                self.trouble = Trouble("save_damaged", str(kept))
            self._opened = True
        return self._database

    def _write(self) -> None:
        changes = {"last_played": datetime.now(UTC), **self._unsaved_choices}
        with self._open().writing() as connection:
            update = _characters.update().where(_characters.c.id == _SOLO).values(changes)
            if not connection.execute(update).rowcount:
                newcomer = {"id": _SOLO, "name": Character.name, "role": "", "tier": ""}
                connection.execute(_characters.insert().values(newcomer | changes))
            _records.add(connection, self._unsaved_clears)
            for event in self._unsaved_events:
                LEDGERS.add(connection, _SOLO, event)
        self._unsaved_choices, self._unsaved_clears, self._unsaved_events = {}, [], []

    def _explain(self, error: Exception) -> str:
        return f"{self._path}: {error.orig}" if isinstance(error, sa.exc.DBAPIError) else str(error)
