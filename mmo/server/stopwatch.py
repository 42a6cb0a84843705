"""How long the last ticks took."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from mmo.protocol.clock import ticks

KEPT = ticks(600)


class Stopwatch:
    def __init__(self) -> None:
        self._laps = np.zeros((KEPT, 3))  # when each tick began, and its wall and CPU time
        self._count = 0

    @contextmanager
    def lap(self) -> Iterator[None]:
        began, cpu = time.perf_counter(), time.process_time()
        yield
        self._laps[self._count % KEPT] = began, time.perf_counter() - began, time.process_time() - cpu
        self._count += 1

    def figures(self, last: int) -> tuple[float, float, float, float, float]:
        """Ticks a second; then in ms the median, the 99th percentile, the worst, and the CPU's 99th."""
        if (count := min(last, self._count, KEPT)) < 2:
            return 0.0, 0.0, 0.0, 0.0, 0.0
        began, wall, cpu = self._laps.take(range(self._count - count, self._count), axis=0, mode="wrap").T
        median, high, worst = np.percentile(wall * 1000, (50, 99, 100)).tolist()
        pace = float((count - 1) / (began[-1] - began[0]))
        return pace, median, high, worst, float(np.percentile(cpu * 1000, 99))


def peak_memory_mb() -> float:
    """0 on Windows, where the standard library does not tell."""
    if sys.platform == "win32":
        return 0.0
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
