"""A body's paint as a client holds it."""

from collections.abc import Callable

from mmo.games.chameleon.messages import UNDO, CoatDelivery, Stroke
from mmo.games.chameleon.paint.canvas import Canvas
from mmo.games.chameleon.paint.checkpoint import Checkpoints, unpack
from mmo.games.chameleon.paint.history import History
from mmo.games.chameleon.paint.skin import Pixels

CHECKPOINT_EVERY = 8  # strokes; an undo paints fewer than this again


class Coat:
    def __init__(
        self,
        number: int,
        canvas: Callable[[Pixels], Canvas],
        blank: Pixels,
        delivery: CoatDelivery | None = None,
    ) -> None:
        start = unpack(delivery.checkpoint, blank) if delivery else blank
        self.history = (
            History(delivery.strokes, delivery.undoable, delivery.revision) if delivery else History()
        )
        self.number, self._canvas = number, canvas(start)
        self._wet = b""  # dabs that continue the last stroke, and are not on the canvas yet
        self._checkpoints = Checkpoints(self.history, start)
        self._replay()

    @property
    def canvas(self) -> Canvas:
        """Dabs wait until somebody looks, since many at once cost little more than one."""
        if self._wet:
            self._canvas.paint(Stroke(None, self._wet))
            self._wet = b""
        return self._canvas

    @property
    def edition(self) -> tuple[int, int]:
        return self.number, self.history.revision

    def add(self, stroke: Stroke) -> None:
        history = self.history
        if stroke.brush:
            self._keep(len(history.strokes))
        history.add(stroke)
        if stroke == UNDO:
            self._replay()
        elif stroke.brush:
            self.canvas.paint(stroke)
        else:
            self._wet += stroke.dabs
        self._checkpoints.drop_settled()

    def move_to(self, canvas: Callable[[Pixels], Canvas]) -> None:
        """Carries on with another kind of canvas, even in the middle of a stroke."""
        self._canvas = canvas(self._checkpoints.pictures[0])
        self._replay()

    def _replay(self) -> None:
        """From a checkpoint before the last stroke, so that the stroke can still be continued."""
        self._wet = b""
        self._checkpoints.drop_undone()
        held, picture = self._checkpoints.newest
        self.canvas.load(picture)
        for count, stroke in enumerate(self.history.strokes[held:], held):
            self._keep(count)
            self.canvas.paint(stroke)

    def _keep(self, count: int) -> None:
        if count % CHECKPOINT_EVERY == 0 and count not in self._checkpoints.pictures:
            self._checkpoints.pictures[count] = self.canvas.read()
