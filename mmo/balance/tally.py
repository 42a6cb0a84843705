"""Turns the events of one run into its metrics."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple, get_args

from mmo.content import Content
from mmo.content.models.scenarios import Metric
from mmo.host.host import Host
from mmo.protocol.events import (
    AbilityUsed,
    Cleared,
    Damaged,
    Died,
    Event,
    Healed,
    Shielded,
    ThreatGained,
    Travelled,
)

BY_ABILITY = ("uses", "damage", "healing", "shielding", "threat")


def is_tank(content: Content, role: str) -> bool:
    return content.roles[role].threat > 1


def metrics_of(content: Content, scenario: str) -> list[str]:
    has_tank = any(is_tank(content, member.role) for member in content.scenarios[scenario].party.values())
    return [metric for metric in get_args(Metric) if has_tank or metric != "tank_aggro"]


class Outcome(NamedTuple):
    seed: int
    metrics: dict[str, float]
    abilities: dict[tuple[str, str], float]  # the party's, by ability and one of BY_ABILITY
    hurt_by: dict[str, float]  # damage taken, by the enemies' ability


class Tally:
    def __init__(self, host: Host, party: Iterable[int]) -> None:
        self._host = host
        self._party = {player: host.realm.players[player] for player in party}
        self.tanks = {key for key, player in self._party.items() if is_tank(host.content, player.live.role)}
        self.clearers: list[int] = []
        self._abilities: defaultdict[tuple[str, str], float] = defaultdict(float)
        self._hurt_by: defaultdict[str, float] = defaultdict(float)
        self._deaths, self._lowest_health = 0, 1.0
        self._attacks_on_tanks = self._attacks = 0

    def count(self, events: Iterable[Event]) -> bool:
        """Whether one of them might have ended the run."""
        party, abilities, decisive = self._party, self._abilities, False
        for event in events:
            if type(event) is AbilityUsed:
                if event.source in party:
                    abilities[event.ability, "uses"] += 1
            elif type(event) is Damaged:
                if event.target in party:
                    self._suffer(event)
                elif event.source in party:
                    abilities[event.ability, "damage"] += event.amount
            elif type(event) is ThreatGained:
                abilities[event.ability, "threat"] += event.amount
            elif type(event) is Healed and event.source in party:
                abilities[event.ability, "healing"] += event.amount
            elif type(event) is Shielded and event.source in party:
                abilities[event.ability, "shielding"] += event.amount
            elif type(event) is Died:
                self._deaths += event.target in party
                decisive = True
            elif type(event) is Cleared:
                self.clearers.append(event.target)
            elif type(event) is Travelled:
                decisive = True
        return decisive

    def sample_aggro(self) -> None:
        for actor in self._host.everyone():
            if actor.brain and actor.alive and actor.target:
                self._attacks += 1
                self._attacks_on_tanks += actor.target in self.tanks

    def outcome(self, seed: int, cleared: bool) -> Outcome:
        def total(measure: str) -> float:
            return sum((amount for (_, kind), amount in self._abilities.items() if kind == measure), 0.0)

        metrics = {
            "cleared": float(cleared),
            "duration": self._host.time,
            "deaths": float(self._deaths),
            "lowest_health": self._lowest_health,
            "damage": total("damage"),
            "dps": total("damage") / self._host.time,
            "damage_taken": sum(self._hurt_by.values(), 0.0),
            "healing": total("healing"),
            "shielding": total("shielding"),
            "threat": total("threat"),
        }
        if self.tanks:
            metrics["tank_aggro"] = self._attacks_on_tanks / (self._attacks or 1)
        return Outcome(seed, metrics, dict(self._abilities), dict(self._hurt_by))

    def _suffer(self, hit: Damaged) -> None:
        self._hurt_by[hit.ability] += hit.amount
        victim = self._party[hit.target].live
        self._lowest_health = min(self._lowest_health, victim.health / victim.max_health)
