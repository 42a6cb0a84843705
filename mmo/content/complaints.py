"""Puts pydantic's errors into a designer's words."""

import re
from typing import Any, get_args, get_origin

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from mmo.content.faults import did_you_mean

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


def explain(error: ErrorDetails, model: Any) -> tuple[tuple[str | int, ...], str]:
    """The path inside `model` that the error is about, and the message."""
    path = tuple(key for key in error["loc"] if key != "[key]")
    kind, given, context = error["type"], error["input"], error.get("ctx", {})
    key = next((key for key in reversed(path) if isinstance(key, str)), None)
    subject = f"`{key}`" if key else "this file"
    if kind == "extra_forbidden":
        return path, f"unknown key {subject}{did_you_mean(str(key), _keys_at(model, path[:-1]))}"
    if kind == "missing":
        return path, f"{subject} is missing" if path[-1] == key else f"{subject} has too few entries"
    if kind == "value_error":
        return path, str(context["error"])
    if kind.endswith("_parsing") and re.fullmatch(r"[+-]?[\d.]*,[\d.,]+", str(given)):
        return path, f"{subject}: `{given}` has a comma; write a decimal point, and nothing between thousands"
    if kind == "string_pattern_mismatch" and "a-fA-F" in context["pattern"]:
        return path, f"{subject} must be a colour such as ff8800, not {_shown(given)}"
    if kind in WORDING:
        return path, f"{subject} {WORDING[kind].format(given=_shown(given), **context)}"
    return path, f"{subject}: {error['msg']}"


def _shown(given: object) -> str:
    if isinstance(given, dict | list):
        return "a map" if isinstance(given, dict) else "a list"
    return "null" if given is None else f"`{str(given)[:60]}`"


def _keys_at(annotation: Any, path: tuple[str | int, ...]) -> list[str]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = annotation.model_fields
        if not path:
            return list(fields)
        return _keys_at(fields[path[0]].annotation, path[1:]) if path[0] in fields else []
    inner = path[1:] if get_origin(annotation) in (dict, tuple) else path
    return [key for argument in get_args(annotation) for key in _keys_at(argument, inner)]
