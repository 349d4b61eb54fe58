import pytest

from tests.servers import Client, Server


def _watched(server):
    with server:
        yield server
    assert "Traceback" not in server.log.read_text(), server.log.read_text()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for every test that leaves it running."""
    yield from _watched(Server(tmp_path_factory.mktemp("server")))


@pytest.fixture
def own_server(tmp_path):
    """A server that the test may kill and start again."""
    yield from _watched(Server(tmp_path))


@pytest.fixture
def client(server):
    person = Client(server.url)
    yield person
    person.close()
