"""Turns the pointer's way across the screen into strokes."""

from math import dist

import numpy as np
from msgspec.structs import replace

from mmo.games.chameleon.anatomy import Anatomy
from mmo.games.chameleon.client.wardrobe import Wardrobe
from mmo.games.chameleon.messages import UNDO, Brush, Stroke
from mmo.games.chameleon.paint.brush import DAB, Glass, apart, dab_at, parts_of
from mmo.games.chameleon.paint.coat import Coat
from mmo.games.chameleon.paint.history import MESSAGE_DABS, PACE, cost_of
from mmo.geometry.shapes import Floats
from mmo.protocol.allowance import Allowance

SENDING_PERIOD = 1 / 60  # seconds; a server takes only so many messages
SPACING = 0.3  # of the radius: the pointer's finer steps are joined into one dab
FINEST_STEP, COARSEST_STEP = 0.002, 0.012  # metres
MESSAGE_BYTES = MESSAGE_DABS * DAB.itemsize


class Easel:
    """Directions are rays from the eye in the body's space. What the allowance holds back comes later."""

    def __init__(self, anatomy: Anatomy, wardrobe: Wardrobe, me: int) -> None:
        self.glass: Glass | None = None  # while a stroke lasts
        self._anatomy, self._wardrobe, self._me = anatomy, wardrobe, me
        self._coat: Coat | None = None
        self._allowance = Allowance(PACE._replace(burst=PACE.burst * 0.6))  # messages may arrive in a heap
        self._waiting: list[Stroke] = []
        self._undone: list[Stroke] = []
        self._spot: Floats = np.zeros(2)
        self._pointed: Floats = np.zeros(2)
        self._begun = self._on_body = False
        self._time = self._sent = 0.0

    @property
    def can_undo(self) -> bool:
        return bool(self._coat and self._coat.history.undoable)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def press(self, brush: Brush, direction: Floats) -> None:
        self.glass, self._begun, self._on_body = Glass(self._anatomy, brush), False, False
        self._spot = self._pointed = self.glass.spot(direction)
        self._reach(self.glass)

    def drag(self, *directions: Floats) -> None:
        """Along the way that the pointer has taken, with only as many dabs as its bends need."""
        if glass := self.glass:
            step = min(max(glass.brush.radius * SPACING, FINEST_STEP), COARSEST_STEP)
            for bend in _bends(np.array([self._spot, *map(glass.spot, directions)]), step / 3):
                self._pointed = bend
                if dist(self._spot, self._pointed) >= step:
                    self._reach(glass)

    def lift(self) -> None:
        if self.glass and dist(self._spot, self._pointed):
            self._reach(self.glass)
        self.glass = None

    def fill(self, brush: Brush) -> None:
        self.lift()
        self._undone.clear()
        self._waiting.append(Stroke(replace(brush, fills=True), bytes(DAB.itemsize)))

    def undo(self) -> None:
        self.lift()
        self._waiting.append(UNDO)

    def redo(self) -> None:
        self.lift()
        if self._undone:
            self._waiting.append(self._undone.pop())

    def update(self, seconds: float) -> None:
        self._time += seconds
        if self._coat is not (coat := self._wardrobe.coats.get(self._me)):
            self._coat, self._undone, self.glass = coat, [], None
            self._waiting.clear()
        if coat and self._waiting and self._time >= self._sent + SENDING_PERIOD:
            self._send(coat)

    def _reach(self, glass: Glass) -> None:
        """Dabs beside the body are left out, but for the one from which the brush comes back onto it."""
        start, self._spot = self._spot, self._pointed
        dab = glass.dab(start, self._spot)
        was_on, self._on_body = self._on_body, bool(parts_of(dab))
        if not self._on_body:
            return
        dabs = dab if was_on else dab_at(start) + dab
        if self._begun and self._waiting and self._waiting[-1] != UNDO:
            self._waiting[-1] = replace(self._waiting[-1], dabs=self._waiting[-1].dabs + dabs)
        else:
            self._waiting.append(Stroke(None if self._begun else glass.brush, dabs))
        self._begun = True
        self._undone.clear()

    def _send(self, coat: Coat) -> None:
        whole, history = self._waiting[0], coat.history
        piece, rest = replace(whole, dabs=whole.dabs[:MESSAGE_BYTES]), whole.dabs[MESSAGE_BYTES:]
        if whole == UNDO and not history.undoable:
            del self._waiting[0]
        elif not history.takes(piece):  # too long a stroke goes on as a new one
            last = history.strokes[-1]
            self._waiting[0] = Stroke(last.brush, last.dabs[-DAB.itemsize :] + whole.dabs)
        elif self._allowance.spend(cost_of(piece), self._time):
            if whole == UNDO:
                self._undone.append(history.strokes[-1])
            self._waiting[:1], self._sent = [Stroke(None, rest)] if rest else [], self._time
            self._wardrobe.paint(self._me, piece)


def _bends(way: Floats, tolerance: float) -> list[Floats]:
    """The points after the first that a line needs to stay near the way (Ramer, Douglas and Peucker)."""
    strays = apart(way[:, 0], way[:, 1], way[[0, -1]])
    if strays[farthest := int(strays.argmax())] <= tolerance:
        return [way[-1]]
    return _bends(way[: farthest + 1], tolerance) + _bends(way[farthest:], tolerance)
