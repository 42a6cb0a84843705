"""Last One Out's tables. Rows are only appended, and records are computed from them."""

from collections.abc import Iterator
from datetime import UTC, datetime

import sqlalchemy as sa
from msgspec.structs import replace

from mmo.games.last_one_out.messages import Career, ChallengeRecord, Leaderboard, Scored, Trained, Unlocked
from mmo.protocol.events import Event


class Ledger:
    kinds = (Unlocked, Trained, Scored)

    def __init__(self, tables: sa.MetaData) -> None:
        def table(name: str, *columns: sa.Column) -> sa.Table:  # type: ignore[type-arg]
            return sa.Table(
                name,
                tables,
                sa.Column("id", sa.Integer, primary_key=True),
                sa.Column(
                    "character", sa.Integer, sa.ForeignKey("characters.id"), nullable=False, index=True
                ),
                *columns,
                sa.Column("date", sa.DateTime(timezone=True), nullable=False),
            )

        self._tables = tables
        self._unlocks = table("challenge_unlocks", sa.Column("challenge", sa.Integer, nullable=False))
        self._attempts = table(
            "challenge_attempts",
            sa.Column("challenge", sa.Integer, nullable=False),
            sa.Column("won", sa.Boolean, nullable=False),
            sa.Column("seconds", sa.Double, nullable=False),
        )
        self._scores = table("match_points", sa.Column("points", sa.BigInteger, nullable=False))

    def add(self, connection: sa.Connection, character: int, event: Event) -> None:
        match event:
            case Unlocked(challenge=challenge):
                insert = self._unlocks.insert().values(challenge=challenge)
            case Trained(challenge=challenge, won=won, seconds=seconds):
                insert = self._attempts.insert().values(challenge=challenge, won=won, seconds=seconds)
            case Scored(points=points):
                insert = self._scores.insert().values(points=points)
        connection.execute(insert.values(character=character, date=datetime.now(UTC)))

    def records(self, connection: sa.Connection, character: int) -> Iterator[Career]:
        unlock, attempt, score = self._unlocks.c, self._attempts.c, self._scores.c
        played = connection.scalars(sa.select(unlock.challenge).where(unlock.character == character))
        challenges = {challenge: ChallengeRecord(played=True) for challenge in played}
        quickest_first = (
            self._attempts.select()
            .where(attempt.character == character)
            .order_by(attempt.seconds, attempt.id)
        )
        for row in connection.execute(quickest_first):
            record = challenges.get(row.challenge, ChallengeRecord())
            if row.won and record.best is None:
                record = replace(record, best=row.seconds, date=row.date.replace(tzinfo=UTC).isoformat())
            counts = {"wins": record.wins + row.won, "losses": record.losses + (not row.won)}
            challenges[row.challenge] = replace(record, **counts)
        points = connection.scalar(sa.select(sa.func.sum(score.points)).where(score.character == character))
        if points or challenges:
            yield Career(points or 0, challenges)

    def notices(self, connection: sa.Connection) -> Iterator[Leaderboard]:
        characters, score = self._tables.tables["characters"], self._scores.c
        total = sa.func.sum(score.points)
        best = (
            sa.select(characters.c.name, total)
            .join_from(self._scores, characters)
            .group_by(characters.c.id)
            .order_by(total.desc(), sa.func.max(score.id))
            .limit(Leaderboard.ROWS)
        )
        # Even an empty one, which replaces one whose last name has been deleted.
        yield Leaderboard(tuple((name, points) for name, points in connection.execute(best)))
