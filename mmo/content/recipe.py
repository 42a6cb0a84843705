"""Shipped files, then mods, then settings, then `extends`, then validation."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from os import PathLike
from pathlib import Path
from typing import Self

import msgspec

from mmo.collector import uncollected
from mmo.content import paths
from mmo.content.faults import ContentError, Fault, Origin, closest, did_you_mean
from mmo.content.folders import SHIPPED, Folder, Keys, Scripts, read_folder
from mmo.content.inheritance import Family, resolve_all
from mmo.content.misnomers import (
    miscast_scenes,
    misnamed_blanks,
    misnamed_entries,
    misnamed_groups,
    misnamed_nodes,
)
from mmo.content.models.content import Content
from mmo.content.parsing import parse
from mmo.content.tree import Value, from_python, merge, nested
from mmo.content.validation import COLLECTIONS, Complaint, validate
from mmo.plugins import offered

SETTINGS = "--set"  # stands for the file in a setting's origin; the line is its position
NEEDS_CODE = "is Python, which can do all that you can. If you trust this mod, add --allow-code"


@dataclass(frozen=True)
class Edition:
    """Content, together with where each of its values was written."""

    content: Content
    tree: Value

    def origin(self, path: str) -> Origin:
        return self.tree.nearest(paths.split(path, _ids(self.tree))).origin


@dataclass(frozen=True)
class Recipe:
    """What content is made from. It can be loaded again, or in another process."""

    mods: tuple[Path, ...] = ()
    settings: tuple[tuple[str, object], ...] = ()
    base: Path = SHIPPED
    allow_code: bool = False  # whether the mods may bring Python

    @classmethod
    def of(
        cls,
        mods: Iterable[str | PathLike[str]] = (),
        overrides: Mapping[str, object] | None = None,
        allow_code: bool = False,
    ) -> Self:
        folders = [mods] if isinstance(mods, str | PathLike) else mods
        roots = tuple(Path(mod).expanduser() for mod in folders)
        return cls(roots, tuple((overrides or {}).items()), allow_code=allow_code)

    def setting(self, path: str, value: object) -> Self:
        return replace(self, settings=(*self.settings, (path, value)))

    def setting_from_yaml(self, path: str, text: str) -> Self:
        tree, faults = parse(text.encode(errors="replace"), SETTINGS)
        if faults or tree is None:
            raise ContentError(faults or [Fault(Origin(SETTINGS, 1), f"`{path}` has no value")])
        return self.setting(path, tree.plain())

    @cached_property
    def first_edition(self) -> Edition:
        """Loaded once, for the parts of one window to share."""
        return self.load()

    @uncollected()
    def load(self) -> Edition:
        """Raises ContentError with every fault. It reads every file, but works only on what has changed."""
        folders = tuple(read_folder(root) for root in (self.base, *self.mods))
        settings = [(path, from_python(value, Origin(SETTINGS, 1)).plain()) for path, value in self.settings]
        trusted = tuple(mod.absolute() for mod in self.mods) if self.allow_code else None
        return _edition(self.base, folders, json.dumps(settings), trusted)


@lru_cache(maxsize=8)  # `settings` are JSON, which can be a key
def _edition(
    base: Path, folders: tuple[Folder, ...], settings: str, trusted: tuple[Path, ...] | None
) -> Edition:
    faults: list[Fault] = []
    gaps: list[Keys] = []
    own, *mods = folders
    from_mods = {path: file for mod in mods for path, file in mod.scripts.items()}
    if trusted is None:
        faults += (Fault(Origin(file, 1), NEEDS_CODE) for file in from_mods.values())
    shipped = merge(Value({}, Origin(str(base), 1)), *own.trees(faults, gaps))
    tree = merge(shipped, *(file for mod in mods for file in mod.trees(faults, gaps)))
    tree = _gather(tree, own.scripts | from_mods, faults)
    faults += misnamed_entries(tree, shipped)
    for number, (path, value) in enumerate(json.loads(settings), 1):
        tree = _apply(tree, path, from_python(value, Origin(SETTINGS, number)), faults)
    faults += misnamed_blanks(tree, shipped)

    later: list[Fault] = []
    tree, unresolved = _resolve(tree, later)
    result = validate(tree.plain(), unresolved)
    later += (fault for scene in _ids(tree).get("scenes", {}).values() for fault in misnamed_nodes(scene))
    complaints = (
        [*misnamed_groups(result), *miscast_scenes(result)] if isinstance(result, Content) else result
    )
    later += (_locate(complaint, tree) for complaint in complaints)
    faults += (fault for fault in later if not any(_may_follow(fault, gap) for gap in gaps))
    if faults or not isinstance(result, Content):
        raise ContentError(faults)
    result.trust(trusted or ())
    return Edition(result, tree)


def from_json(source: bytes, name: str) -> Content:
    """Content that came as data, from a replay or a server. It is checked like any file."""
    try:
        result = validate(msgspec.json.decode(source, type=dict))
    except (msgspec.DecodeError, RecursionError) as error:
        raise ContentError([Fault(Origin(name, 1), f"the content cannot be read: {error}")]) from None
    if isinstance(result, Content):
        return result
    raise ContentError(Fault(Origin(name, 1), f"{'.'.join(map(str, path))}: {why}") for path, why in result)


def _gather(tree: Value, scripts: Scripts, faults: list[Fault]) -> Value:
    """Lets each tavern game make entries of the folders that are its own, and take its scripts."""
    for gather in offered("folders", "gather"):
        tree = gather(tree, scripts, faults)
    faults += (Fault(Origin(file, 1), "is not read: nothing runs Python here") for file in scripts.values())
    return tree


def _ids(tree: Value) -> dict[str, dict[str, Value]]:
    return {section: tree.entries[section].entries for section in COLLECTIONS if section in tree.entries}


def _resolve(tree: Value, faults: list[Fault]) -> tuple[Value, set[tuple[str, str]]]:
    sections, unresolved = dict(tree.entries), set[tuple[str, str]]()
    for section, entries in _ids(tree).items():
        if entries:
            resolved, found = resolve_all(section, tuple(entries.items()))
            faults += found
            unresolved |= {(section, name) for name, whole in resolved.items() if whole is None}
            wholes = {name: whole or Value({}, entries[name].origin) for name, whole in resolved.items()}
            sections[section] = Value(wholes, sections[section].origin)
    return Value(sections, tree.origin), unresolved


def _apply(tree: Value, path: str, value: Value, faults: list[Fault]) -> Value:
    """A setting may add a key or a whole entry, but a typing error on the way there must not."""
    ids = _ids(tree)
    keys = paths.split(path, ids)
    known: Mapping[str, Value] = tree.entries
    for depth, key in enumerate(keys[: len(keys) - 1] or keys):
        if key not in known:
            if depth < 2 or keys[depth - 1] == "children":
                faults.append(Fault(value.origin, f"`{path}`: there is no `{key}`{did_you_mean(key, known)}"))
                return tree
            break
        inner = known[key]
        if depth == 1 and keys[0] in ids and not inner.removes:
            inner = Family(keys[0], ids[keys[0]], []).resolve(key) or inner
        known = inner.entries
    return merge(tree, nested(keys, value))


def _locate(complaint: Complaint, tree: Value) -> Fault:
    path, message = complaint
    if message.endswith("is missing") and len(path) > 2:
        siblings = [key for key in tree.nearest(path[:-2]).entries if key != path[-2]]
        meant = not str(path[-2]).isdigit() and closest(str(path[-2]), siblings, cutoff=0.65)
        message += f" from `{path[-2]}`" + (f"; to change `{meant}`, use that name" if meant else "")
    elif message.endswith("not null") and isinstance(key := path[-1], str):
        siblings = [other for other in tree.nearest(path[:-1]).entries if other != key]
        message = f"there is no `{key}` to remove{did_you_mean(key, siblings)}"
    return Fault(tree.nearest(path).origin, message)


def _may_follow(fault: Fault, gap: Keys) -> bool:
    """What names an unreadable file dangles, and those faults would only bury the real one."""
    section, *name = gap
    absent = f"{section} has no `" + (f"{name[0]}`" if name else "")
    return fault.message.startswith(absent) or " is missing" in fault.message or " to remove" in fault.message
