"""Checks plain data against the models, one entry at a time, so that every fault is found in one go."""

from collections.abc import Callable, Collection, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple, get_args, get_origin

import msgspec
from pydantic import TypeAdapter, ValidationError

from mmo.content.complaints import Path, explain
from mmo.content.hud_values import unknown_names
from mmo.content.models.base import Catalogue
from mmo.content.models.content import Content
from mmo.content.models.scene import Node

COLLECTIONS = tuple(
    name for name, field in Content.model_fields.items() if get_origin(field.annotation) is dict
)
# What one scene may hold after `repeat`, `scatter` and `mirror`, and how much of it one node has.
SCENE_LIMITS: dict[str, tuple[int, Callable[[Node], float]]] = {
    "nodes": (200_000, lambda node: 1),
    "faces": (2_000_000, lambda node: node.mesh.faces if node.mesh else 0),
    "particles": (50_000, lambda node: sum(style.count for style in node.emitters.values())),
    "lights": (1_000, lambda node: bool(node.light)),
}


class Complaint(NamedTuple):
    path: Path
    message: str


def validate(data: dict[str, Any], unresolved: Collection[Path] = ()) -> Content | list[Complaint]:
    """Entries at the `unresolved` paths are known to be faulty: they may be named, but are not checked."""
    catalogue = _catalogue(data, unresolved)
    complaints: list[Complaint] = []

    def check(path: Path, entry: Any) -> Any:
        checked, found = _check(str(path[0]), msgspec.json.encode(entry), catalogue)
        if isinstance(checked, Node):
            found += tuple(unknown_names(str(path[1]), checked))
        complaints.extend(Complaint(path + inner, message) for inner, message in found)
        return checked

    sections = dict(data)
    for section, entries in data.items():
        if section in COLLECTIONS and isinstance(entries, dict):
            sections[section] = {
                name: check((section, name), entry)
                for name, entry in entries.items()
                if (section, name) not in unresolved
            }
        elif section in Content.model_fields and section not in COLLECTIONS:
            sections[section] = check((section,), entries)
    if complaints or unresolved:
        return complaints
    try:
        return Content.model_validate(sections)
    except ValidationError as error:
        return [Complaint(*it) for it in explain(error, Content)]


def entry_type(section: str) -> Any:
    annotation = Content.model_fields[section].annotation
    return get_args(annotation)[1] if section in COLLECTIONS else annotation


@cache
def _adapter(section: str) -> TypeAdapter[Any]:
    kind = entry_type(section)
    if hasattr(kind, "model_rebuild"):
        kind.model_rebuild()  # so that `Content` can reuse it
    return TypeAdapter(kind)


@lru_cache(maxsize=4096)  # a sweep or a reload changes one entry and keeps the others' objects
def _check(section: str, entry: bytes, catalogue: Catalogue) -> tuple[Any, tuple[tuple[Path, str], ...]]:
    try:
        checked = _adapter(section).validate_python(msgspec.json.decode(entry), context=catalogue)
    except ValidationError as error:
        return None, explain(error, entry_type(section))
    for things, (most, count) in SCENE_LIMITS.items() if isinstance(checked, Node) else ():
        if _total(checked, count) > most:
            return None, (((), f"with all its copies, this scene has more than {most:,} {things}"),)
    return checked, ()


def _total(node: Node, count: Callable[[Node], float]) -> float:
    multiplier = node.repeat or node.scatter
    copies = (multiplier.count if multiplier else 1) * (1.0 + node.mirror)
    return copies and copies * (count(node) + sum(_total(child, count) for child in node.children.values()))


def _catalogue(data: dict[str, Any], unresolved: Collection[Path]) -> Catalogue:
    def listed() -> Iterator[tuple[str, str, str]]:
        for section in COLLECTIONS:
            entries = data.get(section)
            for name, entry in entries.items() if isinstance(entries, dict) else ():
                yield section, name, ""
                if section == "scenes" and isinstance(entry, dict):
                    keys = Node.model_fields if (section, name) in unresolved else entry
                    yield from ((section, name, key) for key in keys if entry.get(key, True) is not None)

    return _interned(frozenset(listed()))


@lru_cache(maxsize=8)  # the same object makes `_check`'s key quick to compare
def _interned(catalogue: Catalogue) -> Catalogue:
    return catalogue
