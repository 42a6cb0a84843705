"""The tavern games' tables, in whichever database has `characters`."""

from collections.abc import Iterable
from typing import Protocol

import sqlalchemy as sa

from mmo.plugins import offered
from mmo.protocol.boards import Board
from mmo.protocol.events import Event


class Ledger(Protocol):
    """A game's `ledger.Ledger`, which is made from the schema's `MetaData` and adds its tables to it."""

    kinds: tuple[type[Event], ...]  # the events that it stores, for the player who is their `target`

    def add(self, connection: sa.Connection, character: int, event: Event) -> None: ...

    def records(self, connection: sa.Connection, character: int) -> Iterable[Board]: ...

    def notices(self, connection: sa.Connection) -> Iterable[Board]: ...


class Ledgers:
    def __init__(self, tables: sa.MetaData) -> None:
        self._ledgers: list[Ledger] = [ledger(tables) for ledger in offered("ledger", "Ledger")]
        self.kinds = tuple(kind for ledger in self._ledgers for kind in ledger.kinds)

    def add(self, connection: sa.Connection, character: int, event: Event) -> None:
        for ledger in self._ledgers:
            if isinstance(event, ledger.kinds):
                ledger.add(connection, character, event)

    def records(self, connection: sa.Connection, character: int) -> tuple[Board, ...]:
        """For `Progress.records`."""
        return tuple(record for ledger in self._ledgers for record in ledger.records(connection, character))

    def notices(self, connection: sa.Connection) -> list[Board]:
        """To `Post` when a host starts. The games keep them up to date from then on."""
        return [notice for ledger in self._ledgers for notice in ledger.notices(connection)]
