"""The content reference. `python -m mmo.content.reference FILE` writes it from the models."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from mmo.content.models.content import Content
from mmo.content.schemas import Schema, model_schema

HEAD = """# Content reference

Every key of every content file. [content.md](content.md) explains files, merging and mods.
`python -m mmo.content.reference docs/reference.md` writes this page from the models.
"""
WORDS = {"string": "text", "integer": "whole number", "boolean": "true or false"}
UNBOUNDED = 1e6  # limits beyond this only keep the arithmetic finite


def reference() -> str:
    files = ["", "| Content path | Each entry is |", "|---|---|"]
    types: dict[str, Schema] = {}
    for section in Content.model_fields:
        schema = model_schema(section)
        types |= schema.pop("$defs", {})
        if "properties" in schema:
            types[schema["title"]], schema = schema, {"$ref": schema["title"]}
        files.append(f"| `{section}` | {_kind(schema)} |")
    pages = (line for name in sorted(types) for line in _describe(name, types[name]))
    return HEAD + "\n".join((*files, *pages)) + "\n"


def _describe(name: str, schema: Schema) -> Iterator[str]:
    yield from ("", f"## {name}", "")
    if "description" in schema:
        yield from (_one_line(schema["description"]), "")
    if not schema.get("properties"):
        yield "It has no keys." if "properties" in schema else f"{_kind(schema)}."
        return
    yield from ("| Key | Value | Default | Meaning |", "|---|---|---|---|")
    for key, field in schema["properties"].items():
        default = field.get("default")
        shown = "required" if key in schema.get("required", ()) else ""
        shown = shown if default in (None, {}, [], "") else f"`{json.dumps(default)}`"
        yield f"| `{key}` | {_kind(field)} | {shown} | {_one_line(field.get('description', ''))} |"


def _kind(schema: Schema) -> str:
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return f"[{name}](#{name.lower()})"
    if options := schema.get("anyOf") or schema.get("oneOf"):
        return " or ".join(_kind(option) for option in options if option.get("type") != "null")
    if choices := schema.get("enum") or ("const" in schema and [schema["const"]]):
        return ", ".join(f"`{choice}`" for choice in choices)
    if "refers" in schema:
        section, having = schema["refers"]
        return f"id in `{section}`" + (f" with `{having}`" if having else "")
    match schema.get("type", "anything"):
        case "object" if isinstance(schema.get("additionalProperties"), dict):
            return f"names to {_kind(schema['additionalProperties'])}"
        case "array" if "prefixItems" in schema:
            kinds = [_kind(item) for item in schema["prefixItems"]]
            return f"{len(kinds)} × {kinds[0]}" if len(set(kinds)) == 1 else f"[{'; '.join(kinds)}]"
        case "array":
            return f"list of {_kind(schema.get('items', {}))}"
        case "string" if "a-fA-F" in schema.get("pattern", ""):
            return "hex colour"
        case kind:
            return " ".join((WORDS.get(kind) or kind, *_bounds(schema)))


def _bounds(schema: Schema) -> Iterator[str]:
    for key, sign in (
        ("minimum", "≥"),
        ("exclusiveMinimum", ">"),
        ("maximum", "≤"),
        ("exclusiveMaximum", "<"),
    ):
        if abs(schema.get(key, UNBOUNDED)) < UNBOUNDED:
            yield f"{sign} {schema[key]:g}"


def _one_line(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(reference(), encoding="utf-8", newline="\n")
