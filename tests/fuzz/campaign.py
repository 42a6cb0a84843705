"""Fuzzes for as long as asked, with a cap on each case's time and on the memory. For Linux.

python -m tests.fuzz.campaign SECONDS [FIRST_SEED [TARGET...]]
"""

import resource
import signal
import sys
import time
import traceback
from itertools import count
from multiprocessing import get_context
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


def finding(target, seed, seconds):
    """The error and its place, if there is one."""
    with TemporaryDirectory() as folder:
        try:
            signal.setitimer(signal.ITIMER_PROF, seconds)
            target(Random(seed), Path(folder))
        except (Exception, TooSlow) as error:
            frames = [
                it for it in traceback.extract_tb(error.__traceback__) if "-packages" not in it.filename
            ]
            return repr(error)[:200], " < ".join(
                f"{Path(it.filename).name}:{it.lineno}" for it in frames[:-5:-1]
            )
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    return None


def try_case(target, seed):
    if target not in network.IN_A_WINDOW:
        return finding(target, seed, CASE_SECONDS)
    with get_context("fork").Pool(1) as own_process:  # a closed window does not give all its memory back
        return own_process.apply_async(finding, (target, seed, WINDOW_SECONDS)).get(10 * WINDOW_SECONDS)


def main(seconds, first=0, *names):
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    signal.signal(signal.SIGPROF, interrupt)
    known = (*files.TARGETS, *network.HEADLESS, *network.IN_A_WINDOW)
    targets = [target for target in known if not names or target.__name__ in names]
    end, findings = time.monotonic() + float(seconds), set()
    for seed in count(int(first)):
        for target in targets:
            if (found := try_case(target, seed)) and found[1] not in findings:
                findings.add(found[1])
                sys.stdout.write(f"{target.__name__} {seed}: {found[0]} at {found[1]}\n")
        if time.monotonic() > end:
            sys.stdout.write(f"Seeds {first} to {seed} of {len(targets)} targets: {len(findings)} findings\n")
            return bool(findings)
    return False


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
