"""A MySQL server with its default settings, as the baseline for the SQL rows."""

from __future__ import annotations

import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from measure import run

FLAGS = ["--no-defaults", "--user=root", "--mysqlx=OFF", "--skip-networking", "--skip-log-bin"]


def initialize(data: Path) -> None:
    run(["mysqld", *FLAGS, f"--datadir={data}", "--initialize-insecure"])


def greets(path: str) -> bool:
    with socket.socket(socket.AF_UNIX) as client:
        return client.connect_ex(path) == 0 and client.recv(1) != b""


@contextmanager
def server(data: Path) -> Iterator[tuple[str, float]]:
    """Gives its socket, and the seconds until it greeted a client."""
    with tempfile.TemporaryDirectory() as folder:
        path, began = f"{folder}/socket", time.perf_counter()
        command = ["mysqld", *FLAGS, f"--datadir={data}", f"--socket={path}"]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            try:
                while not greets(path):
                    if process.poll() is not None:
                        raise SystemExit(f"{command} exited with {process.returncode}")
                    time.sleep(0.005)
                yield path, time.perf_counter() - began
            finally:
                process.terminate()
