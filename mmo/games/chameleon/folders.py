"""Holds the maps that a room offers against the scenes in `chameleon/maps/`."""

from mmo.content.faults import Fault, did_you_mean
from mmo.content.tree import Value
from mmo.games.chameleon.models import MAPS, maps_among

CHOICES = "games", "chameleon", "options", "map", "choices"


def gather(tree: Value, scripts: dict[str, str], faults: list[Fault]) -> Value:
    maps, choices = maps_among(tree.nearest(["scenes"]).entries), tree.nearest(CHOICES)
    if choices is not tree.nearest(CHOICES[:-1]):
        faults += (
            Fault(choice.origin, f"the map `{name}` has no scene `{MAPS}{name}`{did_you_mean(name, maps)}")
            for name, choice in choices.entries.items()
            if name not in maps and not choice.removes
        )
    return tree
