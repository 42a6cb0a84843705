"""Puts pydantic's errors into a designer's words."""

import re
from typing import Any, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from mmo.content.faults import closest, did_you_mean
from mmo.content.parsing import NO_BREAK_SPACE

WORDING = {
    "greater_than_equal": "must be at least {ge:g}, not {given}",
    "greater_than": "must be above {gt:g}, not {given}",
    "less_than_equal": "must be at most {le:g}, not {given}",
    "less_than": "must be below {lt:g}, not {given}",
    "finite_number": "must be a finite number, not {given}",
    "float_parsing": "must be a finite number, not {given}",
    "float_type": "must be a number, not {given}",
    "int_parsing": "must be a whole number, not {given}",
    "int_from_float": "must be a whole number, not {given}",
    "int_type": "must be a whole number, not {given}",
    "bool_parsing": "must be true or false, not {given}",
    "string_type": "must be text, not {given}",
    "tuple_type": "must be a list such as [a, b], not {given}",
    "dict_type": "must be a map of `key: value` lines, not {given}",
    "model_type": "must be a map of `key: value` lines, not {given}",
    "too_short": "needs at least {min_length} entries",
    "too_long": "takes at most {max_length} entries",
    "literal_error": "must be {expected}, not {given}",
}


_NO_KEY = re.compile(r"\[key\]$|literal\[|constrained-\w+$")  # pydantic's names for the sides of a union

Path = tuple[str | int, ...]


def explain(error: ValidationError, model: Any) -> tuple[tuple[Path, str], ...]:
    """Each path inside `model` that is at fault, with one message for all that could have stood there."""
    found: dict[Path, str] = {}
    for path, message in (_explain(detail, model) for detail in error.errors()):
        earlier = found.setdefault(path, message)
        if "did you mean" in message:
            found[path] = message
        elif earlier != message and "did you mean" not in earlier and " must be " in message:
            found[path] = f"{earlier.rpartition(', not ')[0]}, or {message.partition(' must be ')[2]}"
    return tuple(found.items())


def _explain(error: ErrorDetails, model: Any) -> tuple[Path, str]:
    path = tuple(key for key in error["loc"] if not _NO_KEY.match(str(key)))
    kind, given, context = error["type"], error["input"], error.get("ctx", {})
    key = next((key for key in reversed(path) if isinstance(key, str)), None)
    subject = f"`{key}`" if key else "this file"
    if "\xa0" in (key or "") or (kind.endswith("_type") and isinstance(given, str) and ":\xa0" in given):
        return path, NO_BREAK_SPACE
    if kind in ("dict_type", "model_type") and isinstance(given, str) and re.match(r"\w+:\S", given):
        return path, f"{_shown(given)} needs a space after the colon"
    if kind == "extra_forbidden" and "." in str(key):
        return path, f"{subject} is a path; in a file, write each of its keys indented below the one before"
    if kind == "extra_forbidden":
        return path, f"unknown key {subject}{_hint(str(key), _keys_at(model, path[:-1]))}"
    if kind == "missing":
        return path, f"{subject} is missing" if path[-1] == key else f"{subject} has too few entries"
    if kind == "value_error":
        return path, str(context["error"])
    if kind.endswith("_parsing") and re.fullmatch(r"[+-]?[\d.]*,[\d.,]+", str(given)):
        return path, f"{subject}: `{given}` has a comma; write a decimal point, and nothing between thousands"
    if kind == "string_pattern_mismatch" and "a-fA-F" in context["pattern"]:
        return path, f"{subject} must be a colour such as ff8800, not {_shown(given)}"
    if kind == "literal_error" and (
        meant := closest(str(given), re.findall(r"\w+", context["expected"].replace(" or ", " ")))
    ):
        return path, f"{subject} cannot be {_shown(given)}; did you mean `{meant}`?"
    if kind in WORDING:
        return path, f"{subject} {WORDING[kind].format(given=_shown(given), **context)}"
    return path, f"{subject}: {error['msg']}"


def _shown(given: object) -> str:
    if isinstance(given, dict | list):
        return "a map" if isinstance(given, dict) else "a list"
    return "null" if given is None else f"`{str(given)[:60]}`"


def _hint(key: str, known: dict[str, Any]) -> str:
    """A key in the wrong place has often just lost the lines above it."""
    homes = [name for name, annotation in known.items() if key in _keys_at(annotation, ())]
    if len(homes) == 1 and not closest(key, known, cutoff=0.8):
        return f"; it is a key further down, under `{homes[0]}`"
    return did_you_mean(key, known)


def _keys_at(annotation: Any, path: Path) -> dict[str, Any]:
    """Each with its annotation."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        keys = {name: field.annotation for name, field in annotation.model_fields.items()}
        return _keys_at(keys.get(str(path[0])), path[1:]) if path else keys
    inner = path[1:] if get_origin(annotation) in (dict, tuple) else path
    return {key: it for argument in get_args(annotation) for key, it in _keys_at(argument, inner).items()}
