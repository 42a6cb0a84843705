"""Pictures of a coat part of the way through its history, and how one travels."""

import zlib
from typing import Generic, TypeVar

import numpy as np

from mmo.games.chameleon.paint.history import History
from mmo.games.chameleon.paint.skin import Pixels

Picture = TypeVar("Picture", bytes, Pixels)


class Checkpoints(Generic[Picture]):
    """`pictures` go by how many of the history's strokes they hold. The one with none is always there."""

    def __init__(self, history: History, first: Picture) -> None:
        self.pictures: dict[int, Picture] = {0: first}
        self._history = history

    @property
    def newest(self) -> tuple[int, Picture]:
        held = max(self.pictures)
        return held, self.pictures[held]

    def drop_undone(self) -> None:
        self.pictures = {held: it for held, it in self.pictures.items() if held <= self._history.finished}

    def drop_settled(self) -> None:
        """The history then begins at the newest picture that no undo can reach behind."""
        if start := max(held for held in self.pictures if held <= self._history.settled):
            del self._history.strokes[:start]
            self.pictures = {held - start: it for held, it in self.pictures.items() if held >= start}


def pack(picture: Pixels) -> bytes:
    """Each row as its difference from the one before, which compresses better."""
    return zlib.compress(np.diff(picture, axis=0, prepend=np.uint8(0)).tobytes(), 3)


def unpack(checkpoint: bytes, blank: Pixels) -> Pixels:
    """No bytes stand for the base colour."""
    if not checkpoint:
        return blank
    rows = np.frombuffer(zlib.decompressobj().decompress(checkpoint, blank.size), np.uint8)
    return rows.reshape(blank.shape).cumsum(axis=0, dtype=np.uint8)
