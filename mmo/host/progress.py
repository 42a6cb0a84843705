"""Tiers and best times."""

from msgspec.structs import replace

from mmo.content import Content
from mmo.protocol.view import Progress


def unlocked_tiers(content: Content, progress: Progress) -> list[str]:
    """The first, and every one up to the one after the hardest that was cleared."""
    tiers = list(content.tiers)
    cleared = [tiers.index(tier) for times in progress.best_times.values() for tier in times if tier in tiers]
    return tiers[: max(cleared, default=-1) + 2]


def chosen_tier(content: Content, progress: Progress) -> str:
    """A saved choice that the content no longer knows is kept, but not played."""
    return progress.tier if progress.tier in content.tiers else next(iter(content.tiers))


def with_clear(progress: Progress, dungeon: str, tier: str, seconds: float) -> Progress:
    times = progress.best_times.get(dungeon, {})
    best = {dungeon: times | {tier: min(seconds, times.get(tier, seconds))}}
    return replace(progress, clears=progress.clears + 1, best_times=progress.best_times | best)
