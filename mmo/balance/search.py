"""Finds the value at which a measurement meets a target."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

CLOSE_ENOUGH = 0.005  # of the target; the search stops here
ACCEPTABLE = 0.03  # results move in steps, such as one more fireball, so the search may end this far off
SCAN = 8  # stretches that the range is cut into when its ends lie on one side of the target
MOST_TRIES = 24


class Try(NamedTuple):
    value: float
    achieved: float


class Search:
    def __init__(self, measure: Callable[[float], float], target: float, whole: bool = False) -> None:
        self.tries: list[Try] = []
        self._measure, self._target, self._whole = measure, target, whole

    @property
    def best(self) -> Try:
        return min(self.tries, key=lambda it: abs(it.achieved - self._target))

    @property
    def reached(self) -> bool:
        return self._within(ACCEPTABLE)

    def run(self, low: float, high: float) -> None:
        self._try(low)
        self._try(high)
        for step in range(1, SCAN):
            if self.crossing() or self._within(CLOSE_ENOUGH):
                break
            self._try(low + (high - low) * step / SCAN)
        while (ends := self.crossing()) and not self._within(CLOSE_ENOUGH) and len(self.tries) < MOST_TRIES:
            left, right = ends
            share = (self._target - left.achieved) / (right.achieved - left.achieved)
            share = min(0.9, max(0.1, share)) if len(self.tries) % 3 else 0.5  # halving escapes a plateau
            span = right.value - left.value
            if not (self._try(left.value + span * share) or self._try(left.value + span / 2)):
                break

    def crossing(self) -> tuple[Try, Try] | None:
        """The lowest two neighbouring tries with the target between them."""
        for left, right in pairwise(sorted(self.tries)):
            if (left.achieved - self._target) * (right.achieved - self._target) < 0:
                return left, right
        return None

    def _try(self, value: float) -> bool:
        if self._whole:
            value = round(value)
        elif len(self.tries) >= 2:
            value = float(f"{value:.4g}")  # a number that a designer would type
        if new := all(it.value != value for it in self.tries):
            self.tries.append(Try(value, self._measure(value)))
        return new

    def _within(self, share: float) -> bool:
        return abs(self.best.achieved - self._target) <= share * abs(self._target)
