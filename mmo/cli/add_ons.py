"""The packages above the client that join in when a window opens."""

from mmo.client.add_ons import AddOn
from mmo.content import Recipe


def add_ons(recipe: Recipe) -> list[AddOn]:
    return []
