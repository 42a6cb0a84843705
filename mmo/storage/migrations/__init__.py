"""The Alembic revisions of the solo save."""
