"""Spreads runs over processes. Outcomes come back in the order of their seeds, however many there are."""

import multiprocessing
import os
import pickle
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from functools import lru_cache
from multiprocessing.process import BaseProcess
from typing import Any, Self

from mmo.balance.tally import Outcome
from mmo.balance.trial import Trial
from mmo.content import Content

WORTH_WORKERS = 2.0  # seconds of work; anything shorter is done before workers would have started
LONGEST_BATCH = 4  # runs


class Workers:
    """With no `count` it uses every core, once the work proves long enough to repay starting them."""

    def __init__(self, count: int | None = None, on_run: Callable[[], None] = lambda: None) -> None:
        self._count = count or os.cpu_count() or 1
        self._spare_seconds = 0.0 if count else WORTH_WORKERS
        self._on_run = on_run
        self._pool: ProcessPoolExecutor | None = None
        self._processes: set[BaseProcess] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            for worker in self._processes:
                worker.kill()  # a run may be long, and it holds nothing worth finishing
                worker.join()

    def play(self, content: Content, scenario: str, seeds: range) -> Iterator[Outcome]:
        for outcome in self._play(content, scenario, seeds):
            self._on_run()
            yield outcome

    def _play(self, content: Content, scenario: str, seeds: range) -> Iterator[Outcome]:
        work_left = 0.0
        while seeds and not self._pool and (self._count == 1 or work_left < self._spare_seconds):
            began = time.perf_counter()
            yield Trial(content, scenario, seeds[0]).play()
            seeds, seconds = seeds[1:], time.perf_counter() - began
            self._spare_seconds -= seconds
            work_left = seconds * len(seeds)
        if not seeds:
            return
        # Scenes travel apart from the rest, so that a worker keeps their terrain all through a sweep.
        parcel = pickle.dumps(content.model_copy(update={"scenes": {}})), pickle.dumps(content.scenes)
        running: deque[Future[list[Outcome]]] = deque()
        while seeds or running:
            while seeds and len(running) < 3 * self._count:
                size = max(1, min(LONGEST_BATCH, len(seeds) // (4 * self._count)))
                running.append(self._submit(parcel, scenario, seeds[:size]))
                seeds = seeds[size:]
            yield from running.popleft().result()

    def _submit(self, parcel: tuple[bytes, bytes], scenario: str, seeds: range) -> Future[list[Outcome]]:
        if self._pool:
            return self._pool.submit(_play_batch, parcel, scenario, seeds)
        others = multiprocessing.active_children()
        self._pool = ProcessPoolExecutor(self._count, multiprocessing.get_context("spawn"), _serve_parent)
        # Workers inherit this, so Ctrl+C reaches only the parent even while they are still importing.
        on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for _ in range(self._count):
                self._pool.submit(int)
        finally:
            self._processes = set(multiprocessing.active_children()).difference(others)
            signal.signal(signal.SIGINT, on_interrupt)
        return self._submit(parcel, scenario, seeds)


def _serve_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _play_batch(parcel: tuple[bytes, bytes], scenario: str, seeds: range) -> list[Outcome]:
    content = _unpack(parcel[0]).model_copy(update={"scenes": _unpack(parcel[1])})
    return [Trial(content, scenario, seed).play() for seed in seeds]


@lru_cache(maxsize=4)
def _unpack(pickled: bytes) -> Any:
    return pickle.loads(pickled)
