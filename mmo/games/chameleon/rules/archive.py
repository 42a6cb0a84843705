"""A coat as the host keeps it. Checkpoints are baked by a thread, outside the tick."""

from concurrent.futures import Future, ThreadPoolExecutor

from mmo.games.chameleon.anatomy import Anatomy
from mmo.games.chameleon.messages import CoatDelivery, Stroke
from mmo.games.chameleon.models import Paint
from mmo.games.chameleon.paint.canvas import CpuCanvas
from mmo.games.chameleon.paint.checkpoint import pack, unpack
from mmo.games.chameleon.paint.history import PACE, History, dabs_in
from mmo.games.chameleon.paint.skin import skin_of
from mmo.protocol.allowance import Allowance

CHECKPOINT_STROKES, CHECKPOINT_DABS = 16, 400  # either many that can no longer be undone are baked

_kiln = ThreadPoolExecutor(1, "chameleon-checkpoints")


def bake(anatomy: Anatomy, paint: Paint, checkpoint: bytes, strokes: list[Stroke]) -> bytes:
    skin = skin_of(anatomy, paint.resolution)
    canvas = CpuCanvas(anatomy, skin, unpack(checkpoint, skin.blank(paint.base_colour)))
    for stroke in strokes:
        canvas.paint(stroke)
    return pack(canvas.read())


class Archive:
    """One coat. When a checkpoint gets done changes how it is delivered, but not the picture or the game."""

    def __init__(self, number: int, anatomy: Anatomy, paint: Paint) -> None:
        self.number, self.history, self.allowance = number, History(), Allowance(PACE)
        self.baking: Future[bytes] | None = None
        self._anatomy, self._paint = anatomy, paint
        self._checkpoint, self._baked = b"", 0

    def tend(self) -> None:
        if self.baking and self.baking.done():
            self._checkpoint, self.baking = self.baking.result(), None
            del self.history.strokes[: self._baked]
        settled = self.history.settled
        if not self.baking and (len(settled) >= CHECKPOINT_STROKES or dabs_in(settled) >= CHECKPOINT_DABS):
            self._baked = len(settled)
            self.baking = _kiln.submit(bake, self._anatomy, self._paint, self._checkpoint, settled)

    def delivery(self, ticket: int) -> CoatDelivery:
        self.tend()
        history = self.history
        strokes = tuple(history.strokes)
        return CoatDelivery(
            ticket, self.number, history.revision, self._checkpoint, strokes, history.undoable
        )
