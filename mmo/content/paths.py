"""Content paths such as `stats.enemy.health`."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from pydantic_core import to_jsonable_python

from mmo.content.faults import did_you_mean
from mmo.content.models.base import Translations
from mmo.content.models.content import Content


def split(path: str, sections: Mapping[str, Collection[str]]) -> list[str]:
    """The keys of a path. Folders may be written with dots or, as in ids, with slashes."""
    section, *keys = path.strip().split(".")
    ids = sections.get(section, ())
    names = ["/".join(keys[:length]) for length in range(1, len(keys) + 1)]
    fitting = [name for name in names if name in ids][-1:]
    beyond_folders = (name for name in names if not any(it.startswith(f"{name}/") for it in ids))
    name = fitting[0] if fitting else next(beyond_folders, "/".join(keys))
    return [section, name, *keys[names.index(name) + 1 :]] if keys else [section]


def look_up(content: Content, path: str) -> Any:
    """The plain data of a path, a folder or a file, or else all. Raises LookupError with a hint."""
    file = re.sub(r"^(\./)?(data/)?|\.ya?ml$|/$", "", path.replace("\\", "/"))
    value: Any = content
    keys = split(re.sub(r"^(\w+)/", r"\1.", file), _collections(content)) if path else []
    for depth, key in enumerate(keys):
        known = _members(value) or {}
        folder = {name: entry for name, entry in known.items() if name.startswith(f"{key}/")}
        if known.get(key) is None and not folder:
            hint = _entries_called(key, content, keys[:depth]) if depth < 2 else ""
            others = (name for name, member in known.items() if member is not None)
            raise LookupError(f"`{path}`: there is no `{key}`{hint or did_you_mean(key, others)}")
        value = known.get(key, folder)
    return to_jsonable_python(value, exclude_none=True, by_alias=False)


def _collections(content: Content) -> dict[str, dict[str, Any]]:
    return {section: entries for section, entries in content if isinstance(entries, dict)}


def _entries_called(word: str, content: Content, within: Collection[str]) -> str:
    """A designer knows `boss` or `Fireball` before they know the path."""

    def names(id_: str, entry: Any) -> list[str]:
        shown = getattr(getattr(entry, "actor", None) or entry, "name", None)
        return [id_.rpartition("/")[2], *(dict(shown).values() if isinstance(shown, Translations) else ())]

    paths = [
        f"`{section}.{id_}`"
        for section, entries in _collections(content).items()
        if not within or section in within
        for id_, entry in entries.items()
        if word
        and word.lower().replace("_", " ") in (it.lower().replace("_", " ") for it in names(id_, entry))
    ]
    return f"; did you mean {' or '.join(paths[:6])}?" if paths else ""


def value_at(content: Content, path: str) -> Any:
    """The definition or value at `path`, or None. Ids are written with their slashes."""
    value: Any = content
    for key in path.split("."):
        value = (_members(value) or {}).get(key)
    return value


def differences(old: Content, new: Content) -> Iterator[tuple[str, Any, Any]]:
    """Each path at which two contents differ, with both values. None stands for absent."""

    def compare(path: str, before: Any, after: Any) -> Iterator[tuple[str, Any, Any]]:
        if before is after or before == after:
            return
        left, right = _members(before), _members(after)
        if left is None or right is None:
            yield path, before, after
            return
        for key in left | right:
            yield from compare(f"{path}.{key}".lstrip("."), left.get(key), right.get(key))

    return compare("", old, new)


def _members(value: Any) -> dict[str, Any] | None:
    if fields := getattr(type(value), "model_fields", None):
        return {name: getattr(value, name) for name in fields}
    return value if isinstance(value, dict) else None
