"""Content before validation: maps, lists and text, each knowing its file and line."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from mmo.content.faults import Origin


@dataclass(slots=True, eq=False)
class Value:
    """Never changed once made, so that loads share what they have in common."""

    data: "dict[str, Value] | list[Value] | str | None"
    origin: Origin
    removes: bool = False  # a null that has met the key it is meant to remove
    _plain: Any = field(default=None, init=False, repr=False)

    @property
    def entries(self) -> "dict[str, Value]":
        return self.data if isinstance(self.data, dict) else {}

    def nearest(self, path: Iterable[str | int]) -> "Value":
        """The value at `path`, or the last one on the way there."""
        value = self
        for key in path:
            if isinstance(value.data, list) and isinstance(key, int) and key < len(value.data):
                value = value.data[key]
            elif isinstance(key, str) and key in value.entries:
                value = value.entries[key]
            else:
                break
        return value

    def plain(self) -> Any:
        data = self.data
        if data is None or isinstance(data, str):
            return data
        if self._plain is None:
            self._plain = (
                {key: value.plain() for key, value in data.items() if not value.removes}
                if isinstance(data, dict)
                else [value.plain() for value in data]
            )
        return self._plain


def from_python(data: object, origin: Origin) -> Value:
    if isinstance(data, Mapping):
        return Value({str(key): from_python(value, origin) for key, value in data.items()}, origin)
    if isinstance(data, list | tuple):
        return Value([from_python(value, origin) for value in data], origin)
    return Value(None if data is None else str(data), origin)


def nested(path: Iterable[str], value: Value) -> Value:
    for key in reversed(list(path)):
        value = Value({key: value}, value.origin)
    return value


def merge(base: Value, *changes: Value) -> Value:
    """Maps merge, lists replace, groups add up and null removes. Mods and `extends` share this rule."""
    if not changes:
        return base
    layers = [base, *changes]
    if layers[-1].data is None:  # it stays as a marker, since `extends` may yet bring the key back
        return Value(None, layers[-1].origin, removes=True)
    maps: list[Value] = []
    while layers and isinstance(layers[-1].data, dict):
        maps.insert(0, layers.pop())
    if not maps:
        return layers[-1]
    stacks: dict[str, list[Value]] = {}
    for layer in maps:
        for key, value in layer.entries.items():
            stack = stacks.setdefault(key, [])
            if (
                key == "groups"
                and stack
                and isinstance(stack[-1].data, list)
                and isinstance(value.data, list)
            ):
                value = Value(stack[-1].data + value.data, value.origin)
            stack.append(value)
    return Value({key: merge(*stack) for key, stack in stacks.items()}, maps[-1].origin)
