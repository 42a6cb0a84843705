"""What both sides of the overlay show alike: tabs, and places in files."""

from collections.abc import Iterable
from pathlib import Path

from mmo.client.ui.kit import Kit, Values
from mmo.content.faults import Origin
from mmo.content.folders import SHIPPED


def tabs(kit: Kit, names: Iterable[str], chosen: str) -> list[Values]:
    return [
        {"id": name, "name": kit.say(f"workbench.{name}"), "colour": "b9772c" if name == chosen else "573620"}
        for name in names
    ]


def short(origin: Origin, folders: bool = True) -> str:
    """From `data/` or `scenes/` on, after a mod's name, since a long path would push out the line."""
    parts = Path(origin.file).parts
    top = max((place for place, part in enumerate(parts) if part in ("data", "scenes")), default=0)
    mod = () if Path(*parts[:top]).absolute() == SHIPPED else parts[:top][-1:]
    inside = parts[top:] if folders or not mod else ("…", parts[-1])
    return f"{Path(*mod, *inside)}:{origin.line}"
