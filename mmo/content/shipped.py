"""Tells the released game from a changed one, whose times must stay out of the ordinary records.

Edits to the shipped files count as changes too, so the released rules are known by a stored fingerprint.
`python -m mmo.content.shipped` stores the present one, and a test fails while it is out of date.
"""

import hashlib
import json
from pathlib import Path
from typing import Any

from mmo.content import Content, load
from mmo.content.models.art import Looks
from mmo.content.models.games import GameSections
from mmo.content.models.interface import Widgets
from mmo.content.models.scene import Node

FINGERPRINT = Path(__file__).with_name("shipped.fingerprint")
RULE_SECTIONS = {
    "rules",
    "tiers",
    "stats",
    "abilities",
    "statuses",
    "roles",
    "bots",
    *GameSections.model_fields,
}
COSMETIC = {"name", "description", "cue", "icon", "colour", "model", "companion", "training", "signs"}
PLACING = {"at", "turn", "scale", "repeat", "scatter"}
RULE_COMPONENTS = Node.model_fields.keys() - {
    *Looks.model_fields,
    *Widgets.model_fields,
    *PLACING,
    "extends",
    "children",
}


def plays_as_shipped(content: Content) -> bool:
    """Whether it differs at most in looks, sounds and words."""
    return fingerprint(content) == FINGERPRINT.read_text().strip()


def fingerprint(content: Content) -> str:
    scenes = {name: kept for name, scene in content.scenes.items() if (kept := _rules_of(scene))}
    rules = content.model_dump(mode="json", include=RULE_SECTIONS, exclude_defaults=True)
    return hashlib.sha256(json.dumps([_without_cosmetics(rules), scenes]).encode()).hexdigest()


def _rules_of(node: Node) -> list[Any]:
    children = [rules for child in node.children.values() if (rules := _rules_of(child))]
    if not children and not node.model_fields_set & RULE_COMPONENTS:
        return []
    own = node.model_dump(mode="json", include=RULE_COMPONENTS | PLACING, exclude_defaults=True)
    return [_without_cosmetics(own), children]


def _without_cosmetics(data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    return {key: _without_cosmetics(value) for key, value in data.items() if key not in COSMETIC}


if __name__ == "__main__":
    FINGERPRINT.write_text(fingerprint(load()) + "\n")
