"""What kind of value each key of a widget can use. A scene may name any value, so it can name a wrong one."""

import re
from collections.abc import Callable, Mapping, Sequence
from numbers import Real
from typing import Any, NamedTuple

from mmo.content.models.interface import Bind
from mmo.content.models.scene import Node

_COLOUR = re.compile(r"#?[0-9a-fA-F]{6}([0-9a-fA-F]{2})?")
_KINDS: dict[str, Callable[[Any], object]] = {
    "number": lambda value: isinstance(value, float | int | Real),
    "text": lambda value: isinstance(value, str),
    "colour": lambda value: isinstance(value, str) and _COLOUR.fullmatch(value),
    "group": lambda value: isinstance(value, dict | Mapping),
    "list": lambda value: isinstance(value, list | tuple) and isinstance(value[0], dict | Mapping),
    "drawing": callable,
}


class Need(NamedTuple):
    name: str
    kind: str

    def refuses(self, values: Mapping[str, Any]) -> bool:
        value = values.get(self.name)
        return bool(value) and not _KINDS[self.kind](value)


def needs_of(node: Node) -> list[Need]:
    """Of the values inside its scope."""
    bind, icon, panel = node.bind or Bind(), node.icon, node.panel
    gauges = [part.value for part in (node.bar, node.slider) if part]
    parts = filter(None, (panel, node.label, node.bar, icon, node.slider, node.toggle, node.field))
    paints = [getattr(part, key, None) for part in parts for key in ("colour", "shade", "border", "lit")]
    names: dict[str, Sequence[object]] = {
        "number": [*gauges, bind.opacity, panel and panel.sweep, icon and icon.turn],
        "text": [part.value for part in (icon, node.field) if part],
        "colour": [paint[1:-1] for paint in paints if paint and paint.startswith("{")],
        "group": [bind.tooltip],
        "list": [bind.each],
        "drawing": [node.canvas and node.canvas.value],
    }
    return [Need(name, kind) for kind, each in names.items() for name in each if isinstance(name, str)]
