"""Reading a server's processes, and summing up samples."""

import os
import resource
import statistics
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import psutil


class Spread(NamedTuple):
    p50_ms: float
    p99_ms: float

    @classmethod
    def of(cls, seconds: Sequence[float]) -> "Spread":
        ranked = sorted(seconds)
        return cls(*(round(1000 * ranked[int(q * (len(ranked) - 1))], 2) for q in (0.5, 0.99)))

    def __str__(self) -> str:
        return f"{self.p50_ms:.1f} / {self.p99_ms:.1f}"


def cpu_seconds(pids: Iterable[int]) -> dict[str, float]:
    """What these processes and all their children have used, by the part that each plays."""
    used: dict[str, float] = {}
    for pid in pids:
        for process in (parent := psutil.Process(pid), *parent.children(recursive=True)):
            part, times = _part_of(process), process.cpu_times()
            spent = times.user + times.system
            if part == "redis":  # it rewrites its file in a child that comes and goes
                spent += times.children_user + times.children_system
            used[part] = used.get(part, 0) + spent
    return used


def cpu_since(before: dict[str, float], pids: Iterable[int]) -> dict[str, float]:
    return {part: used - before[part] for part, used in cpu_seconds(pids).items()}


def _part_of(process: psutil.Process) -> str:
    if "redis" in process.name():
        return "redis"
    return "worker" if "worker" in process.cmdline() else "server"


def megabytes(pid: int) -> float:
    return psutil.Process(pid).memory_info().rss / 1e6


def allow_many_sockets() -> None:
    """For this process, and those that it starts."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 65_536 if most == resource.RLIM_INFINITY else min(most, 65_536)
    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def fsync_ms(folder: Path) -> float:
    """The disk's own share, to compare machines by."""
    times = []
    with (folder / "probe").open("ab", buffering=0) as file:
        for _ in range(100):
            started = time.perf_counter()
            file.write(b"x" * 600)
            os.fsync(file.fileno())
            times.append(time.perf_counter() - started)
    return round(1000 * statistics.median(times), 2)
