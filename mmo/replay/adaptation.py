"""Makes recorded content fit the game that plays it, which may be a later one."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from mmo.content import Content
from mmo.content.models.interface import Widgets
from mmo.content.validation import COLLECTIONS, validate
from mmo.replay.file import ReplayError

MAX_BYTES = 20_000_000
_ENTRY = 2  # keys from the root to an entry, as in `stats.enemy`
_ROUNDS = (None, None, _ENTRY, _ENTRY)  # how much of a fault's path each round replaces


class Adapted(NamedTuple):
    content: Content
    replaced: list[str]  # the paths of what this game could not accept


def adapt(source: bytes, installed: Content) -> Adapted:
    """The recorded rules and looks, with the installed game's interface and in its place whatever fails
    validation: first the single value, then its entry, and at last everything.
    """
    if len(source) > MAX_BYTES:
        raise ReplayError(f"its content is larger than {MAX_BYTES:,} bytes")
    try:
        data = msgspec.json.decode(source, type=dict[str, dict[str, Any]])
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ReplayError(f"its content cannot be read: {error}") from None
    own = msgspec.json.decode(installed.to_json())
    recorded = {(section,) for section in data} | {(it, name) for it in data for name in data[it]}
    _take_interface(data, own)
    replaced: dict[str, None] = {}
    result = validate(data)
    for reach in _ROUNDS:
        if isinstance(result, Content):
            break
        for path, _ in result:
            if path[:_ENTRY] in recorded:  # what is new in this game cannot have mattered to the run
                replaced[".".join(map(str, path[:reach]))] = None
            _replace(data, own, path[:reach])
        if reach:  # an installed entry may name others that the recording lacks
            _fill_in(data, own, [section for section in COLLECTIONS if section != "tiers"])
        result = validate(data)
    if not isinstance(result, Content):
        return Adapted(installed, ["*"])
    result.trust(installed.trusted)
    return Adapted(result, list(replaced))


def _take_interface(data: dict[str, Any], own: dict[str, Any]) -> None:
    """The client's code and its layouts belong together."""
    _fill_in(data, own, ("icons", "sounds", "text"))
    for page, lines in own.get("text", {}).items():
        data["text"][page] = (kept if isinstance(kept := data["text"][page], dict) else {}) | lines
    world = {name: scene for name, scene in data.get("scenes", {}).items() if not _is_layout(scene)}
    data["scenes"] = world | {name: scene for name, scene in own["scenes"].items() if _is_layout(scene)}


def _is_layout(scene: Any) -> bool:
    """Whether its root is a widget, or holds nothing but widgets."""

    def is_widget(node: Any) -> bool:
        return isinstance(node, dict) and not node.keys().isdisjoint(Widgets.model_fields)

    children = scene.get("children") if isinstance(scene, dict) else None
    return is_widget(scene) or bool(
        isinstance(children, dict) and children and all(map(is_widget, children.values()))
    )


def _fill_in(data: dict[str, Any], own: dict[str, Any], sections: Sequence[str]) -> None:
    for section in sections:
        data[section] = own.get(section, {}) | data.get(section, {})


def _replace(data: dict[str, Any], own: Any, path: Sequence[str | int]) -> None:
    """Follows `path` as far as both are maps, and there takes the installed value, or else none."""
    for depth, key in enumerate(map(str, path), 1):
        own = own.get(key) if isinstance(own, dict) else None
        if depth < len(path) and isinstance(data.get(key), dict):
            data = data[key]
        elif own is None:
            data.pop(key, None)
            return
        else:
            data[key] = own
            return
