"""Logs, their events, who belongs to them and who is connected."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "logs",
        Column("id", Text, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("code", Text, unique=True),
        Column("status", Text, nullable=False, index=True),
        Column("summary", Text, nullable=False),
        Column("time", Double, nullable=False),
    )
    op.create_table(
        "events",
        Column("log", Text, ForeignKey("logs.id", ondelete="CASCADE"), primary_key=True),
        Column("seq", Integer, primary_key=True, autoincrement=False),
        Column("time", Double, nullable=False),
        Column("body", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "members",
        Column("log", Text, ForeignKey("logs.id", ondelete="CASCADE"), primary_key=True),
        Column("member", Text, primary_key=True, index=True),
    )
    op.create_table("processes", Column("id", Text, primary_key=True), Column("seen", Double, nullable=False))
    op.create_table(
        "presence",
        Column("log", Text, primary_key=True),
        Column("process", Text, ForeignKey("processes.id", ondelete="CASCADE"), primary_key=True, index=True),
        Column("people", Text, nullable=False),
    )
