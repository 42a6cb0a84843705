"""Packs glyphs, icons and maps into one square picture."""

from collections.abc import Callable, Hashable

from PIL.Image import Image

from mmo.client.ui.quads import NO_PICTURE, Rect

SIDE = 2048


class Atlas:
    def __init__(self) -> None:
        self.waiting: list[tuple[Rect, Image]] = []  # not yet copied to the texture
        self.full = False
        self._placed: dict[Hashable, Rect] = {}
        self._shelves: dict[int, tuple[int, int]] = {}  # the next free spot, by height
        self._used = 0

    def find(self, key: Hashable, paint: Callable[[], Image]) -> Rect:
        """Where a picture lies. It is painted the first time that it is asked for."""
        if key not in self._placed:
            self._placed[key] = self.add(paint())
        return self._placed[key]

    def add(self, image: Image) -> Rect:
        height = -(-image.height // 8) * 8
        x, y = self._shelves.get(height, (SIDE, 0))
        if x + image.width > SIDE:
            x, y = 0, self._used
            self._used += height
        if y + height > SIDE:
            self.full = True
            return NO_PICTURE
        self._shelves[height] = (x + image.width, y)
        rect = Rect(x, y, *image.size)
        self.waiting.append((rect, image))
        return rect
