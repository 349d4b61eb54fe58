"""What differs between the kinds of database."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from sqlalchemy import Connection, Engine, Insert, Table
from sqlalchemy.exc import DBAPIError


class Backend(ABC):
    engine: Engine

    @abstractmethod
    def insert_new(self, table: Table) -> Insert:
        """An insert that leaves a taken key alone."""

    @abstractmethod
    def is_lock(self, error: DBAPIError) -> bool:
        """Whether somebody else was in the way, so that the same transaction may succeed next time."""

    @abstractmethod
    def alone(self) -> AbstractContextManager[Connection]:
        """A transaction that may change the tables, and take its time. Only one server is ever in it."""

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """If this raises a database's error, nothing was committed."""
        with self.engine.begin() as connection:
            yield connection

    def adopt(self) -> None:  # noqa: B027
        """Apply the settings that are stored in the database itself, once it is known to be ours."""
