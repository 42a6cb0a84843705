"""A coat as the host keeps it. Checkpoints are baked by a thread, outside the tick."""

from concurrent.futures import Future, ThreadPoolExecutor

from mmo.games.chameleon.anatomy import Anatomy
from mmo.games.chameleon.messages import UNDO, AskForCoat, CoatDelivery, Stroke
from mmo.games.chameleon.models import Paint
from mmo.games.chameleon.paint.canvas import CpuCanvas
from mmo.games.chameleon.paint.checkpoint import Checkpoints, pack, unpack
from mmo.games.chameleon.paint.history import PACE, History, dabs_in
from mmo.games.chameleon.paint.skin import skin_of
from mmo.protocol.allowance import Allowance

CHECKPOINT_STROKES, CHECKPOINT_DABS = 16, 400  # either many finished ones are baked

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
        self._checkpoints = Checkpoints(self.history, b"")
        self._in_the_kiln = 0  # how many of the history's strokes it will hold, or 0 if one was taken back

    def add(self, stroke: Stroke) -> None:
        self.history.add(stroke)
        if stroke == UNDO:
            self._checkpoints.drop_undone()
            if self._in_the_kiln > self.history.finished:
                self._in_the_kiln = 0

    def tend(self) -> None:
        if self.baking and not self.baking.done():
            return
        history, checkpoints = self.history, self._checkpoints
        if self.baking and self._in_the_kiln:
            checkpoints.pictures[self._in_the_kiln] = self.baking.result()
        checkpoints.drop_settled()
        held, picture = checkpoints.newest
        wet, self.baking = history.strokes[held : history.finished], None
        if len(wet) >= CHECKPOINT_STROKES or dabs_in(wet) >= CHECKPOINT_DABS:
            self._in_the_kiln = history.finished
            self.baking = _kiln.submit(bake, self._anatomy, self._paint, picture, wet)

    def delivery(self, asked: AskForCoat) -> CoatDelivery:
        self.tend()
        history = self.history
        held, picture = (0, self._checkpoints.pictures[0]) if asked.whole else self._checkpoints.newest
        strokes = tuple(history.strokes[held:])
        undoable = min(history.undoable, len(strokes))
        return CoatDelivery(asked.ticket, self.number, history.revision, picture, strokes, undoable)
