import os
import time

import gevent
import psutil
import pytest

from chipgame.rules.errors import Malformed, Unavailable
from chipgame.rules.numbers import parse_chips
from chipgame.web.solving import Solver
from chipgame.web.workers import Pool
from tests.servers import Client


@pytest.fixture
def pool():
    pool = Pool(1, queue=1, niceness=0, busy="busy")
    yield pool
    pool.close()


def test_a_refusal_in_a_worker_reaches_the_caller(pool):
    with pytest.raises(Malformed, match="whole number"):
        pool.run(parse_chips, "many", seconds=60)


def test_a_worker_that_dies_or_overruns_is_replaced(pool):
    first = pool.run(os.getpid, seconds=60)
    with pytest.raises(Unavailable, match="stopped unexpectedly"):
        pool.run(os._exit, 1, seconds=60)
    with pytest.raises(Unavailable, match="was stopped"):
        pool.run(time.sleep, 60, seconds=0.2)
    assert pool.run(os.getpid, seconds=60) not in (first, os.getpid())


def test_a_full_queue_refuses_at_once(pool):
    waiting = [gevent.spawn(pool.run, time.sleep, 0.1, seconds=60) for _ in range(2)]
    gevent.sleep(0)
    with pytest.raises(Unavailable, match="busy"):
        pool.run(os.getpid, seconds=60)
    gevent.joinall(waiting, raise_error=True)


def test_an_easy_position_does_not_wait_for_long_work():
    solver = Solver(1)
    solver._slow.run(os.getpid, seconds=60)
    endless = [
        gevent.spawn(pool.run, time.sleep, 600, seconds=600) for pool in (solver._slow, solver._studies)
    ]
    gevent.sleep(0)
    assert solver((16, 0), "ulam").value == 7
    assert not any(job.ready() for job in endless)
    gevent.killall(endless)
    for pool in solver.pools:
        pool.close()


def test_the_optimal_bot_plays_on_after_its_worker_is_killed(own_server):
    player = Client(own_server.url)
    state = player.do("game:new", bot="optimal", chips=100)
    workers = psutil.Process(own_server.process.pid).children()
    assert workers
    for worker in workers:
        worker.kill()
    psutil.wait_procs(workers, timeout=10)
    assert "best play" in player.move(state, prediction=0)["steps"][-1]["reason"]["text"]
