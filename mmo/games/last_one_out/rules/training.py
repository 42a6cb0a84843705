"""Training: one player, one attempt after another, with no points and no end."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from mmo.games.last_one_out.messages import (
    EndTraining,
    GameplaceBoard,
    GiveUp,
    Outcome,
    PickAtRandom,
    PickChallenge,
    Standing,
    StartChallenge,
)
from mmo.games.last_one_out.models import TUTORIAL
from mmo.games.last_one_out.rules.round import Round
from mmo.protocol.intentions import Message

if TYPE_CHECKING:
    from mmo.games.last_one_out.rules.gameplace import Gameplace

REBUILD_TICKS = 6  # between two maps, however fast the picks come


class Training:
    def __init__(self, place: "Gameplace", player: int, unlock_all: bool) -> None:
        self._place, self._player = place, player
        self._name = place.zone.actors[player].name
        self._random = False
        self._built = 0  # the tick of the last map
        self._unlocked = tuple(
            key
            for key in place.playable(bots=bool(place.skills))
            if unlock_all or key == TUTORIAL or place.careers.record(player, key).played
        )
        self._chosen = self._unlocked[0] if self._unlocked else None

    def begin(self) -> None:
        self._prepare(self._chosen)

    def tick(self) -> None:
        place = self._place
        if place.phase == "playing" and place.round:
            place.round.tick()
            self._judge(place.round)
        elif place.phase == "pause" and place.due:
            self._prepare(self._draw() if self._random else self._chosen)
        elif place.phase == "choosing" and place.zone.tick >= self._built + REBUILD_TICKS:
            self._follow_choice()

    def intend(self, player: int, intention: Message) -> None:
        place, round = self._place, self._place.round
        if player != self._player or round is None:
            return
        choosing = place.phase == "choosing"
        match intention:
            case PickChallenge(challenge) if choosing and not self._random and challenge in self._unlocked:
                self._chosen = challenge
            case PickAtRandom(random) if random != self._random:
                self._random = random
                if random and choosing:
                    self._chosen = self._draw()
            case StartChallenge() if choosing:
                self._start()
            case GiveUp() if place.phase == "playing":
                round.end("lose")
                self._judge(round)
            case EndTraining():
                self.lose(player)

    def lose(self, player: int) -> None:
        """An attempt that is cut short counts neither way."""
        if player == self._player:
            self._place.close()

    def describe(self, board: GameplaceBoard) -> GameplaceBoard:
        standing = Standing(self._player, self._name, "playing", 0, 0, False)
        return replace(
            board, mode="training", standings=(standing,), unlocked=self._unlocked, random=self._random
        )

    def _start(self) -> None:
        self._follow_choice()
        if round := self._place.round:
            if not round.failed:
                self._place.open_door()
            self._judge(round)

    def _follow_choice(self) -> None:
        if self._place.round and self._place.round.id != self._chosen:
            self._prepare(self._chosen)

    def _draw(self) -> int:
        """Not the same twice in a row, if there is a choice."""
        others = [key for key in self._unlocked if key != self._chosen]
        return self._place.zone.random("next challenge").choice(others or self._unlocked)

    def _prepare(self, challenge: int | None) -> None:
        place = self._place
        if challenge is None or challenge not in place.playable(bots=False):  # a reload may have removed it
            place.close()
        else:
            self._chosen, self._built = challenge, place.zone.tick
            place.set_up(challenge, "training", 1, [self._player])
            place.enter("choosing")

    def _judge(self, round: Round) -> None:
        if not round.over:
            return
        outcome: Outcome = "win" if round.safe else "lose"  # for a challenge that does not say
        if round.reason in ("win", "lose", "timeout"):
            outcome = round.reason  # type: ignore[assignment]
        round.stop("error" if round.failed else outcome)
        if not round.failed:
            self._place.careers.train(self._player, round.id, outcome == "win", round.seconds)
        self._place.pause("void" if round.failed else outcome)
