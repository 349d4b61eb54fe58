"""Offers of a rematch, games hidden from one player's list, and levels with their stars."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, String, Text

revision = "2"
down_revision = None


def upgrade() -> None:
    op.add_column("games", Column("rematch", String(16)))
    op.add_column("games", Column("level", String(40)))
    op.add_column("games", Column("helped", Boolean))
    op.create_table(
        "level_stars",
        Column("person", String(64), primary_key=True),
        Column("level", String(40), primary_key=True),
        Column("stars", Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "solved",
        Column("position", String(64), primary_key=True),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("solution", Text, nullable=False),
        Column("searches", Integer, nullable=False),
        Column("saved", Double, nullable=False, index=True),
    )
    op.create_table(
        "hidden_games",
        Column("person", String(64), primary_key=True),
        Column("game", String(16), primary_key=True),
        sqlite_with_rowid=False,
    )
