"""The strokes of one coat. The host and every client keep one, and so agree on what an undo takes back."""

from collections.abc import Iterable

from mmo.games.chameleon.messages import UNDO, Stroke
from mmo.games.chameleon.paint.brush import DAB
from mmo.protocol.allowance import Rate

MESSAGE_DABS = 64
STROKE_DABS = 400
UNDO_STROKES = 32
UNDO_DABS = 2000  # a painter who reconnects replays all that can still be undone
PACE = Rate(300, 1200)  # dabs that a player may paint
BRUSH_COST = 12  # in dabs, for starting a stroke or undoing one


def dabs_in(strokes: Iterable[Stroke]) -> int:
    return sum(len(stroke.dabs) for stroke in strokes) // DAB.itemsize


def cost_of(stroke: Stroke) -> int:
    return dabs_in([stroke]) + (BRUSH_COST if stroke.brush or stroke == UNDO else 0)


class History:
    """`strokes` are those since a checkpoint. The last `undoable` of them can be taken back."""

    def __init__(self, strokes: Iterable[Stroke] = (), undoable: int = 0, revision: int = 0) -> None:
        self.strokes, self.undoable, self.revision = list(strokes), undoable, revision

    @property
    def settled(self) -> int:
        """How many strokes can no longer be undone."""
        return len(self.strokes) - self.undoable

    @property
    def finished(self) -> int:
        """How many can no longer be continued."""
        return max(0, len(self.strokes) - 1)

    def takes(self, stroke: Stroke) -> bool:
        if stroke == UNDO:
            return self.undoable > 0
        if len(stroke.dabs) % DAB.itemsize or not 0 < dabs_in([stroke]) <= MESSAGE_DABS:
            return False
        if stroke.brush:
            return True
        begun = self.strokes[-1].brush if self.undoable else None
        return bool(begun and not begun.fills) and dabs_in([self.strokes[-1], stroke]) <= STROKE_DABS

    def add(self, stroke: Stroke) -> None:
        self.revision += 1
        if stroke == UNDO:
            self.strokes.pop()
            self.undoable -= 1
            return
        if stroke.brush:
            self.strokes.append(stroke)
            self.undoable = min(self.undoable + 1, UNDO_STROKES)
        else:
            self.strokes[-1] = Stroke(self.strokes[-1].brush, self.strokes[-1].dabs + stroke.dabs)
        while dabs_in(self.strokes[-self.undoable :]) > UNDO_DABS:
            self.undoable -= 1
