"""Offers of a rematch, games hidden from one player's list, levels with their stars, and homework."""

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
    op.create_table(
        "homework_sets",
        Column("id", String(16), primary_key=True),
        Column("teacher", String(64), nullable=False, index=True),
        Column("title", Text, nullable=False),
        Column("deadline", Double, nullable=False),
        Column("zone", Text, nullable=False),
        Column("accepts_late", Boolean, nullable=False),
        Column("touched", Double, nullable=False),
        Column("content", Text, nullable=False),
    )
    op.create_table(
        "homework_students",
        Column("homework", String(16), primary_key=True),
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("link", String(64), nullable=False, index=True),
        Column("name", Text, nullable=False),
        Column("number", Text, nullable=False),
        Column("started", Double, nullable=False),
        Column("extension", Double),
        Column("counted", Boolean, nullable=False),
    )
    op.create_table(
        "homework_work",
        Column("homework", String(16), primary_key=True),
        Column("student", Integer, primary_key=True, autoincrement=False),
        Column("question", Integer, primary_key=True, autoincrement=False),
        Column("step", Integer, nullable=False),
        Column("work", Text, nullable=False),
    )
    op.create_table(
        "teacher_links",
        Column("teacher", String(64), primary_key=True),
        Column("link", String(64), nullable=False, index=True),
    )
    op.create_table(
        "sign_ins",
        Column("person", String(64), primary_key=True),
        Column("teacher", String(64), nullable=False),
    )
