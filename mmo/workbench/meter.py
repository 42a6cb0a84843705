"""The party's damage and healing in the present fight, or else the last."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Literal

from mmo.content.models.base import Translations
from mmo.protocol.events import Damaged
from mmo.workbench.combat_log import Hit, Who

Measure = Literal["damage", "healing", "taken"]

LULL = 8.0  # seconds without damage, after which the next hit starts a new fight
SHORTEST = 1.0  # seconds, so that one blow has a finite rate


@dataclass
class Tally:
    total: float = 0.0
    abilities: Counter[Translations | None] = field(default_factory=Counter)


class Meter:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._tallies: defaultdict[Measure, dict[int, tuple[Who, Tally]]] = defaultdict(dict)
        self._began: float | None = None
        self._last_blow = self._last = 0.0

    @property
    def seconds(self) -> float:
        return 0.0 if self._began is None else max(SHORTEST, self._last - self._began)

    def count(self, hit: Hit) -> None:
        event = hit.event
        if self._began is not None and event.time - self._last_blow > LULL:
            if not isinstance(event, Damaged):
                return  # mending after the fight is no part of it
            self.reset()
        if self._began is None:
            self._began = self._last_blow = event.time
        self._last = event.time
        if isinstance(event, Damaged):
            self._last_blow = event.time
            self._add("damage", hit.source, hit)
            self._add("taken", hit.target, hit)
        else:
            self._add("healing", hit.source, hit)

    def ranking(self, measure: Measure) -> list[tuple[Who, Tally]]:
        return sorted(self._tallies[measure].values(), key=lambda row: -row[1].total)

    def _add(self, measure: Measure, player: Who, hit: Hit) -> None:
        if player.role and hit.event.amount:
            _, tally = self._tallies[measure].get(player.id, (player, Tally()))
            self._tallies[measure][player.id] = player, tally
            tally.total += hit.event.amount
            tally.abilities[hit.ability] += hit.event.amount  # type: ignore[assignment]
