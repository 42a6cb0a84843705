"""Fuzzes for as long as asked, with a cap on each case's time and on the memory. For Linux.

python -m tests.fuzz.campaign SECONDS [FIRST_SEED [TARGET...]]
"""

import resource
import signal
import sys
import time
import traceback
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.fuzz import files, network

CASE_SECONDS = 5  # of CPU
WINDOW_SECONDS = 20  # for a case that opens a window and sends hundreds of messages
MEMORY = 2 << 30


class TooSlow(BaseException):
    """Not an Exception, so that the game cannot mistake it for a fault of its input."""


def interrupt(*_):
    raise TooSlow


def main(seconds, first=0, *names):
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    signal.signal(signal.SIGPROF, interrupt)
    targets = [
        target
        for target in (*files.TARGETS, *network.HEADLESS, *network.IN_A_WINDOW)
        if not names or target.__name__ in names
    ]
    end, findings = time.monotonic() + float(seconds), set()
    for seed in count(int(first)):
        for target in targets:
            with TemporaryDirectory() as folder:
                try:
                    signal.setitimer(
                        signal.ITIMER_PROF, WINDOW_SECONDS if target in network.IN_A_WINDOW else CASE_SECONDS
                    )
                    target(Random(seed), Path(folder))
                except (Exception, TooSlow) as error:
                    frames = [
                        it
                        for it in traceback.extract_tb(error.__traceback__)
                        if "-packages" not in it.filename
                    ]
                    place = " < ".join(f"{Path(it.filename).name}:{it.lineno}" for it in frames[::-1][:4])
                    if place not in findings:
                        sys.stdout.write(f"{target.__name__} {seed}: {repr(error)[:200]} at {place}\n")
                    findings.add(place)
                finally:
                    signal.setitimer(signal.ITIMER_PROF, 0)
        if time.monotonic() > end:
            sys.stdout.write(f"Seeds {first} to {seed} of {len(targets)} targets: {len(findings)} findings\n")
            return bool(findings)
    return False


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
