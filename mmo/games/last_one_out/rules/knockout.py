"""Multiplayer: round follows round until exactly one player is left."""

import logging
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from mmo.games.last_one_out.messages import GameplaceBoard, Outcome, RoundEnded, Standing, State
from mmo.games.last_one_out.models import TUTORIAL
from mmo.games.last_one_out.rules.placing import banish
from mmo.games.last_one_out.rules.round import Round
from mmo.host.match import Result
from mmo.protocol.events import Notice
from mmo.protocol.intentions import Message

if TYPE_CHECKING:
    from mmo.games.last_one_out.rules.gameplace import Gameplace

log = logging.getLogger(__name__)

MOST_DOUBLINGS = 40  # so that an endless run of draws still fits a database's integer


def points_for(rounds_survived: int) -> int:
    return 1 << min(rounds_survived - 1, MOST_DOUBLINGS) if rounds_survived else 0


class Knockout:
    def __init__(self, place: "Gameplace", players: Sequence[int], forced: int) -> None:
        self._place, self._forced = place, forced
        self._names = {player: place.zone.actors[player].name for player in players}
        self._contenders = list(players)  # who has started this round, or will start the next
        self._survived = dict.fromkeys(players, 0)
        self._gone: list[int] = []  # out for good, earliest first
        self._quitters: set[int] = set()
        self._ranked = not place.skills
        self._played: Counter[int] = Counter()
        self._broken: set[int] = set()
        self._counted = self._stalemate = self._marked = 0

    def begin(self) -> None:
        if self._forced and self._forced not in self._place.playable(bots=bool(self._place.skills)):
            log.warning(
                "Challenge %d is forced, but a match with bots skips it: it has no bot.py", self._forced
            )
        self._next_round()

    def tick(self) -> None:
        place, round = self._place, self._place.round
        if place.phase == "playing" and round:
            if len(round.active) > 1:
                round.tick()
            self._judge(round)
        elif place.phase == "celebration":
            if place.due:
                place.close()
        elif len(self._contenders) < 2:
            self._crown()
            if place.phase != "pause" or place.due:  # the last round's verdict is seen first
                place.celebrate(self._contenders[0], self._gone)
        elif place.due and place.phase == "countdown" and round:
            self._open(round)
        elif place.due:
            self._next_round()

    def intend(self, player: int, intention: Message) -> None:
        """A match has no buttons."""

    def lose(self, player: int) -> None:
        """The player has left or lost the connection."""
        place, round = self._place, self._place.round
        if player not in self._contenders or place.result:
            return
        if not self._just_out(player):
            self._survived[player] = 0
            self._quitters.add(player)
        self._retire(player)
        if round:
            round.remove(player)
        banish(place.zone, player)
        if not self._contenders:
            self._drop()

    def describe(self, board: GameplaceBoard) -> GameplaceBoard:
        order = [*self._contenders, *reversed(self._gone)]
        standings = tuple(map(self._standing, order))
        number = self._place.round.number if self._place.round else self._counted
        return replace(board, standings=standings, round=number, marked=self._marked, ranked=self._ranked)

    def _next_round(self) -> None:
        place = self._place
        while (challenge := self._pick()) is not None:
            if not place.set_up(challenge, "multiplayer", self._counted + 1, self._contenders).failed:
                place.count_down()
                return
            self._broken.add(challenge)
            self._stalemate += 1
            place.emit(RoundEnded(place.zone.time, 0, 0, challenge, "void"))
        self._drop()  # no challenge is left that works

    def _pick(self) -> int | None:
        place = self._place
        bots = any(player in place.skills for player in self._contenders)
        pool = {key: it for key, it in place.playable(bots).items() if key not in {TUTORIAL, *self._broken}}
        if self._forced in pool:
            return self._forced
        if self._stalemate >= place.rules.stalemate:
            pool = {key: it for key, it in pool.items() if it.decisive} or pool
        fewest = min((self._played[key] for key in pool), default=0)
        freshest = [key for key in pool if self._played[key] == fewest]
        return place.zone.random("next challenge").choice(freshest) if freshest else None

    def _open(self, round: Round) -> None:
        self._played[round.id] += 1
        for player in self._contenders:
            if player in self._place.room.members:
                self._place.careers.unlock(player, round.id)
        self._place.open_door()
        self._judge(round)

    def _judge(self, round: Round) -> None:
        if not round.over and len(round.active) > 1:
            return
        round.stop(round.reason or ("error" if round.failed else "decided"))
        outcome: Outcome = "void" if round.failed or not round.active else "decided" if round.out else "draw"
        self._stalemate = 0 if outcome == "decided" else self._stalemate + 1
        if round.failed:
            self._broken.add(round.id)
        if outcome != "void":
            self._counted += 1
            self._marked = round.safe[0] if round.safe else self._marked
            for player in round.active:
                self._survived[player] += 1
            for player in round.out:
                if player in self._contenders:
                    self._retire(player)
        self._place.pause(outcome)
        if len(self._contenders) < 2:
            self._crown()

    def _just_out(self, player: int) -> bool:
        """In the round that is running, which may yet be void."""
        round = self._place.round
        return round is not None and self._place.phase == "playing" and player in round.out

    def _retire(self, player: int) -> None:
        self._contenders.remove(player)
        self._gone.append(player)
        self._pay(player)

    def _pay(self, player: int) -> None:
        if self._ranked and (points := points_for(self._survived[player])):
            self._place.careers.score(player, points)

    def _crown(self) -> None:
        if not self._place.result:
            [winner] = self._contenders
            self._pay(winner)
            self._place.result = self._result((winner,))

    def _drop(self) -> None:
        self._place.result = self._result(())
        self._place.close("dropped")
        for member in self._place.room.members:
            self._place.emit(Notice(self._place.zone.time, 0, member, "match_dropped"))

    def _result(self, winners: tuple[int, ...]) -> Result:
        return Result(winners, {player: points_for(rounds) for player, rounds in self._survived.items()})

    def _standing(self, player: int) -> Standing:
        round = self._place.round
        index = round.safe.index(player) + 1 if round and player in round.safe else 0
        state: State = "safe" if index else "playing"
        if player in self._quitters:
            state = "left"
        elif player not in self._contenders or self._just_out(player):
            state = "out"
        points = points_for(self._survived[player])
        return Standing(player, self._names[player], state, index, points, player in self._place.bots)
