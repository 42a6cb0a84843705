"""What many runs of one scenario add up to."""

from collections.abc import Iterable, Mapping
from math import inf
from typing import Any, TypeVar

from mmo.balance.sample import Sample
from mmo.balance.tally import BY_ABILITY, Outcome
from mmo.content.models.scenarios import SHARES

Key = TypeVar("Key")


class Summary:
    def __init__(self, outcomes: Iterable[Outcome] = ()) -> None:
        self.runs = self.first_seed = 0
        self.metrics = {"cleared": Sample(yes_or_no=True)}
        self.abilities: dict[tuple[str, str], Sample] = {}
        self.hurt_by: dict[str, Sample] = {}
        for outcome in outcomes:
            self.add(outcome)

    def add(self, outcome: Outcome) -> None:
        self.first_seed = self.first_seed if self.runs else outcome.seed
        self._add(self.metrics, outcome.metrics, outcome.seed)
        self._add(self.abilities, outcome.abilities, outcome.seed)
        self._add(self.hurt_by, outcome.hurt_by, outcome.seed)
        self.runs += 1

    def of_ability(self, ability: str, measure: str) -> Sample:
        return self.abilities.get((ability, measure)) or self._zeros(measure)

    def used_abilities(self) -> list[str]:
        return sorted({ability for ability, _ in self.abilities})

    def describe(self) -> dict[str, Any]:
        return {
            "runs": self.runs,
            "seed": self.first_seed,
            "metrics": {name: sample.describe() for name, sample in self.metrics.items()},
            "abilities": {
                ability: {measure: self.of_ability(ability, measure).describe() for measure in BY_ABILITY}
                for ability in self.used_abilities()
            },
            "damage_taken": {ability: self.hurt_by[ability].describe() for ability in sorted(self.hurt_by)},
        }

    def _add(self, samples: dict[Key, Sample], values: Mapping[Key, float], seed: int) -> None:
        """What a run does not mention did not happen in it, and counts as 0."""
        for key in values:
            if key not in samples:
                samples[key] = self._zeros(key)
        for key, sample in samples.items():
            sample.add(values.get(key, 0.0), seed)

    def _zeros(self, key: object) -> Sample:
        sample = Sample(least=0.0, most=1.0 if key in SHARES else inf)
        if self.runs:
            sample.add(0.0, self.first_seed, times=self.runs)
        return sample
