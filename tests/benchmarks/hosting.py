"""What a hung Redis costs a class. Needs redis-server."""

import tempfile
from time import perf_counter

from tests.hosting.services import Redis
from tests.servers import Server, Teacher


def run():
    with tempfile.TemporaryDirectory() as folder:
        redis = Redis(folder)
        try:
            flags = ("--message-queue", redis.url)
            with Server(folder, *flags) as first, Server(folder, *flags) as second:
                yield from _hang(redis, Teacher(first.url), second)
        finally:
            redis.stop()


def _hang(redis, teacher, other_server):
    phone = teacher.student("Ada", other_server.url)
    redis.freeze()
    began = perf_counter()
    teacher.step("start", activity="majority")
    yield "a teacher's step with Redis hung", f"{perf_counter() - began:.2f} s", "≤ 1 s"
    redis.stop()
    redis.start()
    began = perf_counter()
    phone.hear("resync")
    yield "a phone is told to catch up, after Redis restarts", f"{perf_counter() - began:.2f} s", "≤ 3 s"
