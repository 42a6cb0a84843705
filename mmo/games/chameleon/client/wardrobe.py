"""Keeps this client's coats like the host's: by strokes as they come, and by asking if some are missed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import randrange

from mmo.games.chameleon.messages import (
    AskForCoat,
    BodyPainted,
    CoatDelivery,
    Figure,
    FigureBoard,
    PaintBody,
    Stroke,
)
from mmo.games.chameleon.paint.canvas import Canvas
from mmo.games.chameleon.paint.coat import Coat
from mmo.games.chameleon.paint.skin import Pixels
from mmo.protocol.boards import find
from mmo.protocol.intentions import Message
from mmo.protocol.view import View

PATIENCE = 2.0  # seconds for the host to take the player's own stroke, or to answer


@dataclass
class Request:
    ticket: int
    time: float
    since: list[BodyPainted] = field(default_factory=list)  # what the answer may not hold yet


class Wardrobe:
    """A body without a coat is not drawn, lest it flash up white. One that is behind shows meanwhile."""

    def __init__(
        self, canvas: Callable[[Pixels], Canvas], blank: Pixels, send: Callable[[Message], None]
    ) -> None:
        self.coats: dict[int, Coat] = {}
        self.complete = True
        self._canvas, self._blank, self._send = canvas, blank, send
        self._figures: dict[int, Figure] = {}
        self._behind: set[Coat] = set()
        self._asked: dict[int, Request] = {}  # by painter
        self._ticket = randrange(1 << 30)  # the host may still hold an answer to an earlier window
        self._confirmed = 0.0  # when the host last kept up with the player's own strokes

    def paint(self, me: int, stroke: Stroke) -> None:
        """The player's own stroke shows at once."""
        coat = self.coats[me]
        coat.add(stroke)
        self._send(PaintBody(coat.history.revision, stroke))

    def forget(self) -> None:
        self.coats, self._asked = {}, {}

    def move_to(self, canvas: Callable[[Pixels], Canvas]) -> None:
        self._canvas = canvas
        for coat in self.coats.values():
            coat.move_to(canvas)

    def receive(self, view: View) -> None:
        board, me = find(view.boards, FigureBoard), view.me.id
        before = self._figures
        self._figures = {it.id: it for it in board.figures if it.role != "hunter"} if board else {}
        self.coats = {
            player: coat
            for player, coat in self.coats.items()
            if player in self._figures and self._figures[player].coat == coat.number
        }
        self._follow(event for event in view.events if isinstance(event, BodyPainted))
        self._unpack(view)
        for figure in self._figures.values():
            self._check(figure, before.get(figure.id, figure), figure.id == me, view.time)
        self._ask(view)

    def _follow(self, strokes: Iterable[BodyPainted]) -> None:
        """The player's own strokes come back too, and are then behind their coat."""
        for painted in strokes:
            coat = self.coats.get(painted.source)
            in_turn = coat and coat.edition == (painted.coat, painted.revision - 1)
            if request := self._asked.get(painted.source):
                request.since.append(painted)
            elif coat and in_turn and coat.history.takes(painted.stroke):  # an undo may reach too far back
                coat.add(painted.stroke)

    def _unpack(self, view: View) -> None:
        """One coat a view, since each takes a while."""
        painters = {request.ticket: painter for painter, request in self._asked.items()}
        answers = (it for it in view.boards if isinstance(it, CoatDelivery) and it.ticket in painters)
        if delivery := next(answers, None):
            painter = painters[delivery.ticket]
            self.coats[painter] = Coat(delivery.coat, self._canvas, self._blank, delivery)
            self._confirmed = view.time
            self._follow(self._asked.pop(painter).since)

    def _check(self, figure: Figure, before: Figure, own: bool, time: float) -> None:
        if not (coat := self.coats.get(figure.id)):
            if not figure.revision:
                self.coats[figure.id] = Coat(figure.coat, self._canvas, self._blank)
            return
        if own and (coat.history.revision == figure.revision or figure.revision != before.revision):
            self._confirmed = time
        # A board can be a view ahead of the events, so the one before is the measure.
        behind = before.coat == coat.number and coat.history.revision < before.revision
        if own and (behind or time - self._confirmed > PATIENCE):
            del self.coats[figure.id]
        elif behind:
            self._behind.add(coat)

    def _ask(self, view: View) -> None:
        me, asked, self._asked = view.me.id, self._asked, {}
        self._behind.intersection_update(self.coats.values())
        self.complete = self._figures.keys() <= self.coats.keys()
        for painter in sorted(self._figures, key=lambda player: player != me):
            coat = self.coats.get(painter)
            if coat and coat not in self._behind:
                continue
            if not (request := asked.get(painter)) or view.time > request.time + PATIENCE * 3:
                self._ticket += 1
                request = Request(self._ticket, view.time)
                self._send(AskForCoat(painter, request.ticket, whole=painter == me or bool(coat)))
            self._asked[painter] = request
