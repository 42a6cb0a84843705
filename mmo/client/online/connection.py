"""The `Connection` to a server. If the line drops, it joins again for as long as the server keeps a place."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread
from typing import TypeVar

from msgspec.structs import replace

from mmo.bots.autopilot import Autopilot
from mmo.client.online.playout import Playout
from mmo.net.child import ChildServer
from mmo.net.joining import Visitor
from mmo.net.keyring import KeyringError, Pass
from mmo.net.link import Link, LinkError
from mmo.net.messages import Circle, RecoveryCode, SetTown
from mmo.net.prediction import Prediction
from mmo.net.towns import Town
from mmo.protocol.clock import THINK_TICKS, ticks
from mmo.protocol.intentions import Message, Move
from mmo.protocol.view import View

Result = TypeVar("Result")

BATCH_TICKS = 2  # movement goes out at 15 Hz, and anything else at once
SILENCE, RETRY, GIVE_UP = ticks(8), ticks(2), ticks(60)
PASSING = {"lost", "silent", "unreachable"}  # reasons to try again


def in_background(work: Callable[[], Result]) -> Future[Result]:
    """Unlike an executor's, this thread does not keep the program from ending."""
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


def abandon(joining: Future[Link]) -> None:
    """Nobody waits for this link any more."""
    joining.add_done_callback(lambda it: None if it.exception() else it.result().close())


class OnlineConnection:
    pausable = False

    def __init__(self, visitor: Visitor, link: Link, autopilot: Autopilot | None = None) -> None:
        self.visitor, self.autoplay = visitor, autopilot is not None
        self.news: list[Message] = []  # for whoever reads it to empty
        self.ended: LinkError | None = None
        self.hosted: ChildServer | None = None  # the server, if this window has started it
        self.kept = visitor.keyring.pass_for(visitor.invite.key)
        self._town = visitor.town  # as last chosen, until the server confirms its cell
        self._autopilot = autopilot
        self._ticks = self._steered = 0
        self._attach(link)

    def _attach(self, link: Link) -> None:
        self._link: Link | None = link
        self._rejoining: Future[Link] | None = None
        self.content, self.name = link.content, link.name
        self.prediction = Prediction(link.content)
        self._playout = Playout(self.prediction)
        self._batch: list[Message] = []
        self._urgent, self._heard = False, self._ticks

    @property
    def interrupted(self) -> bool:
        return self._link is None

    def send(self, intention: Message) -> None:
        if not self._link:
            return
        if isinstance(intention, Move) and intention.frame:
            self._steered = self._ticks + THINK_TICKS
            if frame := self.prediction.take(intention):
                self._batch.append(frame)
        else:
            self._batch.append(intention)
            self._urgent = self._urgent or not hasattr(intention, "frame")

    def choose_town(self, town: Town | None) -> None:
        self._town = town
        self.send(SetTown(town.cell if town else ""))

    def tick(self) -> Sequence[View]:
        self._ticks += 1
        if not self._link:
            self._rejoin()
            return ()
        if self._autopilot:
            self.send(self._autopilot.next_frame())
        try:
            view = self._exchange(self._link)
        except LinkError as error:
            self._link, self._heard = None, self._ticks
            self._give_up_on(error)
            return ()
        if not view:
            return ()
        if self._autopilot and self._ticks % THINK_TICKS == 0:
            for intention in self._autopilot.think(view, self.content):
                self.send(intention)
        return (view,)

    def close(self) -> None:
        if self._link:
            self._link.send(self._batch)
            self._link.close()
        if self._rejoining:
            abandon(self._rejoining)
        self._link = self._rejoining = None

    def _exchange(self, link: Link) -> View | None:
        if self._urgent or self._ticks % BATCH_TICKS == 0:
            link.send(self._batch)
            self._batch, self._urgent = [], False
        try:
            for view in link.receive():
                self._playout.add(view)
                self._heard = self._ticks
            shown = self._playout.next_view(steering=self._ticks <= self._steered)
        except (ValueError, LookupError, TypeError) as error:  # its parts do not fit together
            link.close()
            raise LinkError("garbled") from error
        finally:
            while link.news:
                self._take(link.news.pop(0))
        if self._ticks - self._heard > SILENCE:
            link.close(goodbye=False)
            raise LinkError("lost")
        return shown

    def _give_up_on(self, error: LinkError) -> None:
        """Unless it may pass."""
        self.ended = None if error.reason in PASSING else error
        if error.reason == "deleted":
            self._keep(replace(self.kept, name="", recovery_code="", town=""))

    def _take(self, news: Message) -> None:
        self.news.append(news)
        kept = self.kept
        if isinstance(news, RecoveryCode):
            kept = replace(kept, recovery_code=news.code)
        elif isinstance(news, Circle) and (not news.cell or (self._town and self._town.cell == news.cell)):
            kept = replace(kept, town=str(self._town) if news.cell else "")
        self._keep(kept)

    def _keep(self, kept: Pass) -> None:
        if kept != self.kept:
            self.kept = kept
            with suppress(KeyringError):  # what changes here is only for showing, and the secret is safe
                self.visitor.keyring.keep(self.visitor.invite.key, kept)

    def _rejoin(self) -> None:
        waited, attempt = self._ticks - self._heard, self._rejoining
        if self.ended:
            return
        if attempt and attempt.done():
            self._rejoining = None
            try:
                self._attach(attempt.result())
            except LinkError as error:
                self._give_up_on(error)
        elif not attempt and waited > GIVE_UP:
            self.ended = LinkError("lost")
        elif not attempt and waited % RETRY == 1:
            returning = Visitor(self.visitor.keyring, self.visitor.invite)
            self._rejoining = in_background(lambda: returning.join(self.content))
