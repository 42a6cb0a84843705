"""Dungeon clears, and the best times that follow from them."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime

import sqlalchemy as sa

from mmo.protocol.view import Progress

_LONGEST = 1e9  # seconds; a row beyond this, or below 0, is damaged


@dataclass(frozen=True)
class Clear:
    character: int
    dungeon: str
    tier: str
    role: str
    seconds: float
    companions: int
    date: datetime = field(default_factory=lambda: datetime.now(UTC))


class Records:
    """Adds `clears` to a schema that has `characters`. Rows are only appended, so writers lose nothing."""

    def __init__(self, tables: sa.MetaData) -> None:
        self._clears = sa.Table(
            "clears",
            tables,
            sa.Column("id", sa.Integer, primary_key=True),
            sa.Column("character", sa.Integer, sa.ForeignKey("characters.id"), nullable=False, index=True),
            sa.Column("dungeon", sa.Text, nullable=False),
            sa.Column("tier", sa.Text, nullable=False),
            sa.Column("role", sa.Text, nullable=False),
            sa.Column("seconds", sa.Double, nullable=False),
            sa.Column("companions", sa.Integer, nullable=False),
            sa.Column("date", sa.DateTime(timezone=True), nullable=False),
        )

    def add(self, connection: sa.Connection, clears: Iterable[Clear]) -> None:
        for clear in clears:
            connection.execute(self._clears.insert().values(asdict(clear)))

    def progress(self, connection: sa.Connection, character: int, chosen_tier: str) -> Progress:
        clear = self._clears.c
        by_tier = (
            sa.select(clear.dungeon, clear.tier, sa.func.min(clear.seconds), sa.func.count())
            .where(clear.character == character, clear.seconds.between(0, _LONGEST))
            .group_by(clear.dungeon, clear.tier)
        )
        best_times: dict[str, dict[str, float]] = {}
        total = 0
        for dungeon, tier, best, clears in connection.execute(by_tier):
            best_times.setdefault(dungeon, {})[tier] = best
            total += clears
        return Progress(chosen_tier, total, best_times)
