"""Characters, their clears, and who knows whom."""

import sqlalchemy as sa
from alembic import op

from mmo.storage.migrations import v0002_last_one_out
from mmo.storage.migrations.v0001_characters_and_clears import create_clears

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "characters",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("folded_name", sa.Text, nullable=False, unique=True),
        sa.Column("secret_hash", sa.LargeBinary, unique=True),
        sa.Column("recovery_hash", sa.LargeBinary, nullable=False, unique=True),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("tier", sa.Text, nullable=False),
        sa.Column("cell", sa.Text, nullable=False),
        sa.Column("cell_chosen", sa.DateTime(timezone=True)),
        sa.Column("banned", sa.Boolean, nullable=False),
        sa.Column("last_played", sa.DateTime(timezone=True), nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "ties",
        sa.Column("character", sa.Integer, sa.ForeignKey("characters.id"), primary_key=True),
        sa.Column("other", sa.Integer, sa.ForeignKey("characters.id"), primary_key=True, index=True),
        sa.Column("kind", sa.Text, primary_key=True),
    )
    op.create_table(
        "gatherings",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("character", sa.Integer, sa.ForeignKey("characters.id"), primary_key=True, index=True),
    )
    create_clears()
    v0002_last_one_out.upgrade()
