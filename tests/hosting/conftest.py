"""Real PostgreSQL and Redis, started for these tests on free loopback ports."""

import tempfile

import pytest

from tests.hosting.postgres import Postgres
from tests.hosting.services import free_port, running


@pytest.fixture(scope="session")
def postgres():
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(folder)
        yield server
        server.stop()


@pytest.fixture
def shared(postgres, tmp_path):
    """The flags that make several processes one site."""
    port = free_port()
    with running(
        ["redis-server", "--port", str(port), "--bind", "127.0.0.1", "--save", "", "--dir", tmp_path], port
    ):
        yield "--database", postgres.new_database(), "--message-queue", f"redis://127.0.0.1:{port}"
