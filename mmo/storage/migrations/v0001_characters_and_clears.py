"""The character and its clears."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "characters",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("tier", sa.Text, nullable=False),
        sa.Column("last_played", sa.DateTime(timezone=True), nullable=False),
    )
    create_clears()


def create_clears() -> None:
    op.create_table(
        "clears",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("character", sa.Integer, sa.ForeignKey("characters.id"), nullable=False, index=True),
        sa.Column("dungeon", sa.Text, nullable=False),
        sa.Column("tier", sa.Text, nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.Column("companions", sa.Integer, nullable=False),
        sa.Column("date", sa.DateTime(timezone=True), nullable=False),
    )
