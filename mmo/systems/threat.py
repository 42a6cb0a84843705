"""An enemy's threat table, and its mirror on the players in it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import exp2, hypot, log

from mmo.content.models.rules import AggroRules
from mmo.engine.actor import Actor
from mmo.protocol.clock import TICK

MOST_DOUBLINGS = 40  # by then any threat is gone within a tick


@dataclass(slots=True)
class Hunted:
    by: dict[int, Actor] = field(default_factory=dict)


@dataclass(slots=True)
class Threat:
    """Every entry decays alike, so one running total, `drained`, stands for all of that.

    A player's threat is how far their entry lies above it.
    """

    anchor: tuple[float, float]
    tether: Actor | None = None  # a portal, or the boss that has called: its leash replaces the enemy's own
    entries: dict[int, float] = field(default_factory=dict)
    drained: float = 0.0
    drained_at: int = 0
    outside_since: int | None = None
    alert_until: int = 0
    taunter: int = 0
    taunt_until: int = 0

    def drain(self, tick: int, rules: AggroRules) -> None:
        self.drained, self.drained_at = self._drained_by(tick, rules), tick

    def table(self, tick: int, rules: AggroRules) -> dict[int, float]:
        drained = self._drained_by(tick, rules)
        return {player: max(0.0, entry - drained) for player, entry in self.entries.items()}

    def of(self, player: int) -> float:
        return max(0.0, self.entries.get(player, 0.0) - self.drained)

    def add(self, player: int, amount: float) -> None:
        self.entries[player] = self.drained + self.of(player) + amount

    def check_leash(self, enemy: Actor, leash: float, tick: int) -> None:
        if hypot(enemy.x - self.anchor[0], enemy.z - self.anchor[1]) <= leash:
            self.outside_since = None
        elif self.outside_since is None:
            self.outside_since = tick

    def preferred(self, current: int, tick: int, rules: AggroRules) -> Iterator[int]:
        """Whom to attack, best first: the taunter, then the highest, with a margin for the current target."""
        entries = self.entries
        if tick < self.taunt_until and self.taunter in entries:
            yield self.taunter
        highest = max(entries, key=entries.__getitem__)
        if (
            current != highest
            and current in entries
            and self.of(highest) <= self.of(current) * rules.switch / 100
        ):
            yield current
        yield highest
        margin = {current: rules.switch / 100}
        yield from sorted(
            entries, key=lambda player: (-self.of(player) * margin.get(player, 1), player != current)
        )

    def _drained_by(self, tick: int, rules: AggroRules) -> float:
        if self.outside_since is None:
            return self.drained + rules.decay * (tick - self.drained_at) * TICK
        then = min(MOST_DOUBLINGS, (self.drained_at - self.outside_since) * TICK / rules.doubling)
        since = min(MOST_DOUBLINGS, (tick - self.drained_at) * TICK / rules.doubling)
        return self.drained + rules.decay * rules.doubling / log(2) * exp2(then) * (exp2(since) - 1)
