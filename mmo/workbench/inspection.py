"""An actor's components as text. It knows none by name, so a new one shows up by itself."""

from collections.abc import Collection, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from itertools import islice
from typing import Any

from esper import components_for_entity

from mmo.engine.actor import Actor
from mmo.host.actors import LiveActor
from mmo.protocol.clock import NEVER

_ITEMS = 8  # of a collection


def components(live: LiveActor) -> dict[str, dict[str, str]]:
    """By component, then by field. Fields that hold definitions or machinery are left out."""
    live.zone.enter()
    parts: tuple[Any, ...] = components_for_entity(live.actor.entity)
    return {
        type(part).__name__: {
            field.name: text
            for field in fields(part)
            if (text := _text(getattr(part, field.name))) is not None
        }
        for part in parts
        if is_dataclass(part)
    }


def _text(value: Any) -> str | None:
    match value:
        case None:
            return "–"
        case bool():
            return str(value).lower()
        case int() | str():
            return "never" if value == NEVER else str(value) or "–"
        case float():
            return f"{value:.2f}".rstrip("0").rstrip(".")
        case Enum():
            return value.name.lower()
        case Actor():
            return f"#{value.id}"
        case Mapping():
            entries = ((key, _text(it) or "…") for key, it in islice(value.items(), _ITEMS + 1))
            return _text([f"{_text(key)}: {text}" for key, text in entries if text != "–"])
        case Collection():
            ordered = sorted(value) if isinstance(value, set | frozenset) else value
            shown = [_text(item) or "…" for item in islice(ordered, _ITEMS)]
            return ", ".join(shown + ["…"] * (len(value) > _ITEMS)) or "–"
    return None
