"""The statistics of one number over any number of runs, in bounded memory."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import accumulate
from math import ceil, inf, sqrt
from typing import Any, NamedTuple

from scipy.special import betaincinv, stdtrit

TAIL = 0.025  # on either side of a 95 % confidence interval
PERCENTILES = {"p5": 0.05, "p50": 0.5, "p95": 0.95}


class Run(NamedTuple):
    value: float
    seed: int


@dataclass(slots=True)
class Bin:
    """All values that agree in four significant digits. The first stands for them."""

    first: Run
    count: int = 0


class Sample:
    def __init__(self, least: float = -inf, most: float = inf, yes_or_no: bool = False) -> None:
        self.count = 0
        self.lowest, self.highest = Run(inf, 0), Run(-inf, 0)
        self.bins: dict[str, Bin] = {}
        self._least, self._most, self._yes_or_no = least, most, yes_or_no
        self._shifted_sum = self._shifted_squares = self._shift = 0.0  # so that equal values add up to 0

    def add(self, value: float, seed: int, times: int = 1) -> None:
        run = Run(value, seed)
        if not self.count:
            self._shift = value
        self.count += times
        self._shifted_sum += (value - self._shift) * times
        self._shifted_squares += (value - self._shift) ** 2 * times
        if value < self.lowest.value:
            self.lowest = run
        if value > self.highest.value:
            self.highest = run
        self.bins.setdefault(f"{value:.4g}", Bin(run)).count += times

    @property
    def mean(self) -> float:
        return (
            (self._shift * self.count + self._shifted_sum) / self.count if self._shifted_sum else self._shift
        )

    @property
    def standard_error(self) -> float:
        squares = max(0.0, self._shifted_squares - self._shifted_sum**2 / self.count)
        return sqrt(squares / max(1, self.count - 1) / self.count)

    def interval(self) -> tuple[float, float] | None:
        """Where the true mean lies: by Student's t, or by Clopper and Pearson for a rate."""
        if self._yes_or_no:
            yes = round(self.mean * self.count)
            no = self.count - yes
            return (
                float(betaincinv(yes, no + 1, TAIL)) if yes else 0.0,
                float(betaincinv(yes + 1, no, 1 - TAIL)) if no else 1.0,
            )
        if self.count < 2:
            return None
        margin = float(stdtrit(self.count - 1, 1 - TAIL)) * self.standard_error
        return max(self._least, self.mean - margin), min(self._most, self.mean + margin)

    @property
    def margin(self) -> float:
        """How far the interval reaches above the mean."""
        interval = self.interval()
        return interval[1] - self.mean if interval else 0.0

    def percentile(self, share: float) -> Run:
        """By nearest rank, so it is a run that can be watched."""
        bins = sorted(self.bins.values(), key=lambda it: it.first)
        ranks = list(accumulate(it.count for it in bins))
        return bins[bisect_left(ranks, ceil(share * self.count))].first

    def statistic(self, name: str) -> float:
        if name in PERCENTILES:
            return self.percentile(PERCENTILES[name]).value
        return {"mean": self.mean, "min": self.lowest.value, "max": self.highest.value}[name]

    def describe(self) -> dict[str, Any]:
        spread = {name: self.statistic(name) for name in ("min", *PERCENTILES, "max")}
        return {"mean": self.mean, "interval": self.interval(), **spread}
