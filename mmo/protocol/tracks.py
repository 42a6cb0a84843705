"""How a part of a scene moves: a function of the tick, which host and client both evaluate."""

from bisect import bisect_right
from operator import itemgetter

from msgspec import Struct

from mmo.protocol.boards import Board

Key = tuple[int, float, float, float, float]  # a tick, then a `Shift`
Shift = tuple[float, float, float, float]  # metres along the scene's x, y and z, then radians of yaw

AT_REST: Shift = (0.0, 0.0, 0.0, 0.0)


class Track(Struct, frozen=True, array_like=True):
    """The `mover` with this label goes evenly from key to key. It holds the first and the last."""

    node: str
    keys: tuple[Key, ...]
    loop: bool = False  # from the last key, start again at the first

    def at(self, tick: float) -> Shift:
        keys = self.keys
        if not keys:
            return AT_REST
        first, last = keys[0][0], keys[-1][0]
        if self.loop and first < last <= tick:
            tick = first + (tick - first) % (last - first)
        if tick <= first or tick >= last:
            return keys[0 if tick <= first else -1][1:]
        index = bisect_right(keys, tick, key=itemgetter(0))
        (start, x, y, z, yaw), (end, to_x, to_y, to_z, to_yaw) = keys[index - 1 : index + 1]
        share = (tick - start) / (end - start)
        return (
            x + (to_x - x) * share,
            y + (to_y - y) * share,
            z + (to_z - z) * share,
            yaw + (to_yaw - yaw) * share,
        )


class Tracks(Board, frozen=True):
    """How the zone's movers move. Those that it leaves out are at rest."""

    tracks: tuple[Track, ...] = ()
