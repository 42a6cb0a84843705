"""Who plays here. Secrets and recovery codes are long and random, so a plain hash protects them."""

from datetime import UTC, datetime, timedelta
from hashlib import sha256
from typing import NamedTuple

import sqlalchemy as sa
from msgspec.structs import replace

from mmo.protocol.view import Progress
from mmo.storage.server.tables import SCHEMA, characters, ledgers, records

_column = characters.c


class Character(NamedTuple):
    id: int
    name: str
    role: str
    progress: Progress
    cell: str
    banned: bool


def with_secret(connection: sa.Connection, secret: bytes) -> Character | None:
    return _find(connection, _column.secret_hash == _hash(secret))


def with_recovery_code(connection: sa.Connection, code: str) -> Character | None:
    return _find(connection, _column.recovery_hash == _hash(code.encode()))


def with_name(connection: sa.Connection, folded_name: str) -> Character | None:
    return _find(connection, _column.folded_name == folded_name)


def create(connection: sa.Connection, name: str, folded_name: str, secret: bytes, code: str) -> Character:
    hashes = {"secret_hash": _hash(secret), "recovery_hash": _hash(code.encode())}
    blank = {"role": "", "tier": "", "cell": "", "banned": False, "last_played": datetime.now(UTC)}
    row = {"name": name, "folded_name": folded_name} | hashes | blank
    number = connection.execute(characters.insert(), row).lastrowid
    return Character(number, name, "", Progress(), "", False)


def set_secret(connection: sa.Connection, character: int, secret: bytes) -> None:
    """A character that had this secret is left to its recovery code."""
    connection.execute(characters.update().where(_column.secret_hash == _hash(secret)), {"secret_hash": None})
    _change(connection, character, secret_hash=_hash(secret))


def set_recovery_code(connection: sa.Connection, character: int, code: str) -> None:
    _change(connection, character, recovery_hash=_hash(code.encode()))


def set_choices(connection: sa.Connection, character: int, role: str, tier: str) -> None:
    _change(connection, character, role=role, tier=tier, last_played=datetime.now(UTC))


def set_cell(connection: sa.Connection, character: int, cell: str, pause: timedelta) -> timedelta | None:
    """How long it is until a change is allowed, or None if this one was made. Removing always is."""
    now = datetime.now(UTC)
    present, chosen = connection.execute(
        sa.select(_column.cell, _column.cell_chosen).where(_column.id == character)
    ).one()
    if not cell:
        _change(connection, character, cell="")
    elif cell != present:
        allowed: datetime = chosen.replace(tzinfo=UTC) + pause if chosen else now
        if allowed > now:
            return allowed - now
        _change(connection, character, cell=cell, cell_chosen=now)
    return None


def delete(connection: sa.Connection, character: int) -> None:
    """With every row that refers to it, in whichever table."""
    for table in SCHEMA.tables.sorted_tables:
        for key in table.foreign_keys:
            if key.column is _column.id:
                connection.execute(table.delete().where(key.parent == character))
    connection.execute(characters.delete().where(_column.id == character))


def _find(connection: sa.Connection, condition: sa.ColumnElement[bool]) -> Character | None:
    row = connection.execute(characters.select().where(condition)).first()
    if row is None:
        return None
    progress = replace(
        records.progress(connection, row.id, row.tier), records=ledgers.records(connection, row.id)
    )
    return Character(row.id, row.name, row.role, progress, row.cell, row.banned)


def _change(connection: sa.Connection, character: int, **values: object) -> None:
    connection.execute(characters.update().where(_column.id == character), values)


def _hash(secret: bytes) -> bytes:
    return sha256(secret).digest()
