"""Finds the content files in a folder that holds `data/` and `scenes/`."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from mmo.content.faults import ContentError, Fault, Origin, did_you_mean
from mmo.content.models.content import Content
from mmo.content.parsing import MAX_BYTES, parse
from mmo.content.tree import Value, nested

_PACKAGE = Path(__file__).parents[1]
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent  # wheel or checkout
SECTIONS = tuple(name for name in Content.model_fields if name != "scenes")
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


def read_folder(root: Path, faults: list[Fault], scripts: Scripts) -> tuple[list[Value], list[Keys]]:
    """Each file's tree, nested under its content path, and the paths of the files that could not be read.

    Python files are only noted in `scripts`.
    """
    trees, unreadable = [], []
    for keys, file in _content_files(root, faults).items():
        if keys[-1].endswith(".py"):
            scripts[keys[-1]] = file
            continue
        try:
            tree, found = parse(read_capped(file), file)
        except OSError as error:
            faults.append(_about(file, f"cannot be read: {error.strerror}"))
            unreadable.append(keys)
        except ContentError as error:
            faults += error.faults
            unreadable.append(keys)
        else:
            faults += found
            if tree:
                trees.append(nested(keys, tree))
    return trees, unreadable


def read_capped(file: str) -> bytes:
    """At most one byte more than a file may have."""
    with Path(file).open("rb", buffering=0) as stream:
        return stream.read(min(MAX_BYTES, os.fstat(stream.fileno()).st_size) + 1)


def _content_files(root: Path, faults: list[Fault]) -> dict[Keys, str]:
    if not root.is_dir():
        faults.append(_about(root, "is not a folder"))
        return {}
    files: dict[Keys, str] = {}
    shown = root.relative_to(Path.cwd()) if root.is_relative_to(Path.cwd()) else root
    for count, (file, parts) in enumerate(_walk(shown)):
        if count >= MAX_FILES:
            raise ContentError([_about(shown, f"holds more than {MAX_FILES:,} files")])
        name, dot, suffix = parts[-1].rpartition(".")
        section, *rest = [*parts[parts[0] == "data" : -1], name]
        keys = (section, "/".join(rest)) if rest else (section,)
        if parts[0] == "scenes" and suffix == "py":
            files["scenes", "/".join(parts[1:])] = file
        elif (dot + suffix).lower() not in YAML_SUFFIXES:
            faults.append(_about(file, "is not read: a content file's name ends in .yaml"))
        elif parts[0] == "data" and section not in SECTIONS:
            faults.append(
                _about(file, f"`{section}` is no part of the content{did_you_mean(section, SECTIONS)}")
            )
        elif "." in keys[-1]:
            faults.append(_about(file, "a name cannot hold a dot, since dots separate the keys of a path"))
        elif keys in files:
            faults.append(_about(file, f"is the same content as {files[keys]}; keep one of them"))
        else:
            files[keys] = file
    if root != SHIPPED:
        faults += _misplaced(shown)
    if not files:
        inner = [path.parent for top in ("data", "scenes") for path in shown.glob(f"*/{top}")]  # as unzipped
        hint = f"; did you mean {inner[0]}?" if inner else ""
        faults.append(
            _about(shown, f"holds nothing that the game reads: YAML files in data/ or scenes/{hint}")
        )
    return files


def _walk(root: Path) -> Iterator[tuple[str, tuple[str, ...]]]:
    for top in ("data", "scenes"):
        for folder, subfolders, names in os.walk(root / top, followlinks=True):
            subfolders[:] = sorted(name for name in subfolders if name.isdigit() or not CLUTTER.search(name))
            parts = Path(folder).relative_to(root).parts
            for name in sorted(names):
                if not CLUTTER.search(name):
                    yield folder + os.sep + name, (*parts, name)


def _misplaced(mod: Path) -> Iterator[Fault]:
    for path in mod.iterdir():
        if path.name in ("data", "scenes") or CLUTTER.search(path.name):
            continue
        if any(file.suffix.lower() in YAML_SUFFIXES for file in (path, *path.glob("*"), *path.glob("*/*"))):
            home = f"data/{path.name}" if path.stem in SECTIONS else "data/ or scenes/"
            yield _about(path, f"is not read here; it belongs in {home}")


def _about(file: Path | str, message: str) -> Fault:
    return Fault(Origin(str(file), 1), message)
