"""`mmo serve` as a child process, which stops when this one does."""

import subprocess
import sys
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from mmo.net.invite import Invite
from mmo.net.link import LinkError

_PATIENCE = 30  # seconds for it to save and stop


class ChildServer:
    def __init__(self, options: Sequence[str]) -> None:
        self.invite: Future[Invite] = Future()  # or a `LinkError`, if it could not start
        self.answers: SimpleQueue[str] = SimpleQueue()  # to the operator's commands
        command = [sys.executable, "-X", "utf8", "-m", "mmo", "serve", "--attached", *options]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, encoding="utf-8")
        self._log: deque[str] = deque(maxlen=1)  # its last words
        self._logger = Thread(target=self._log.extend, args=(self._process.stderr,), daemon=True)
        self._logger.start()
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()

    def command(self, line: str) -> None:
        assert self._process.stdin
        with suppress(OSError, ValueError):  # it has stopped, which the player's connection will tell
            self._process.stdin.write(line + "\n")
            self._process.stdin.flush()

    def stop(self) -> None:
        self.command("stop")
        self._reader.join(_PATIENCE)
        self._process.kill()
        with suppress(OSError), self._process:
            pass  # closes its pipes

    def _read(self) -> None:
        for line in self._process.stdout or ():
            if not self.invite.done() and line.startswith("invite: "):
                self.invite.set_result(Invite.parse(line))
            else:
                self.answers.put(line.strip())
        self._logger.join()
        self._process.wait()
        if not self.invite.done():
            self.invite.set_exception(LinkError("not_started", "".join(self._log).strip()))
