"""The clock of a tavern game's phase."""

from math import ceil

URGENT = 10  # seconds left


def seconds_until(deadline: float, now: float) -> int:
    """It shows 0 only once the time is up."""
    return max(0, ceil(deadline - now))
