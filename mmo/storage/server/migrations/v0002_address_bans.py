"""The addresses of banned characters."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "address_bans",
        sa.Column("character", sa.Integer, sa.ForeignKey("characters.id"), nullable=False),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("ends", sa.DateTime(timezone=True), nullable=False),
    )
