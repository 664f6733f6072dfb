"""The one thread that writes events. It commits all that wait together, so a slow disk costs little."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

from sqlalchemy import Connection, Engine, delete, insert, update
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from kani.server.refusals import database_away
from kani.server.storage.schema import logs, members
from kani.server.storage.store import Outage

logger = logging.getLogger(__name__)

_LARGEST_BATCH = 500
_WORTH_A_COMMIT = 20
_GATHERING_SECONDS = 0.005


@dataclass(frozen=True)
class Entry:
    """A log's row in the lists."""

    status: str
    summary: str
    joined: Collection[str] = ()
    left: Collection[str] = ()


@dataclass(frozen=True)
class Change:
    log: str
    after: int
    """The number of the event that these follow. After 0 the log is made, and needs a kind and an entry."""
    events: Sequence[str]
    entry: Entry | None = None
    kind: str | None = None
    code: str | None = None


class _Fate(Enum):
    STORED = auto()
    BEATEN = auto()
    FAILED = auto()


_Waiting = tuple[Change, Callable[[], None], "asyncio.Future[bool]"]


class Writer:
    def __init__(self, engine: Engine, announce: Callable[[Connection, list[str]], None] | None) -> None:
        self.outage = Outage("writing")
        self._engine, self._announce = engine, announce
        self._connection: Connection | None = None
        self._waiting: list[_Waiting] = []
        self._draining: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, "kani-writer")
        self._loop = asyncio.get_running_loop()

    def write(self, change: Change, then: Callable[[], None] = lambda: None) -> "asyncio.Future[bool]":
        """True once stored, False if a key was taken first, or `Unavailable`.

        `then` runs on the event loop once the change is stored, even if nobody waits for it any more.
        """
        future = self._loop.create_future()
        self._waiting.append((change, then, future))
        self._draining = self._draining or asyncio.create_task(self._drain())
        return future

    async def close(self) -> None:
        while self._draining:
            await self._draining
        await self._loop.run_in_executor(self._thread, self._disconnect)
        self._thread.shutdown()

    async def _drain(self) -> None:
        try:
            while self._waiting:
                taken, self._waiting = self._waiting[:_LARGEST_BATCH], self._waiting[_LARGEST_BATCH:]
                # Every process takes its locks in the same order, so none can deadlock another.
                batch = sorted(taken, key=lambda waiting: waiting[0].log)
                changes = [change for change, _, _ in batch]
                _report(batch, await self._loop.run_in_executor(self._thread, self._fates, changes))
                if 1 < len(batch) < _WORTH_A_COMMIT:
                    # A commit costs about as much as an action, so under load a few more are let gather.
                    await asyncio.sleep(_GATHERING_SECONDS)
        finally:
            self._draining = None

    def _fates(self, changes: list[Change]) -> list[_Fate]:
        try:
            self._commit(changes)
        except IntegrityError:
            if len(changes) == 1:
                return [_Fate.BEATEN]
            half = len(changes) // 2
            return self._fates(changes[:half]) + self._fates(changes[half:])
        except Exception as error:
            # The boundary of the writer, from which every table needs an answer.
            if not isinstance(error, SQLAlchemyError):
                logger.exception("Writing failed")
            self.outage.failed(error)
            self._disconnect()
            return [_Fate.FAILED] * len(changes)
        self.outage.worked()
        return [_Fate.STORED] * len(changes)

    def _commit(self, changes: list[Change]) -> None:
        is_new = self._connection is None
        connection = self._connection = self._connection or self._engine.connect()
        try:
            with connection.begin():
                _insert(connection, changes)
                if self._announce:
                    self._announce(connection, [change.log for change in changes])
        except DBAPIError as error:
            if is_new or not error.connection_invalidated:
                raise
            # The database was restarted. If the lost commit did get through, its keys are now taken.
            self._disconnect()
            self._commit(changes)

    def _disconnect(self) -> None:
        if self._connection:
            with suppress(SQLAlchemyError):
                self._connection.close()
        self._connection = None


def _report(batch: list[_Waiting], fates: list[_Fate]) -> None:
    for (_, then, future), fate in zip(batch, fates, strict=True):
        if fate is _Fate.STORED:
            try:
                then()
            except Exception:
                # The boundary between the tables of one batch.
                logger.exception("A stored change could not be shown")
        if future.cancelled():
            continue
        if fate is _Fate.FAILED:
            future.set_exception(database_away())
        else:
            future.set_result(fate is _Fate.STORED)


def _insert(connection: Connection, changes: list[Change]) -> None:
    now = time.time()
    for change in changes:
        if change.entry:
            _enter(connection, change, change.entry, now)
    rows = [
        (change.log, seq, now, body)
        for change in changes
        for seq, body in enumerate(change.events, change.after + 1)
    ]
    # One statement for many rows: executemany would wait for the busy event loop's GIL after each.
    row = "(?, ?, ?, ?)" if connection.dialect.paramstyle == "qmark" else "(%s, %s, %s, %s)"
    for start in range(0, len(rows), _LARGEST_BATCH):
        some = rows[start : start + _LARGEST_BATCH]
        statement = f"INSERT INTO events (log, seq, time, body) VALUES {', '.join([row] * len(some))}"
        connection.exec_driver_sql(statement, tuple([value for values in some for value in values]))


def _enter(connection: Connection, change: Change, entry: Entry, now: float) -> None:
    values = {"status": entry.status, "summary": entry.summary, "time": now}
    if change.after:
        connection.execute(update(logs).where(logs.c.id == change.log), values)
    else:
        connection.execute(
            insert(logs), {"id": change.log, "kind": change.kind, "code": change.code, **values}
        )
    if entry.left:
        connection.execute(
            delete(members).where(members.c.log == change.log, members.c.member.in_(entry.left))
        )
    if entry.joined:
        connection.execute(insert(members), [{"log": change.log, "member": each} for each in entry.joined])
