"""Notices saved files."""

from collections.abc import Sequence
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread

from mmo.content.folders import CLUTTER

QUIET_MS = 40  # an editor's several writes and renames count as one save if no pause is longer
LONGEST_MS = 250  # a stream of writes is cut off after this long
POLL_MS = 100  # where the system sends no notifications, as under WSL


class Watch:
    """Watches folders from a thread of its own. They may be deleted, replaced and made again."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.trouble = ""  # why it has given up
        self._folders = folders
        self._saves: SimpleQueue[set[Path]] = SimpleQueue()
        self._closing = Event()
        self._thread = Thread(target=self._run, name="watch", daemon=True)

    def saved(self) -> set[Path] | None:
        """The files touched since the last call, or None for no news. An empty set stands for any.

        The first call starts the watch, which then reports once unprompted.
        """
        if self._thread.ident is None:
            self._thread.start()
        saves = [self._saves.get() for _ in range(self._saves.qsize())]
        return set().union(*saves) if saves else None

    def close(self) -> None:
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join()

    def _run(self) -> None:
        while not self._closing.wait(QUIET_MS / 1000):
            try:
                self._follow(self._present())
            except FileNotFoundError:
                continue  # a folder went between the look and the watch
            except (OSError, RuntimeError) as error:
                self.trouble = str(error)
                return

    def _follow(self, present: dict[Path, tuple[int, int]]) -> None:
        """For as long as the folders are the same ones."""
        from watchfiles import watch  # slow to import, and the window need not wait for it

        if not present:
            return
        begun = False
        for changes in watch(
            *present,
            watch_filter=lambda _, file: not CLUTTER.search(Path(file).name),
            debounce=LONGEST_MS,
            step=QUIET_MS,
            poll_delay_ms=POLL_MS,
            rust_timeout=POLL_MS,
            yield_on_timeout=True,
            stop_event=self._closing,
        ):
            files = {Path(file) for _, file in changes}
            if files or not begun:  # a save may have come before the watch was up
                self._saves.put(files)
            begun = True
            if not files.isdisjoint(map(Path.absolute, present)) or self._present() != present:
                return

    def _present(self) -> dict[Path, tuple[int, int]]:
        found = {folder: folder.stat() for folder in self._folders if folder.is_dir()}
        return {folder: (status.st_dev, status.st_ino) for folder, status in found.items()}
