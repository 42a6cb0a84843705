"""One YAML file to a tree of text.

PyYAML's usual loader guesses types (`No` is false, `010` is 8) and lets a repeated key win. Reading its event
stream instead leaves every scalar as text for the models to convert, and lets limits stop a file early.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, starmap
from typing import Any, NoReturn

import yaml

from mmo.content.faults import ContentError, Fault, Origin
from mmo.content.tree import Value

MAX_BYTES = 2_000_000
MAX_DEPTH = 40
MAX_VALUES = 200_000  # with aliases counted as often as they are used

DECIMAL_COMMA = "looks like a decimal comma; write decimals with a point, and a space after other commas"
NO_BREAK_SPACE = "a no-break space, as pasted from a web page; type an ordinary one"
PLAIN_TAGS = {None, *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "map", "seq"))}
SLIPS = {
    re.compile(rb"^ *\t"): "a tab; YAML is indented with spaces",
    re.compile(rb"(^ *|:)\xc2\xa0"): NO_BREAK_SPACE,
    re.compile(rb"^ *\w+: [^{\['\"#]+: "): "text with a colon in it needs quotes around it",
    re.compile(rb"^```"): "a Markdown fence; remove the lines with ```",
}
TEMPLATE_PREFIXES = ("x-", "_", ".")  # keys that exist only to hold an anchor


@lru_cache(maxsize=4096)
def parse(source: bytes, file: str) -> tuple[Value | None, tuple[Fault, ...]]:
    """The file's tree, None if it is empty, and the faults that did not stop the reading."""
    if len(source) > MAX_BYTES:
        raise ContentError([Fault(Origin(file, 1), f"the file is larger than {MAX_BYTES:,} bytes")])
    composer = _Composer(yaml.parse(source, yaml.CBaseLoader), file)
    try:
        return composer.document(), tuple(composer.faults)
    except yaml.reader.ReaderError as error:
        line = source.count(b"\n", 0, error.position) + 1
        message = "this is not UTF-8 or UTF-16 text; save the file as UTF-8"
    except yaml.MarkedYAMLError as error:
        line, message = _syntax_fault(error, source)
    raise ContentError([*composer.faults, Fault(Origin(file, line), message)])


def _syntax_fault(error: yaml.MarkedYAMLError, source: bytes) -> tuple[int, str]:
    line = error.problem_mark.line if error.problem_mark else 0
    lines = source.split(b"\n")
    for suspect in reversed(range(len(lines))[max(0, line - 2) : line + 1]):  # the parser notices late
        for slip, why in SLIPS.items():
            if slip.search(lines[suspect]):
                return suspect + 1, why
    if error.context_mark and re.search("flow|quoted|simple key", error.context or ""):
        line = error.context_mark.line  # where the unfinished thing began
    return line + 1, f"not valid YAML: {error.problem} {error.context or ''}".strip()


class _Composer:
    def __init__(self, events: Iterator[Any], file: str) -> None:
        self.faults: list[Fault] = []
        self._events = events
        self._file = file
        self._anchors: dict[str, tuple[Value, int, int]] = {}
        self._count = 0
        self._deepest = 0

    def document(self) -> Value | None:
        tree = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and not _is_blank(event):
                if tree:
                    self._stop(
                        self._origin(event), "a second document; a file holds one, so remove the `---`"
                    )
                tree = self._value(event, self._origin(event), 0)
        return tree

    def _value(self, event: Any, origin: Origin, depth: int) -> Value:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                self._stop(origin, f"no anchor `&{event.anchor}` is complete above this line")
            value, count, height = self._anchors[event.anchor]
            self._spend(count, depth + height, origin)
            return value
        if event.tag not in PLAIN_TAGS:
            self.faults.append(Fault(origin, f"the tag `{event.tag}` has no meaning here"))
        count_before, deepest_before, self._deepest = self._count, self._deepest, 0
        self._spend(1, depth, origin)
        if isinstance(event, yaml.MappingStartEvent):
            value = Value(self._mapping(depth + 1), origin)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = Value(self._sequence(depth + 1), origin)
        else:
            value = Value(None if not event.style and event.value in ("null", "~") else event.value, origin)
        if event.anchor:
            self._anchors[event.anchor] = value, self._count - count_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return value

    def _mapping(self, depth: int) -> dict[str, Value]:
        own: dict[str, Value] = {}
        inherited: dict[str, Value] = {}
        while not isinstance(key := next(self._events), yaml.MappingEndEvent):
            origin = self._origin(key)
            if not isinstance(key, yaml.ScalarEvent):
                self._stop(origin, "a key must be plain text")
            name, event = key.value, next(self._events)
            value = self._value(event, origin, depth)
            if _is_blank(event):
                self.faults.append(Fault(origin, _why_blank(name)))
            elif name == "<<":
                for source in value.data if isinstance(value.data, list) else [value]:
                    if not isinstance(source.data, dict):
                        self.faults.append(Fault(origin, "`<<` merges a map, or a list of maps"))
                    inherited = source.entries | inherited
            elif name in own:
                self.faults.append(
                    Fault(origin, f"`{name}` is repeated; it is on line {own[name].origin.line} too")
                )
            elif not (name.startswith(TEMPLATE_PREFIXES) and event.anchor):
                own[name] = value
        return inherited | own

    def _sequence(self, depth: int) -> list[Value]:
        events, items = [], []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            events.append(event)
            items.append(self._value(event, self._origin(event), depth))
        split = next((pair for pair in pairwise(events) if _split_number(*pair)), None)
        if split and not all(starmap(_touch, pairwise(events))):  # `[0,5, 2]` is suspect, `[0,5,2.5]` a style
            whole, decimals = split
            message = f"`{whole.value},{decimals.value}` {DECIMAL_COMMA}"
            self.faults.append(Fault(self._origin(whole), message))
        return items

    def _spend(self, count: int, depth: int, origin: Origin) -> None:
        self._count += count
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            self._stop(origin, f"nested more than {MAX_DEPTH} levels deep")
        if self._count > MAX_VALUES:
            self._stop(origin, f"more than {MAX_VALUES:,} values, counting each use of an alias")

    def _origin(self, event: Any) -> Origin:
        return Origin(self._file, event.start_mark.line + 1)

    def _stop(self, origin: Origin, message: str) -> NoReturn:
        raise ContentError([*self.faults, Fault(origin, message)])


def _is_blank(event: Any) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not event.value and not event.style


def _why_blank(key: str) -> str:
    if key.isdigit():
        return f"`,{key}` {DECIMAL_COMMA}"
    if ":" in key:
        return f"`{key}` needs a space after the colon"
    return f"`{key}` has no value; write one, or `null` to remove the key (a # starts a comment)"


def _split_number(left: Any, right: Any) -> bool:
    return (
        isinstance(left, yaml.ScalarEvent)
        and isinstance(right, yaml.ScalarEvent)
        and left.value.lstrip("+-").isdigit()
        and right.value.isdigit()
        and _touch(left, right)
    )


def _touch(left: Any, right: Any) -> bool:
    """Whether only a comma lies between them."""
    return bool(right.start_mark.index == left.end_mark.index + 1)
