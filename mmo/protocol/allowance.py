"""How often something may be done. A host enforces it, and a client can keep the same count to stay clear."""

from typing import NamedTuple


class Rate(NamedTuple):
    per_second: float
    burst: float


class Allowance:
    """A token bucket."""

    __slots__ = ("_burst", "_left", "_per_second", "_since")

    def __init__(self, rate: Rate, now: float = 0.0) -> None:
        self._per_second, self._burst = rate
        self._left, self._since = rate.burst, now

    def spend(self, amount: float, now: float) -> bool:
        left = self._left + (now - self._since) * self._per_second
        left, self._since = left if left < self._burst else self._burst, now
        self._left = left - amount if left >= amount else left
        return left >= amount
