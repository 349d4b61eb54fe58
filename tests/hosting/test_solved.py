"""Kept proofs, shared through PostgreSQL."""

import gevent
import pytest

from chipgame.rules.games import ULAM
from chipgame.store import solved
from chipgame.store.database import Database
from chipgame.store.solved import Solved
from tests.store.test_solved import BINS, claim, rows

pytestmark = pytest.mark.system


def test_two_writers_lose_no_bound_and_keep_to_the_size(postgres, monkeypatch):
    monkeypatch.setattr(solved, "MOST_POSITIONS", 2)
    url = postgres.new_database()
    first, second = Database(url), Database(url)
    for chips in range(3):
        Solved(first).keep(claim(ULAM, 1, 2, 1, bins=(chips, 5, 0)), ULAM)
    for step in range(5):
        writes = [(first, claim(ULAM, step, 99, 1)), (second, claim(ULAM, 0, 20 - step, 2))]
        gevent.joinall(
            [gevent.spawn(Solved(each).keep, said, ULAM) for each, said in writes], raise_error=True
        )
        found = Solved(first).find(BINS, ULAM).solution
        assert (found.lower, found.upper) == (step, 20 - step)
    assert rows(first) == 2
    first.close()
    second.close()
