import socket
import subprocess
import time
from contextlib import contextmanager


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(attempt, failure):
    for _ in range(600):
        try:
            return attempt()
        except failure:
            time.sleep(0.05)
    return attempt()


@contextmanager
def running(command, port, folder=None):
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, cwd=folder)
    try:
        wait_until(lambda: socket.create_connection(("127.0.0.1", port)).close(), OSError)
        yield process
    finally:
        process.terminate()
        process.wait(30)
