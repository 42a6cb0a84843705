"""A scene: a tree of named nodes with components."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from mmo.content.models import actors, art, games, interface
from mmo.content.models.base import WHOLE, Metres, Model, Size, Turn, Vector


class Repeat(Model):
    """Places the node several times, each copy a `step` and a `turn` on from the last."""

    count: Annotated[int, Field(ge=0, le=10_000), WHOLE]
    step: Vector = (0, 0, 0)
    turn: Turn = (0, 0, 0)
    """Swings the copies around the parent's origin."""


class Scatter(Model):
    """Places the node at random in a ring around its position, the same way each time."""

    count: Annotated[int, Field(ge=0, le=10_000), WHOLE]
    inner: Metres = 0
    outer: Metres
    scale: tuple[Annotated[float, Field(gt=0)], Annotated[float, Field(gt=0)]] = (1, 1)
    """The smallest and the largest copy."""
    seed: Annotated[int, Field(ge=0), WHOLE] = 0


class Node(art.Looks, interface.Widgets, games.GameComponents):
    """One node of a scene."""

    extends: str | None = None
    """A scene to start from. The node's own keys are merged over it."""
    at: Vector = (0, 0, 0)
    """Metres from the parent, Y up."""
    turn: Turn = (0, 0, 0)
    """Degrees about X, Y and Z, applied in the order Z, X, Y. One number turns about Y."""
    scale: Size = (1, 1, 1)
    repeat: Repeat | None = None
    scatter: Scatter | None = None
    groups: tuple[str, ...] = ()
    """Added to those of the scene that it extends."""

    solid: actors.Solid | None = None
    mover: actors.Marker | None = None
    """The node and its children follow the track that the rules publish under its name."""
    sanctuary: actors.Sanctuary | None = None
    arrival: actors.Marker | None = None
    """Where players appear, facing the node's +z."""
    pack: actors.Marker | None = None
    """The enemies among its children pull together."""
    portal_spawner: actors.PortalSpawner | None = None
    dungeon: actors.Dungeon | None = None
    station: games.Station | None = None
    actor: actors.Actor | None = None
    player: actors.Marker | None = None
    enemy: actors.Enemy | None = None
    boss: actors.Boss | None = None
    portal: actors.Portal | None = None
    gate: actors.Gate | None = None
    dummy: actors.Dummy | None = None

    children: dict[str, "Node"] = {}

    @model_validator(mode="after")
    def _components_fit_together(self) -> Self:
        kinds = [kind for kind in ("player", "enemy", "portal", "gate", "dummy") if getattr(self, kind)]
        if self.actor and len(kinds) != 1:
            raise ValueError(
                "an `actor` needs exactly one of `player`, `enemy`, `portal`, `gate` and `dummy`"
            )
        if kinds and not self.actor:
            raise ValueError(f"`{kinds[0]}` needs an `actor` beside it")
        if self.actor and not self.actor.stats and not self.gate:
            raise ValueError("this `actor` needs `stats`")
        if self.boss and not self.enemy:
            raise ValueError("`boss` needs an `enemy` beside it")
        for name, child in self.children.items():
            if child.player or (child.actor and not child.extends):
                raise ValueError(f"the actor `{name}` must be an instance of an enemy, portal or gate scene")
        if self.dungeon and "boss" not in self.components:
            raise ValueError("a `dungeon` needs a boss among its nodes, or it can never be cleared")
        if self.dungeon and "arrival" not in self.components:
            raise ValueError("a `dungeon` needs an `arrival` among its nodes")
        if self.repeat and self.scatter:
            raise ValueError("a node takes `repeat` or `scatter`, not both")
        return self

    @cached_property
    def components(self) -> frozenset[str]:
        """Those of this node and of all below it."""
        own = (key for key in self.model_fields_set if getattr(self, key))
        return frozenset(own).union(*(child.components for child in self.children.values()))

    @property
    def is_screen(self) -> bool:
        """Whether it has widgets, and nothing to see or stand on in the world."""
        has_widgets = not self.components.isdisjoint(interface.Widgets.model_fields)
        return has_widgets and self.components.isdisjoint(("mesh", "solid", "arrival"))

    @cached_property
    def all_groups(self) -> frozenset[str]:
        return frozenset(self.groups).union(*(child.all_groups for child in self.children.values()))
