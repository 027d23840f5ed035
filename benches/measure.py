"""Times whole processes, and watches their own peak memory. Linux only."""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

RUNS = 5

Command = Sequence["str | Path"]


@dataclass
class Run:
    seconds: float
    stdout: str
    peak_mib: float


def run(command: Command, codes: Sequence[int] = (0,), watch_memory: bool = False) -> Run:
    with tempfile.TemporaryFile("w+") as stdout, tempfile.TemporaryFile("w+") as stderr:
        peaks = [0.0]
        began = time.perf_counter()
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr)
        if watch_memory:
            threading.Thread(target=watch, args=(process, peaks)).start()
        code = process.wait()
        seconds = time.perf_counter() - began
        stdout.seek(0)
        stderr.seek(0)
        if code not in codes:
            raise SystemExit(f"{command} exited with {code}:\n{stdout.read(2000)}{stderr.read()}")
        return Run(seconds, stdout.read(), max(peaks))


def watch(process: subprocess.Popen[bytes], peaks: list[float]) -> None:
    """VmHWM leaves the children out, which `wait4` would not."""
    while process.returncode is None:
        try:
            status = Path(f"/proc/{process.pid}/status").read_text()
            peaks.append(int(status.split("VmHWM:")[1].split()[0]) / 1024)
        except (OSError, IndexError):
            return
        time.sleep(0.002)


@contextmanager
def watching(command: Command) -> Iterator[Callable[[], str]]:
    """Keeps it running, and gives a way to wait for its next line."""
    pipe, quiet = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(command, stdin=quiet, stdout=pipe, stderr=quiet, text=True) as process:
        assert process.stdout
        try:
            yield process.stdout.readline
        finally:
            process.terminate()


@contextmanager
def busy_cores() -> Iterator[None]:
    with ExitStack() as loops:
        for _ in range(os.cpu_count() or 1):
            loops.enter_context(watching([sys.executable, "-c", "while True: pass"]))
        yield


def side_by_side(*jobs: Callable[[], float]) -> list[float]:
    """Medians. The jobs take turns, after a round that warms the caches."""
    rounds = [[job() for job in jobs] for _ in range(RUNS + 1)]
    return [statistics.median(figures) for figures in zip(*rounds[1:])]
