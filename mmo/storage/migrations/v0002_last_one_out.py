"""Last One Out's unlocked challenges, attempts and points."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    tables: dict[str, dict[str, Any]] = {
        "challenge_unlocks": {"challenge": sa.Integer()},
        "challenge_attempts": {"challenge": sa.Integer(), "won": sa.Boolean(), "seconds": sa.Double()},
        "match_points": {"points": sa.BigInteger()},
    }
    for table, columns in tables.items():
        op.create_table(
            table,
            sa.Column("id", sa.Integer, primary_key=True),
            sa.Column("character", sa.Integer, sa.ForeignKey("characters.id"), nullable=False, index=True),
            *(sa.Column(name, kind, nullable=False) for name, kind in columns.items()),
            sa.Column("date", sa.DateTime(timezone=True), nullable=False),
        )
