"""Every hit and heal that a player has seen lately."""

from collections import deque
from collections.abc import Mapping
from itertools import count
from typing import NamedTuple

from mmo.content import Content
from mmo.content.models.base import Translations
from mmo.content.recipe import Edition
from mmo.protocol.events import Damaged, Healed
from mmo.protocol.view import ActorState, View

KEPT = 2000


class Who(NamedTuple):
    """As much of an actor as must outlast it."""

    id: int
    name: Translations
    role: str


NOBODY = Who(0, Translations(en="Nobody", de="Niemand"), "")


class Hit(NamedTuple):
    """With the content of its moment, so that a later reload does not change its explanation."""

    number: int
    event: Damaged | Healed
    source: Who
    target: Who
    content: Content
    edition: Edition

    @property
    def ability(self) -> Translations | None:
        known = self.content.abilities.get(self.event.ability) or self.content.statuses.get(
            self.event.ability
        )
        return known.name if known else None


def who(actor: ActorState | None, content: Content) -> Who:
    scene = content.scenes.get(actor.scene) if actor else None
    if not (actor and scene and scene.actor):
        return NOBODY
    return Who(actor.id, Translations(en=actor.name) if actor.name else scene.actor.name, actor.role)


class CombatLog:
    def __init__(self) -> None:
        self.hits: deque[Hit] = deque(maxlen=KEPT)
        self._numbers = count()
        self._actors: Mapping[int, ActorState] = {}

    def follow(self, view: View, content: Content, edition: Edition) -> list[Hit]:
        """Notes the view's hits, and returns them."""
        before, self._actors = self._actors, view.actors  # a broken portal is gone with the last hit

        def named(actor: int) -> Who:
            return who(self._actors.get(actor) or before.get(actor), content)

        hits = [
            Hit(next(self._numbers), event, named(event.source), named(event.target), content, edition)
            for event in view.events
            if isinstance(event, Damaged | Healed)
        ]
        self.hits += hits
        return hits
