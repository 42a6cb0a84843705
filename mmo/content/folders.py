"""Reads the content files in a folder that holds `data/` and `scenes/`."""

import os
import re
from collections.abc import Iterator
from functools import lru_cache
from io import FileIO
from pathlib import Path
from typing import NamedTuple

from mmo.content.faults import ContentError, Fault, Origin, did_you_mean
from mmo.content.models.content import Content
from mmo.content.parsing import MAX_BYTES, parse
from mmo.content.tree import Value, nested

_PACKAGE = Path(__file__).parents[1]
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent  # wheel or checkout
SECTIONS = tuple(name for name in Content.model_fields if name != "scenes")
TOPS = ("data", "scenes")
MAX_FILES = 20_000

# What editors, archivers and file managers leave lying about, and notes for people.
CLUTTER = re.compile(
    r"""^[.#~] | ~$ | \.(bak|backup|old|orig|rej|save|sw.|te?mp|md)(\.|\d*$) | ___jb_ | ^\d+$
    | ^(thumbs\.db|desktop\.ini|__macosx|__pycache__|readme|licen[cs]e|notes)(\.txt)?$""",
    re.IGNORECASE | re.VERBOSE,
)
YAML_SUFFIXES = (".yaml", ".yml")

Keys = tuple[str, ...]  # a section, and the id that a file has in it
Scripts = dict[str, str]  # Python files, by their path below `scenes/`


class File(NamedTuple):
    keys: Keys
    name: str
    source: bytes | None  # None if it cannot be read


class Folder(NamedTuple):
    """A folder as it was at one moment. Two that are equal make the same content."""

    files: tuple[File, ...]
    faults: tuple[Fault, ...]

    @property
    def scripts(self) -> Scripts:
        return {keys[-1]: name for keys, name, _ in self.files if _is_script(keys)}

    def trees(self, faults: list[Fault], unreadable: list[Keys]) -> Iterator[Value]:
        """Each YAML file's tree, nested under its content path."""
        faults += self.faults
        for keys, name, source in self.files:
            if source is None:
                unreadable.append(keys)
            elif not _is_script(keys):
                try:
                    tree, found = parse(source, name)
                except ContentError as error:
                    tree, found = None, tuple(error.faults)
                    unreadable.append(keys)
                faults += found
                if tree:
                    yield nested(keys, tree)


def read_folder(root: Path) -> Folder:
    faults: list[Fault] = []
    files = []
    for keys, name in _content_files(root, faults).items():
        try:
            files.append(File(keys, name, read_capped(name)))
        except OSError as error:
            files.append(File(keys, name, None))
            faults.append(_about(name, f"cannot be read: {error.strerror}"))
    return Folder(tuple(files), tuple(faults))


def read_capped(file: str) -> bytes:
    """At most one byte more than a file may have."""
    with FileIO(file) as stream:
        return stream.read(min(MAX_BYTES, os.fstat(stream.fileno()).st_size) + 1)


def _content_files(root: Path, faults: list[Fault]) -> dict[Keys, str]:
    if not root.is_dir():
        faults.append(_about(root, "is not a folder"))
        return {}
    files: dict[Keys, str] = {}
    shown = root.relative_to(Path.cwd()) if root.is_relative_to(Path.cwd()) else root
    for file, parts in _walk(shown):
        try:
            keys = _keys_of(parts)
        except ValueError as error:
            faults.append(_about(file, str(error)))
            continue
        if keys in files:
            faults.append(_about(file, f"is the same content as {files[keys]}; keep one of them"))
        elif keys:
            files[keys] = file
    if root != SHIPPED:
        faults += _misplaced(shown)
    if not files:
        inner = [path.parent for top in TOPS for path in shown.glob(f"*/{top}")]  # as unzipped
        hint = f"; did you mean {inner[0]}?" if inner else ""
        faults.append(
            _about(shown, f"holds nothing that the game reads: YAML files in data/ or scenes/{hint}")
        )
    return files


def _walk(root: Path) -> Iterator[tuple[str, tuple[str, ...]]]:
    seen = 0
    for top in TOPS:
        start = str(root / top)
        for folder, subfolders, names in os.walk(start, followlinks=True):
            if (seen := seen + len(subfolders) + len(names)) > MAX_FILES:  # links may run in a circle
                raise ContentError([_about(root, f"holds more than {MAX_FILES:,} files and folders")])
            subfolders[:] = sorted(name for name in subfolders if name.isdigit() or not CLUTTER.search(name))
            parts = (top + folder.removeprefix(start)).split(os.sep)  # noqa: PTH206 - pathlib is slow
            yield from ((folder + os.sep + name, (*parts, name)) for name in sorted(names))


@lru_cache(maxsize=MAX_FILES)
def _keys_of(parts: tuple[str, ...]) -> Keys:
    """Empty for clutter. Raises ValueError for a file that nothing would read."""
    if CLUTTER.search(parts[-1]):
        return ()
    name, dot, suffix = parts[-1].rpartition(".")
    section, *rest = [*parts[parts[0] == "data" : -1], name]
    if parts[0] == "scenes" and suffix == "py":
        return "scenes", "/".join(parts[1:])
    if (dot + suffix).lower() not in YAML_SUFFIXES:
        raise ValueError("is not read: a content file's name ends in .yaml")
    if parts[0] == "data" and section not in SECTIONS:
        raise ValueError(f"`{section}` is no part of the content{did_you_mean(section, SECTIONS)}")
    if any("." in part for part in rest):
        raise ValueError("a name cannot hold a dot, since dots separate the keys of a path")
    return (section, "/".join(rest)) if rest else (section,)


def _is_script(keys: Keys) -> bool:
    return keys[-1].endswith(".py")


def _misplaced(mod: Path) -> Iterator[Fault]:
    for path in mod.iterdir():
        if path.name in TOPS or CLUTTER.search(path.name):
            continue
        if any(file.suffix.lower() in YAML_SUFFIXES for file in (path, *path.glob("*"), *path.glob("*/*"))):
            home = f"data/{path.name}" if path.stem in SECTIONS else "data/ or scenes/"
            yield _about(path, f"is not read here; it belongs in {home}")


def _about(file: Path | str, message: str) -> Fault:
    return Fault(Origin(str(file), 1), message)
