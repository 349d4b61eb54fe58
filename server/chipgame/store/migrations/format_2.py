"""Offers of a rematch, and games hidden from one player's list."""

from alembic import op
from sqlalchemy import Column, String

revision = "2"
down_revision = None


def upgrade() -> None:
    op.add_column("games", Column("rematch", String(16)))
    op.create_table(
        "hidden_games",
        Column("person", String(64), primary_key=True),
        Column("game", String(16), primary_key=True),
        sqlite_with_rowid=False,
    )
