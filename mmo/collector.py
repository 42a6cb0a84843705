"""Keeps Python's garbage collector away from work that makes many objects and no garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def uncollected() -> Iterator[None]:
    """For importing and loading, of which the collector's searches would otherwise be a quarter."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def lasting() -> Iterator[None]:
    """For what lives as long as the process. No later search looks at it either, so none stalls a frame."""
    with uncollected():
        yield
        gc.freeze()
