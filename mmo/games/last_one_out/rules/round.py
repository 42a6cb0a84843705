"""One playing of one challenge. It runs the challenge's code, and keeps its signals and failures in check."""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from mmo.engine.zone import Zone
from mmo.games.last_one_out.messages import BecameSafe, DoorOpened, Eliminated, PlayMode, SignBoard
from mmo.games.last_one_out.models import Challenge
from mmo.games.last_one_out.rules.contestant import Contestant
from mmo.games.last_one_out.rules.context import Context
from mmo.games.last_one_out.rules.controls import Controls
from mmo.games.last_one_out.rules.course import Course
from mmo.games.last_one_out.rules.fuse import Fuse
from mmo.games.last_one_out.rules.scripts import Scripts
from mmo.protocol.clock import NEVER, TICK, ticks

log = logging.getLogger(__name__)


class Round:
    """`prepare`, `start`, `tick` until it is `over` or its mode has seen enough, then `stop`."""

    def __init__(
        self,
        zone: Zone,
        challenge_id: int,
        challenge: Challenge,
        mode: PlayMode,
        number: int,
        players: Sequence[int],
    ) -> None:
        self.zone, self.id, self.challenge = zone, challenge_id, challenge
        self.mode: PlayMode = mode
        self.number = number
        self.course, self.signs = Course(zone), SignBoard()
        self.active = {player: Contestant(zone, zone.actors[player]) for player in players}
        self.safe: list[int] = []  # in the order of their SafeIndex
        self.out: list[int] = []
        self.reason: str | None = None  # why it has ended
        self.failed = False
        self.started: int | None = None
        self.deadline = NEVER
        self._listening = self._stopped = False
        self._logic: Any = None
        self._fuse = Fuse()
        self._bots: dict[int, tuple[Any, Controls]] = {}

    @property
    def seconds(self) -> float:
        return 0.0 if self.started is None else (self.zone.tick - self.started) * TICK

    @property
    def over(self) -> bool:
        """With nobody left at risk there is nothing more to decide."""
        return self.failed or self.reason is not None or all(it.safe for it in self.active.values())

    def prepare(self, scripts: Scripts, skills: Mapping[int, float]) -> None:
        """Bots play for those who have a skill."""

        def init() -> None:
            self._logic = scripts.load(self.challenge, "logic.py", self._fuse).Logic()
            self._logic.init(Context(self))
            if steered := [player for player in self.active.values() if player.id in skills]:
                kind = scripts.load(self.challenge, "bot.py", self._fuse).Bot
                for player in steered:
                    controls = Controls(self.zone, player, skills[player.id], self.zone.random("bots"))
                    self._bots[player.id] = (bot := kind()), controls
                    bot.init(self._logic, controls)

        self._run(init)

    def start(self) -> None:
        self.started, self._listening = self.zone.tick, True
        if self.challenge.round_time:
            self.deadline = self.zone.tick + max(1, ticks(self.challenge.round_time))
        self.zone.bus.emit(DoorOpened(self.zone.time, 0, 0, self.id))
        self._run(lambda: self._logic.start())

    def tick(self) -> None:
        self._run(self._play)
        if self.zone.tick >= self.deadline and not self.over:
            self.reason = "timeout"
            self.stop("timeout", listening=True)

    def stop(self, reason: str, listening: bool = False) -> None:
        """The logic hears of it once, and only if it has been started."""
        if self.started is not None and not self._stopped:
            self._stopped, self._listening = True, listening
            self._run(lambda: self._logic.stop(reason))
        self._stopped, self._listening = True, False
        for player in list(self._bots):
            self._rest(player)

    def holds(self, player: int) -> bool:
        return player in self.active and not self._stopped

    def remove(self, player: int) -> None:
        self.active.pop(player, None)
        self._rest(player)

    def make_safe(self, player: int) -> None:
        if self._at_risk(player):
            self.active[player].safe = True
            self.safe.append(player)
            self.zone.bus.emit(BecameSafe(self.zone.time, 0, player, len(self.safe)))

    def eliminate(self, player: int, reason: str) -> None:
        if self._at_risk(player):
            self.remove(player)
            self.out.append(player)
            self.zone.bus.emit(Eliminated(self.zone.time, 0, player, reason))

    def end(self, reason: str) -> None:
        if self._listening:
            self._listening = False
            self.reason = reason if self.reason is None else self.reason

    def _at_risk(self, player: int) -> bool:
        return self._listening and player in self.active and not self.active[player].safe

    def _play(self) -> None:
        if hasattr(self._logic, "tick"):
            self._logic.tick()
        for bot, _ in list(self._bots.values()):
            bot.tick()

    def _rest(self, player: int) -> None:
        if player in self._bots:
            self._bots.pop(player)[1].stand()

    def _run(self, code: Callable[[], object]) -> None:
        self._fuse.laps = 0
        try:
            code()
        except (Exception, SystemExit):
            log.exception("The challenge %r has failed, so its round is void", self.challenge.folder)
            self.failed, self._listening = True, False
