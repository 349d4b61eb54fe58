"""Real PostgreSQL and Redis, started for these tests on free loopback ports."""

import tempfile

import pytest

from tests.hosting.postgres import Postgres
from tests.hosting.services import Redis
from tests.servers import Server


@pytest.fixture(scope="session")
def postgres():
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(folder)
        yield server
        server.stop()


@pytest.fixture
def redis(tmp_path):
    server = Redis(tmp_path)
    yield server
    server.stop()


@pytest.fixture
def shared(postgres, redis):
    """The flags that make several processes one site."""
    return "--database", postgres.new_database(), "--message-queue", redis.url


@pytest.fixture
def pair(shared, tmp_path):
    with Server(tmp_path, *shared) as first, Server(tmp_path, *shared) as second:
        yield first, second
    assert "Traceback" not in first.log.read_text() + second.log.read_text()
