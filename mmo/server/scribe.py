"""Database work on a thread of its own, so that no tick waits for the disk."""

import logging
from collections.abc import Callable
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, TypeVar

import sqlalchemy as sa

from mmo.storage.database import Database

Result = TypeVar("Result")
_Job = tuple[Callable[[sa.Connection], Any], Callable[[Any], object] | None]
_RETRY = 1.0  # seconds
_log = logging.getLogger(__name__)


class Scribe:
    """Jobs run in order. Those that wait together share one transaction, and so one flush to the disk."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._done: SimpleQueue[tuple[Callable[[Any], object], Any]] = SimpleQueue()
        self._closing = Event()
        self.lost = 0  # jobs that could not be done before the end
        self._thread = Thread(target=self._work, name="scribe", daemon=True)
        self._thread.start()

    def do(
        self, work: Callable[[sa.Connection], Result], then: Callable[[Result], object] | None = None
    ) -> None:
        """`then` is called by `report`, once the work is on disk."""
        self._jobs.put((work, then))

    def report(self) -> None:
        while not self._done.empty():
            then, result = self._done.get()
            try:
                then(result)
            except Exception:
                _log.exception("The answer to a stored change failed.")

    def close(self) -> None:
        """Returns when every job has been done."""
        self._closing.set()
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        while True:
            jobs = [self._jobs.get()]
            while not self._jobs.empty():
                jobs.append(self._jobs.get())
            self._commit([job for job in jobs if job])
            if None in jobs:
                return

    def _commit(self, jobs: list[_Job]) -> None:
        while jobs:
            try:
                with self._database.writing() as connection:
                    results = [work(connection) for work, _ in jobs]
            except sa.exc.OperationalError as error:  # a full disk or a lock, which may pass
                _log.error("The database cannot be written (%s); %d changes wait.", error.orig, len(jobs))
                if self._closing.is_set():
                    self.lost += len(jobs)
                    return
                self._closing.wait(_RETRY)
            except Exception as error:
                if len(jobs) == 1:  # the error's text would quote players' data
                    _log.error("A change could not be stored: %s", type(error).__name__)
                    return
                for job in jobs:
                    self._commit([job])
                return
            else:
                for (_, then), result in zip(jobs, results, strict=True):
                    if then:
                        self._done.put((then, result))
                return
