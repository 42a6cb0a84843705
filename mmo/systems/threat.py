"""An enemy's threat table, and its mirror on the players in it."""

from dataclasses import dataclass, field
from math import exp2, hypot, log

from mmo.content.models.rules import AggroRules
from mmo.engine.actor import Actor
from mmo.physics.solid import Point
from mmo.protocol.clock import TICK

MOST_DOUBLINGS = 40  # by then any threat is gone within a tick


@dataclass(slots=True)
class Hunted:
    by: dict[Actor, None] = field(default_factory=dict)  # a set, in the order of coming


@dataclass(slots=True)
class Threat:
    """Every entry decays alike, so one running total, `drained`, stands for all of that.

    A player's threat is how far their entry lies above it.
    """

    anchor: Point = (0.0, 0.0)
    leash: float = 0.0  # metres around the anchor
    tether: Actor | None = None  # a portal, or the boss that has called: its leash replaces the enemy's own
    entries: dict[int, float] = field(default_factory=dict)
    highest: int = 0  # the player with the highest entry; decay never changes who that is
    drained: float = 0.0
    drained_at: int = 0
    outside_since: int | None = None
    alert_until: int = 0
    taunter: int = 0
    taunt_until: int = 0

    def tie(self, enemy: Actor, anchor: Point, tether: Actor | None = None) -> None:
        node = (tether or enemy).node
        self.anchor, self.tether = anchor, tether
        self.leash = node.portal.radius if node.portal else node.enemy.leash if node.enemy else 0.0

    def drain(self, tick: int, rules: AggroRules) -> None:
        self.drained, self.drained_at = self._drained_by(tick, rules), tick

    def table(self, tick: int, rules: AggroRules) -> dict[int, float]:
        drained = self._drained_by(tick, rules)
        return {player: max(0.0, entry - drained) for player, entry in self.entries.items()}

    def of(self, player: int) -> float:
        return max(0.0, self.entries.get(player, 0.0) - self.drained)

    def add(self, player: int, amount: float) -> None:
        self.entries[player] = entry = self.drained + self.of(player) + amount
        if entry > self.entries.get(self.highest, -1.0):
            self.highest = player

    def remove(self, player: int) -> None:
        del self.entries[player]
        if player == self.highest:
            self.highest = max(self.entries, key=self.entries.__getitem__, default=0)

    def check_leash(self, enemy: Actor, tick: int) -> None:
        x, z = self.anchor
        if hypot(enemy.x - x, enemy.z - z) <= self.leash:
            self.outside_since = None
        elif self.outside_since is None:
            self.outside_since = tick

    def foremost(self, current: int, tick: int, rules: AggroRules) -> int:
        """Whom to attack: the taunter, or else the highest, with a margin for the current target."""
        entries, highest = self.entries, self.highest
        if tick < self.taunt_until and self.taunter in entries:
            return self.taunter
        if current == highest or current not in entries:
            return highest
        return current if self.of(highest) <= self.of(current) * rules.switch / 100 else highest

    def ranked(self, current: int, rules: AggroRules) -> list[int]:
        """Everyone by the same measure, for when no route leads to the foremost."""
        margin = {current: rules.switch / 100}
        return sorted(self.entries, key=lambda it: (-self.of(it) * margin.get(it, 1), it != current))

    def _drained_by(self, tick: int, rules: AggroRules) -> float:
        if self.outside_since is None:
            return self.drained + rules.decay * (tick - self.drained_at) * TICK
        then = min(MOST_DOUBLINGS, (self.drained_at - self.outside_since) * TICK / rules.doubling)
        since = min(MOST_DOUBLINGS, (tick - self.drained_at) * TICK / rules.doubling)
        return self.drained + rules.decay * rules.doubling / log(2) * exp2(then) * (exp2(since) - 1)
