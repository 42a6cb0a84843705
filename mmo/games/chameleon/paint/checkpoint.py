"""A picture as it travels. No bytes stand for the base colour."""

import zlib

import numpy as np

from mmo.games.chameleon.paint.skin import Pixels


def pack(picture: Pixels) -> bytes:
    return zlib.compress(picture.tobytes(), 3)


def unpack(checkpoint: bytes, blank: Pixels) -> Pixels:
    if not checkpoint:
        return blank
    return np.frombuffer(zlib.decompressobj().decompress(checkpoint, blank.size), np.uint8).reshape(
        blank.shape
    )
