from dataclasses import dataclass

from mmo.protocol.clock import NEVER


@dataclass(slots=True)
class Pool:
    """An amount that refills steadily from a deadline on. Its level is worked out when read."""

    amount: float = 0.0
    maximum: float = 0.0
    rate: float = 0.0  # a tick
    refills_from: int = NEVER

    def level(self, tick: int) -> float:
        if tick <= self.refills_from or self.amount >= self.maximum:
            return self.amount
        return min(self.maximum, self.amount + (tick - self.refills_from) * self.rate)

    def settle(self, tick: int) -> None:
        """Books what has refilled so far, so that `amount` can be changed."""
        if tick > self.refills_from:
            self.amount, self.refills_from = self.level(tick), tick

    def hold(self, tick: int, until: int) -> None:
        """No refilling before `until`."""
        if until > self.refills_from:
            self.amount, self.refills_from = self.level(tick), until
