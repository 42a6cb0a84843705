"""The Alembic revisions of a server's database."""
