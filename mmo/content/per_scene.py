"""Makes something of a scene once, and keeps it for as long as the scene lives."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import finalize

from mmo.content.models.scene import Node

Made = TypeVar("Made")


def per_scene(make: Callable[[Node], Made]) -> Callable[[Node], Made]:
    made: dict[int, Made] = {}

    @wraps(make)
    def kept(scene: Node) -> Made:
        if id(scene) not in made:
            made[id(scene)] = make(scene.model_copy())  # a copy, or the result could keep its scene alive
            finalize(scene, made.pop, id(scene))
        return made[id(scene)]

    return kept


@per_scene
def json_of(scene: Node) -> bytes:
    return scene.model_dump_json(exclude_unset=True).encode()
