import signal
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


class Redis:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.start()

    def start(self):
        command = ["redis-server", "--port", str(self.port), "--bind", "127.0.0.1", "--save", ""]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL, cwd=self.folder)
        wait_until(lambda: socket.create_connection(("127.0.0.1", self.port)).close(), OSError)

    def stop(self):
        self.process.kill()
        self.process.wait(30)

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)
