"""Wrong names that are valid all the same.

Of those that make a new thing only a near miss is a fault, since a thing may well come before its use.
"""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from mmo.content.faults import Fault, closest
from mmo.content.hud_values import PLACEHOLDER
from mmo.content.models.content import Content
from mmo.content.tree import Value
from mmo.content.validation import COLLECTIONS, Complaint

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


def misnamed_blanks(tree: Value, shipped: Value) -> Iterator[Fault]:
    """A changed text with `{cuont}`, where the game fills in `{count}`."""
    for page, lines in _below(tree, "text").items():
        originals = _below(shipped, "text", page)
        for key, line in lines.entries.items():
            if line is not (original := originals.get(key, line)):
                filled = _blanks(original)
                for blank in _blanks(line) - filled:
                    if meant := closest(blank, filled):
                        yield Fault(line.origin, f"nothing fills `{{{blank}}}`; did you mean `{{{meant}}}`?")


def miscast_scenes(content: Content) -> Iterator[Complaint]:
    """A screen or an actor as the place to play in."""
    places = {("scenarios", name, "scene"): it.scene for name, it in content.scenarios.items()}
    places |= {("games", name, "lobby"): it.lobby for name, it in content.games.items()}
    for path, scene in places.items():
        if why := no_place(scene, content):
            yield Complaint(path, why)


def no_place(name: str, content: Content) -> str | None:
    scene = content.scenes[name]
    kind = "an actor" if scene.actor else "part of the interface" if scene.is_screen else None
    return kind and f"the scene `{name}` is {kind}, not a place to play in such as `world` or `field`"


def misnamed_groups(content: Content) -> Iterator[Complaint]:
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
                yield Complaint(("bots", name, *path), why)


def misspelt_group(group: str, content: Content) -> str | None:
    meant = None if group in content.groups else closest(group, content.groups, cutoff=0.66)
    return meant and f"no scene is in the group `{group}`; did you mean `{meant}`?"


def _meant(name: str, originals: Collection[str]) -> str | None:
    folder, slash, bare = name.rpartition("/")
    if bare in originals:
        return bare  # the right file in a wrong folder
    # A shared folder must not make two names look alike.
    siblings = [it.removeprefix(folder + slash) for it in originals if it.startswith(folder + slash)]
    if siblings:
        meant = (sibling := closest(bare, siblings, _NEAR)) and folder + slash + sibling
    else:
        meant = closest(name, originals, _NEAR)
    return None if meant and meant in name and name != f"{meant}s" else meant  # `boss_2` is meant to be new


def _blanks(line: Value) -> set[str]:
    return set(PLACEHOLDER.findall(" ".join(_texts(line))))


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
    for key, inner in value.entries.items():
        if isinstance(inner.data, str) and inner.data[:1].isdigit():  # as in a wave
            yield key
