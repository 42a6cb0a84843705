"""Boards: the state of a room or a game that a view carries, at most one of each type."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct


class Board(Struct, frozen=True, tag=True, array_like=True):
    """A host hands out an equal board for as long as nothing on it changes, so hold deadlines, not clocks."""


AnyKind = TypeVar("AnyKind", bound=Board)


def find(boards: Iterable[Board], kind: type[AnyKind]) -> AnyKind | None:
    return next((board for board in boards if isinstance(board, kind)), None)
