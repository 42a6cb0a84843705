"""Turns each folder `scenes/challenges/<ID - Name>/` into a challenge and its scene. It runs no code."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from mmo.content.faults import Fault, Origin, did_you_mean
from mmo.content.folders import read_capped
from mmo.content.tree import Value, from_python, merge, nested
from mmo.games.last_one_out.models import FOLDER_NAME, START
from mmo.games.last_one_out.script_flaws import SCRIPTS, flaw_in

ROOT = "challenges/"
SHEET = "challenges", "description"  # for editors: a file in scenes/ with this key is such an entry
FLOOR = 4.0  # metres from the water up to a map's y = 0
SETTING = {"at": [0, FLOOR, 0], "children": {"gameplace": {"extends": "last_one_out/gameplace"}}}


def gather(tree: Value, scripts: dict[str, str], faults: list[Fault]) -> Value:
    if "scenes" not in tree.entries:
        return tree
    scenes = dict(tree.entries["scenes"].entries)
    folders: dict[str, dict[str, Origin]] = {}
    for path in [it for it in scenes if it.startswith(ROOT)]:
        folder, _, name = path.removeprefix(ROOT).partition("/")
        folders.setdefault(folder, {})[f"{name}.yaml"] = scenes[path].origin
    for path in [it for it in scripts if it.startswith(ROOT)]:
        folder, _, name = path.removeprefix(ROOT).partition("/")
        folders.setdefault(folder, {})[name] = Origin(scripts.pop(path), 1)

    challenges: dict[str, Value] = {}
    for folder, files in folders.items():
        sheet, scene = scenes.pop(f"{ROOT}{folder}/challenge", None), f"{ROOT}{folder}/map"
        origin = sheet.origin if sheet else next(iter(files.values()))
        if sheet and sheet.removes:  # a mod has taken the challenge out
            continue
        if not (named := re.fullmatch(FOLDER_NAME, folder)):
            faults.append(Fault(origin, "belongs in a folder that is named like `7 - Lava Leap`"))
            continue
        faults += _faults_of(files, origin)
        if (number := str(int(named[1]))) in challenges:
            faults.append(Fault(origin, f"the ID {number} is taken by {challenges[number].origin.file}"))
        elif sheet:
            default, fixed = {"name": named[2]}, {"folder": folder, "map": scene}
            whole = merge(from_python(default, origin), sheet, from_python(fixed, origin))
            challenges[number] = whole if isinstance(sheet.data, dict) else sheet
            drawn = [scenes[scene]] if scene in scenes else []
            faults += (fault for it in drawn for fault in _misspelt_starts(it))
            scenes[scene] = _in_its_setting(origin, *drawn)
    rest = Value(tree.entries | {"scenes": Value(scenes, tree.entries["scenes"].origin)}, tree.origin)
    return merge(nested(["challenges"], Value(challenges, tree.origin)), rest)


@lru_cache(maxsize=256)  # an unchanged map stays the same object, so the next load need not resolve it again
def _in_its_setting(origin: Origin, *drawn: Value) -> Value:
    return merge(from_python(SETTING, origin), *drawn)


def _misspelt_starts(node: Value) -> Iterator[Fault]:
    for name, child in node.entries["children"].entries.items() if "children" in node.entries else ():
        if name != START and re.fullmatch("challenge.?start", str(name), re.IGNORECASE):
            yield Fault(child.origin, f"players start only at a node that is spelt `{START}`")
        yield from _misspelt_starts(child)


def _faults_of(files: dict[str, Origin], origin: Origin) -> Iterator[Fault]:
    folder = Path(origin.file).parent
    for needed in ("challenge.yaml", "map.yaml", "logic.py"):
        if needed not in files and not (needed == "map.yaml" and (folder / needed).is_file()):
            yield Fault(Origin(str(folder / needed), 1), "is not there or is empty, and a challenge needs it")
    for name, (file, _) in files.items():
        if name in SCRIPTS:
            yield from _faults_of_script(name, file)
        elif name.endswith(".py"):
            yield Fault(Origin(file, 1), f"is not run{did_you_mean(name, SCRIPTS)}")


def _faults_of_script(name: str, file: str) -> Iterator[Fault]:
    try:
        source = read_capped(file)
    except OSError as error:
        yield Fault(Origin(file, 1), f"cannot be read: {error.strerror}")
        return
    if flaw := flaw_in(name, source):
        yield Fault(Origin(file, flaw[0]), flaw[1])
