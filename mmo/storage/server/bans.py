"""Banned characters, and the addresses that they last played from."""

from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from mmo.storage.server.tables import address_bans, characters

ADDRESS_BAN = timedelta(days=30)  # addresses pass on to other people


def impose(connection: sa.Connection, character: int, address: str) -> None:
    """`address` is empty if it is not known."""
    connection.execute(characters.update().where(characters.c.id == character), {"banned": True})
    if address:
        row = {"character": character, "address": address, "ends": datetime.now(UTC) + ADDRESS_BAN}
        connection.execute(address_bans.insert(), row)


def lift(connection: sa.Connection, character: int) -> None:
    connection.execute(characters.update().where(characters.c.id == character), {"banned": False})
    connection.execute(address_bans.delete().where(address_bans.c.character == character))


def covers(connection: sa.Connection, address: str) -> bool:
    """Those that have ended are deleted on the way."""
    connection.execute(address_bans.delete().where(address_bans.c.ends < datetime.now(UTC)))
    return bool(connection.scalar(sa.select(sa.exists().where(address_bans.c.address == address))))


def names(connection: sa.Connection) -> list[str]:
    column = characters.c
    return list(connection.scalars(sa.select(column.name).where(column.banned).order_by(column.folded_name)))
