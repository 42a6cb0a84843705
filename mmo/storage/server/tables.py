"""All that a server keeps about its players."""

from pathlib import Path

import sqlalchemy as sa

from mmo.storage.database import Schema
from mmo.storage.ledgers import Ledgers
from mmo.storage.records import Records

SCHEMA = Schema(sa.MetaData(), Path(__file__).with_name("migrations"))

characters = sa.Table(
    "characters",
    SCHEMA.tables,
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
    sqlite_autoincrement=True,  # a newcomer must not inherit a deleted character's id
)
ties = sa.Table(
    "ties",
    SCHEMA.tables,
    sa.Column("character", sa.Integer, sa.ForeignKey("characters.id"), primary_key=True),
    sa.Column("other", sa.Integer, sa.ForeignKey("characters.id"), primary_key=True, index=True),
    sa.Column("kind", sa.Text, primary_key=True),
)
gatherings = sa.Table(
    "gatherings",  # those with one number have been in a party, or at a clear, together
    SCHEMA.tables,
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("character", sa.Integer, sa.ForeignKey("characters.id"), primary_key=True, index=True),
)
address_bans = sa.Table(
    "address_bans",  # no character is made from these
    SCHEMA.tables,
    sa.Column("character", sa.Integer, sa.ForeignKey("characters.id"), nullable=False),
    sa.Column("address", sa.Text, nullable=False),
    sa.Column("ends", sa.DateTime(timezone=True), nullable=False),
)
records = Records(SCHEMA.tables)
ledgers = Ledgers(SCHEMA.tables)
