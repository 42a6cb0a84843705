"""Which copy of the world suits a newcomer. Distances are worked out here and go nowhere else."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

import h3  # type: ignore[import-untyped]

from mmo.net.towns import RESOLUTION

REACHES = (300.0, 1000.0, 3000.0)  # kilometres; the search widens until it has found enough people
ENOUGH = 8  # people
UNKNOWN = 2000.0  # kilometres between someone with a town and someone without
FAMILIAR = 1000.0  # kilometres that a former companion in a copy is worth
LIVELY = 16  # players for each copy, below which no copy is opened only for being nearer


class Resident(NamedTuple):
    name: str
    cell: str


def is_cell(cell: str) -> bool:
    return (
        len(cell) == 15
        and cell.isascii()
        and h3.is_valid_cell(cell)
        and h3.get_resolution(cell) == RESOLUTION
    )


def best_copy(
    cell: str, familiar: Collection[str], copies: Sequence[Sequence[Resident]], most: int
) -> int | None:
    """The index of a copy with fewer than `most` residents, or None if a new one would be better."""
    distances = [[_distance(cell, resident.cell) for resident in copy] for copy in copies]

    def remoteness(index: int) -> float:
        if not copies[index]:
            return REACHES[-1] * 10
        known = sum(resident.name in familiar for resident in copies[index])
        return sum(distances[index]) / len(copies[index]) - FAMILIAR * known

    open_copies = [index for index, copy in enumerate(copies) if len(copy) < most]
    best = min(open_copies, key=lambda index: (remoteness(index), -len(copies[index])), default=None)
    everyone = sorted(distance for copy in distances for distance in copy)
    if best is None or not cell or len(everyone) < LIVELY * len(copies):
        return best
    reach = next((reach for reach in REACHES if everyone[ENOUGH - 1] <= reach), None)
    return None if reach and remoteness(best) > reach else best


@lru_cache(maxsize=1 << 16)
def _distance(cell: str, other: str) -> float:
    if not (cell and other):
        return UNKNOWN if cell or other else 0.0
    return float(h3.great_circle_distance(h3.cell_to_latlng(cell), h3.cell_to_latlng(other), "km"))
