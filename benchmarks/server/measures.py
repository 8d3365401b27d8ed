"""What the server benchmarks read off a process or a list of timings."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import psutil


def cpu_seconds(pids: Iterable[int]) -> float:
    return sum(sum(psutil.Process(pid).cpu_times()[:2]) for pid in pids)


def threads_cpu_seconds(pid: int) -> float:
    """To the nanosecond, for the threads that are running now. Linux only."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e9


def resident_mb(pid: int, with_children: bool = False) -> float:
    process = psutil.Process(pid)
    family = [process, *(process.children(recursive=True) if with_children else ())]
    return float(sum(one.memory_info().rss for one in family) / 2**20)


def percentile_ms(seconds: Sequence[float], percent: float) -> float:
    return sorted(seconds)[min(int(len(seconds) * percent / 100), len(seconds) - 1)] * 1000
