"""The same seeds before and after a change. Pairing them takes the luck of the seed out of the difference."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from scipy.special import bdtr

from mmo.balance.sample import TAIL, Sample
from mmo.balance.summary import Summary
from mmo.balance.tally import Outcome


class Difference(NamedTuple):
    base: float
    changed: float
    difference: float
    interval: tuple[float, float]
    real: bool


class Comparison:
    def __init__(self, base: Iterable[Outcome], changed: Iterable[Outcome]) -> None:
        self.base, self.changed = Summary(), Summary()
        self._differences: defaultdict[str, Sample] = defaultdict(Sample)
        self._flips = {True: 0, False: 0}  # seeds that only the changed content clears, and only the base
        for before, after in zip(base, changed, strict=True):
            self.base.add(before)
            self.changed.add(after)
            for name, value in before.metrics.items():
                if name in after.metrics:
                    self._differences[name].add(after.metrics[name] - value, before.seed)
            if before.metrics["cleared"] != after.metrics["cleared"]:
                self._flips[bool(after.metrics["cleared"])] += 1

    def differences(self) -> dict[str, Difference]:
        return {name: self._judge(name, sample) for name, sample in self._differences.items()}

    def describe(self) -> dict[str, Any]:
        metrics = {name: difference._asdict() for name, difference in self.differences().items()}
        return {"runs": self.base.runs, "seed": self.base.first_seed, "metrics": metrics}

    def _judge(self, name: str, sample: Sample) -> Difference:
        low, high = interval = sample.interval() or (sample.mean, sample.mean)
        real = sample.count > 1 and not low <= 0 <= high
        if name == "cleared":  # a few flips can all go one way by chance, so they get McNemar's exact test
            real = real and bool(bdtr(min(self._flips.values()), sum(self._flips.values()), 0.5) <= TAIL)
        return Difference(
            self.base.metrics[name].mean, self.changed.metrics[name].mean, sample.mean, interval, real
        )
