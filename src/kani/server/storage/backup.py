"""Copying an SQLite database while a server writes to it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL

from kani.core.errors import KaniError
from kani.core.messages import Message
from kani.server.storage.database import cause_of, is_shared


def back_up(url: URL, target: Path) -> None:
    """`target` appears whole or not at all, so a failure leaves an earlier backup as it was."""
    if is_shared(url):
        raise KaniError(Message("This copies SQLite only. Back up PostgreSQL with pg_dump."))
    source = Path(str(url.database))
    try:
        if not source.is_file():
            raise KaniError(Message("There is no database at {path}.", path=source))
        _check_target(source, target)
        with tempfile.TemporaryDirectory(prefix=".kani-", dir=target.absolute().parent) as folder:
            partial = Path(folder) / "backup"
            with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(partial)) as copy:
                live.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            with partial.open("rb+") as written:
                os.fsync(written.fileno())
            partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise KaniError(
            Message(
                "Cannot copy {source} to {path}: {cause}.", source=source, path=target, cause=cause_of(error)
            )
        ) from None


def _check_target(source: Path, target: Path) -> None:
    if not target.exists() or not target.stat().st_size:
        return
    if target.samefile(source):
        raise KaniError(Message("{path} is the database itself. Name another file.", path=target))
    with target.open("rb") as existing:
        if existing.read(15) != b"SQLite format 3":
            raise KaniError(Message("{path} exists and is not a backup. Name another file.", path=target))
