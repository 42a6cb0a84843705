"""JSON Schemas for editors. They describe a file, which may hold only what it changes."""

import json
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from mmo.content.models.content import Content
from mmo.content.parsing import TEMPLATE_PREFIXES
from mmo.content.validation import COLLECTIONS, entry_type
from mmo.plugins import offered

Schema = dict[str, Any]

FOLDER = ".schemas"
TEMPLATE_KEYS: Schema = {f"^{prefix}".replace(".", r"\."): {} for prefix in (*TEMPLATE_PREFIXES, "<<")}
QUOTED_NUMBER = r"^\s*[-+]?[\d_.]+([eE][-+]?\d+)?\s*$"


def model_schema(section: str) -> Schema:
    """One whole entry, as it must be after merging."""
    return TypeAdapter(entry_type(section)).json_schema()


def file_schemas(content: Content) -> dict[str, tuple[str, Schema]]:
    """By name, each with the pattern of the files that it is for."""
    schemas = {}
    for section in Content.model_fields:
        entry = _for_files(model_schema(section), content)
        definitions = entry.pop("$defs", {})
        if "$ref" in entry:
            entry = dict(definitions[entry["$ref"].rpartition("/")[2]])
        head = {"$schema": "http://json-schema.org/draft-07/schema#", "$defs": definitions}
        if section not in COLLECTIONS:
            schemas[section] = f"data/{section}.y*ml", head | entry
            continue
        extends = {
            "type": "string",
            "description": "An entry to start from.",
            "examples": _ids(content, section),
        }
        entry["properties"] = entry.get("properties", {}) | {"extends": extends}
        if section == "scenes":
            schemas[section] = "scenes/**/*.y*ml", head | _or_a_sheet(entry, definitions, content)
        else:
            schemas[section] = f"data/{section}/**/*.y*ml", head | entry
            several = {
                "type": ["object", "null"],
                "additionalProperties": entry,
                "patternProperties": TEMPLATE_KEYS,
            }
            schemas[f"{section}-in-one"] = f"data/{section}.y*ml", head | several
    return schemas


def write_schemas(content: Content, root: Path) -> dict[str, str]:
    """Returns which files each schema is for, in the form of the YAML language server's `yaml.schemas`."""
    (root / FOLDER).mkdir(parents=True, exist_ok=True)
    patterns = {}
    for name, (pattern, schema) in file_schemas(content).items():
        (root / FOLDER / f"{name}.json").write_text(json.dumps(schema, indent=1), encoding="utf-8")
        patterns[f"./{FOLDER}/{name}.json"] = pattern
    return patterns


def _or_a_sheet(scene: Schema, definitions: Schema, content: Content) -> Schema:
    """A tavern game may keep files of another kind among the scenes. One of their keys tells them apart."""
    for section, key in offered("folders", "SHEET"):
        sheet = _for_files(model_schema(section), content)
        definitions |= sheet.pop("$defs", {})
        scene = {"if": {"type": "object", "required": [key]}, "then": sheet, "else": scene}
    return scene


def _for_files(schema: Schema, content: Content) -> Schema:
    """Nothing is required, `null` removes a key, and ids are suggested."""
    loose = {key: value for key, value in schema.items() if key not in ("required", "minProperties", "title")}
    for key in ("$defs", "properties"):
        if key in loose:
            loose[key] = {name: _for_files(inner, content) for name, inner in loose[key].items()}
    for key in ("anyOf", "oneOf", "prefixItems"):
        if key in loose:
            loose[key] = [_for_files(inner, content) for inner in loose[key]]
    for key in ("items", "additionalProperties"):
        if isinstance(loose.get(key), dict):
            loose[key] = _for_files(loose[key], content)
    if "prefixItems" in loose:  # the older spelling, which every editor reads
        loose["items"] = loose.pop("prefixItems")
    if "oneOf" in loose:
        loose["anyOf"] = loose.pop("oneOf")
    if refers := loose.pop("refers", None):
        loose["examples"] = _ids(content, *refers)
    kind = loose.get("type")
    if kind == "object":
        loose["patternProperties"] = TEMPLATE_KEYS | loose.get("patternProperties", {})
    if kind in ("number", "integer"):
        loose["pattern"] = QUOTED_NUMBER
    if "enum" in loose:
        loose["enum"] = [*loose["enum"], None]
    # An editor takes the colour 123456 for a number, and the game every scalar for text.
    if isinstance(kind, str):
        also = {"number": ["string"], "integer": ["string"], "string": ["number", "boolean"]}.get(kind, [])
        loose["type"] = list(dict.fromkeys((kind, *also, "null")))
    return loose


def _ids(content: Content, section: str, having: str = "") -> list[str]:
    return sorted(
        name for name, entry in getattr(content, section).items() if not having or getattr(entry, having)
    )
