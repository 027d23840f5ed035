"""Times whole processes, and watches their own peak memory. Linux only."""

from __future__ import annotations

import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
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


def side_by_side(*jobs: Callable[[], float]) -> list[float]:
    """Medians. The jobs take turns, after a round that warms the caches."""
    rounds = [[job() for job in jobs] for _ in range(RUNS + 1)]
    return [statistics.median(figures) for figures in zip(*rounds[1:])]
