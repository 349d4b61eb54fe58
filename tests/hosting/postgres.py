"""A real PostgreSQL on a free loopback port."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

import psycopg

from tests.hosting.services import free_port, wait_until


class Postgres:
    def __init__(self, folder):
        self.programs = max(Path("/usr/lib/postgresql").glob("*/bin"))
        self.folder, self.port = folder, free_port()
        # PostgreSQL refuses to run as root.
        self.user = {"user": "postgres", "cwd": folder} if os.geteuid() == 0 else {}
        if self.user:
            shutil.chown(folder, "postgres")
        initdb = [
            self.programs / "initdb",
            "-D",
            folder,
            "-U",
            "chip",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-sync",
        ]
        subprocess.run(initdb, check=True, capture_output=True, **self.user)
        self.start()

    def start(self):
        command = [
            self.programs / "postgres",
            "-D",
            self.folder,
            "-p",
            str(self.port),
            "-h",
            "127.0.0.1",
            "-k",
            "",
        ]
        self.process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self.user)
        wait_until(lambda: psycopg.connect(self.url("postgres")).close(), psycopg.OperationalError)

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        self.process.wait(30)

    def url(self, name):
        return f"postgresql://chip@127.0.0.1:{self.port}/{name}"

    def new_database(self, name=None):
        name = name or f"test_{os.urandom(4).hex()}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)
