"""Why a hit was as large as it was."""

from math import isclose, prod
from typing import NamedTuple

from mmo.content import Content
from mmo.content.faults import Origin
from mmo.content.models.base import Translations
from mmo.content.paths import value_at
from mmo.content.recipe import Edition
from mmo.protocol.events import Healed
from mmo.workbench.combat_log import Hit


class Term(NamedTuple):
    """One number of the content. It has no origin where the files hold another value, as for a replay."""

    path: str
    value: float
    origin: Origin | None


class Bonus(NamedTuple):
    status: Translations
    percent: Term


class Factor(NamedTuple):
    """The percentages of one kind add up, and the kinds multiply."""

    kind: str
    bonuses: list[Bonus]

    @property
    def value(self) -> float:
        return max(0.0, 1 + sum(bonus.percent.value for bonus in self.bonuses) / 100)


class Explanation(NamedTuple):
    """A staged hit has no base."""

    base: Term | None
    factors: list[Factor]
    total: float


def explain(hit: Hit) -> Explanation:
    event, content = hit.event, hit.content
    total = event.amount + event.overheal if isinstance(event, Healed) else event.amount
    if not event.origin:
        return Explanation(None, [], total)
    kinds: dict[str, list[Bonus]] = {}
    for path in event.bonuses:
        _, status, _, kind = path.split(".")
        if status in content.statuses:
            percent = term(path, content, hit.edition)
            kinds.setdefault(kind, []).append(Bonus(content.statuses[status].name, percent))
    factors = [Factor(*kind) for kind in kinds.items()]
    base, factor = term(event.origin, content, hit.edition), prod(it.value for it in factors)
    if factor and not isclose(base.value * factor, total):  # a ground mark keeps its value through a reload
        base = Term(base.path, total / factor, None)
    return Explanation(base, factors, total)


def term(path: str, content: Content, edition: Edition) -> Term:
    value = value_at(content, path)
    written = value is not None and value == value_at(edition.content, path)
    return Term(path, value or 0.0, edition.origin(path) if written else None)
