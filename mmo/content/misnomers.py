"""Misspelt names that are valid all the same. Each makes a new thing that nothing uses.

Only a near miss is a fault, since a designer may well write a thing before its first use.
"""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from mmo.content.faults import Fault, closest
from mmo.content.models.content import Content
from mmo.content.tree import Value
from mmo.content.validation import COLLECTIONS

_NEAR = 0.8
_PLACEMENT = {"at", "turn", "scale"}


def misnamed_entries(tree: Value, shipped: Value) -> Iterator[Fault]:
    """Such as a mod's `stats/enemey.yaml`, or a key in one of its files of text."""
    named: set[str] | None = None
    for path in (*((section,) for section in COLLECTIONS), *(("text", it) for it in _below(shipped, "text"))):
        originals = _below(shipped, *path)
        for name, entry in _below(tree, *path).items():
            if name in originals or entry.entries.keys() & {"extends", "name", "party"}:
                continue
            named = named or {text.rpartition(".")[2] for text in _texts(tree)}
            if name not in named and (meant := _meant(name, originals)):
                where = ".".join(path)
                yield Fault(
                    entry.origin, f"nothing uses the new `{name}` in {where}; did you mean `{meant}`?"
                )


@lru_cache(maxsize=16_384)  # scenes share their instances, and loads share their scenes
def misnamed_nodes(node: Value) -> tuple[Fault, ...]:
    """A resolved scene's nodes that hold a place and nothing to put there."""
    children, faults = _below(node, "children"), list[Fault]()
    for name, child in children.items():
        if not child.entries or child.entries.keys() - _PLACEMENT:
            faults += misnamed_nodes(child)
        elif meant := closest(
            name, (key for key, it in children.items() if it.entries.keys() - _PLACEMENT), _NEAR
        ):
            faults.append(Fault(child.origin, f"the node `{name}` holds nothing; did you mean `{meant}`?"))
    return tuple(set(faults))


def misnamed_groups(content: Content, tree: Value) -> Iterator[Fault]:
    for name, bot in content.bots.items():
        uses: dict[tuple[str | int, ...], str | None] = {
            **{("prefers", place): group for place, group in enumerate(bot.prefers)},
            **{
                ("priorities", key, "when", "target_in"): it.when.target_in
                for key, it in bot.priorities.items()
            },
        }
        for path, group in uses.items():
            if group and (why := misspelt_group(group, content)):
                yield Fault(tree.nearest(("bots", name, *path)).origin, why)


def misspelt_group(group: str, content: Content) -> str | None:
    meant = None if group in content.groups else closest(group, content.groups, cutoff=0.66)
    return meant and f"no scene is in the group `{group}`; did you mean `{meant}`?"


def _meant(name: str, originals: Collection[str]) -> str | None:
    if (bare := name.rpartition("/")[2]) in originals:
        return bare  # the right file in a wrong folder
    meant = closest(name, originals, _NEAR)
    return None if meant and meant in name and name != f"{meant}s" else meant  # `boss_2` is meant to be new


def _below(value: Value, *path: str) -> Mapping[str, Value]:
    entries = value.entries
    for key in path:
        entries = entries[key].entries if key in entries else {}
    return entries


def _texts(value: Value) -> Iterator[str]:
    if isinstance(value.data, str):
        yield value.data
    for inner in value.data if isinstance(value.data, list) else value.entries.values():
        yield from _texts(inner)
    yield from (
        key
        for key, inner in value.entries.items()
        if isinstance(inner.data, str) and inner.data[:1].isdigit()
    )  # as in a wave
