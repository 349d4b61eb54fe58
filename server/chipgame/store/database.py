"""Connections, the version check, and group commit."""

import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar, cast

import gevent
from gevent.event import AsyncResult
from sqlalchemy import (
    Connection,
    Engine,
    Insert,
    Table,
    create_engine,
    event,
    inspect,
    make_url,
    select,
    text,
)
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from chipgame.rules.errors import Malformed, Refusal, Unavailable
from chipgame.store import schema

T = TypeVar("T")

_PATIENCE = 1.5
_SCHEMA_LOCK = 0x43484950

log = logging.getLogger(__name__)


def _engine(address: str) -> Engine:
    try:
        url = make_url(address if "://" in address else f"sqlite:///{address}")
    except (ArgumentError, ValueError):
        raise Malformed("The database must be a file's path, sqlite:///PATH or postgresql://….") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        waits = {"connect_timeout": 3, "options": "-c lock_timeout=1000"}
        url = url.set(drivername="postgresql+psycopg")
        return create_engine(url, connect_args=waits, hide_parameters=True, pool_pre_ping=True)
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise Malformed("The database must be a file's path, sqlite:///PATH or postgresql://….")
    Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    # SQLite's own wait for a lock would stop every greenlet, so `write` does the waiting.
    engine = create_engine(url, connect_args={"timeout": 0.005}, hide_parameters=True, max_overflow=-1)

    @event.listens_for(engine, "connect")
    def survive_power_cuts(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous=FULL")

    return engine


def _cause(error: Exception) -> str:
    return str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]


class Database:
    def __init__(self, address: str) -> None:
        self._waiting: list[tuple[Callable[[Connection], Any], AsyncResult[Any]]] = []
        self._writer: gevent.Greenlet[[], None] | None = None
        try:
            self.engine = _engine(address)
            self._prepare()
        except (SQLAlchemyError, OSError) as error:
            raise Unavailable(f"The database cannot be opened: {_cause(error)}") from None

    def _prepare(self) -> None:
        with self.engine.begin() as connection:
            if self.engine.name == "postgresql":
                # Several servers may start at once on an empty database.
                connection.execute(text("SET LOCAL lock_timeout = 0"))
                connection.execute(text(f"SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})"))
            tables = set(inspect(connection).get_table_names())
            found = connection.scalar(select(schema.version)) if schema.version.name in tables else None
            if found is not None and found > schema.VERSION:
                raise Refusal(
                    f"The database has format version {found}, from a newer chipgame; this one reads version "
                    f"{schema.VERSION}. It was left untouched. Upgrade chipgame to open it."
                )
            if schema.version.name not in tables and (taken := tables & set(schema.metadata.tables)):
                raise Refusal(
                    f"The database belongs to another program: it already has a table {min(taken)}."
                )
            if self.engine.name == "sqlite":
                connection.execute(text("PRAGMA journal_mode=WAL"))
            if found is None:
                schema.version.create(connection, checkfirst=True)
                schema.metadata.create_all(connection)
                connection.execute(schema.version.insert().values(version=schema.VERSION))

    def insert_new(self, table: Table) -> Insert:
        """An insert that leaves a taken key alone, with a row count of 0, and does not spoil its transaction."""
        statement: Insert = (
            import_module(f"sqlalchemy.dialects.{self.engine.name}").insert(table).on_conflict_do_nothing()
        )
        return statement.execution_options(preserve_rowcount=True)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except SQLAlchemyError as error:
            raise Unavailable(f"The database cannot be read: {_cause(error)}.") from None

    def write(self, change: Callable[[Connection], T]) -> T:
        """Run `change`, and return only once it is on disk.

        Changes that arrive together share a transaction, so a burst of votes costs one sync.
        A change may be run again, and may raise a Refusal only before it has written.
        """
        result: AsyncResult[T] = AsyncResult()
        self._waiting.append((change, result))
        if self._writer is None:
            self._writer = gevent.spawn(self._drain)
        return cast(T, result.get())

    def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                outcomes = self._commit([change for change, _ in batch])
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, result), outcome in zip(batch, outcomes, strict=True):
                if isinstance(outcome, Exception):
                    result.set_exception(outcome)
                else:
                    result.set(outcome)
        self._writer = None

    def _commit(self, changes: list[Callable[[Connection], Any]]) -> list[Any]:
        deadline = time.monotonic() + _PATIENCE
        while True:
            try:
                with self.engine.begin() as connection:
                    return [_attempt(change, connection) for change in changes]
            except SQLAlchemyError as error:
                cause = _cause(error)
                if "lock" not in cause or time.monotonic() > deadline:
                    log.error("A change was refused: %s", cause)
                    raise Unavailable(
                        f"That could not be saved, so nothing changed. The database says: {cause}."
                    ) from None
                gevent.sleep(0.02)

    def check(self) -> None:
        with self.reading() as connection:
            connection.execute(select(schema.version)).one()

    def close(self) -> None:
        if self._writer is not None:
            self._writer.join()
        self.engine.dispose()


def _attempt(change: Callable[[Connection], Any], connection: Connection) -> Any:
    try:
        return change(connection)
    except Refusal as refusal:
        return refusal
