"""esper keeps its worlds in module globals. This is the only place that switches or deletes them."""

from contextlib import suppress
from itertools import count
from weakref import finalize

import esper

_names = (f"zone-{number}" for number in count())
_abandoned: list[str] = []


def new_world(owner: object) -> str:
    """A world that lasts until it is ended, or as long as its owner."""
    # The garbage collector may run in the middle of a switch, so its finds are deleted here instead.
    esper.switch_world("default")
    while _abandoned:
        with suppress(KeyError):  # ended before its owner was
            esper.delete_world(_abandoned.pop())
    name = next(_names)
    esper.switch_world(name)
    finalize(owner, _abandoned.append, name)
    return name


def enter(world: str) -> None:
    if esper.current_world != world:
        esper.switch_world(world)


def end(world: str) -> None:
    esper.switch_world("default")
    esper.delete_world(world)
