"""How fast a player may paint."""

from mmo.games.chameleon.messages import UNDO, Stroke
from mmo.games.chameleon.paint.history import dabs_in

RATE, BURST = 300, 1200  # dabs a second, and at once
BRUSH_COST = 12  # in dabs, for starting a stroke or undoing one


class Allowance:
    """Counted in dabs. A client holds back at `share` of it, to stay clear."""

    def __init__(self, share: float = 1.0) -> None:
        self._left = self._most = BURST * share
        self._time = 0.0

    def spend(self, stroke: Stroke, time: float) -> bool:
        cost = dabs_in([stroke]) + (BRUSH_COST if stroke.brush or stroke == UNDO else 0)
        self._left, self._time = min(self._most, self._left + max(0, time - self._time) * RATE), time
        if cost > self._left:
            return False
        self._left -= cost
        return True
