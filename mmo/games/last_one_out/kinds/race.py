"""Challenges that the quickest win."""

from math import inf

from mmo.games.last_one_out.kinds.contest import Contest
from mmo.games.last_one_out.kinds.photo_finish import PhotoFinish
from mmo.games.last_one_out.rules.contestant import Contestant
from mmo.protocol.clock import TICK


class Race(Contest):
    """Along +z to the node `finish`. The first across are SAFE, and the others are out.

    Who falls starts again at the last `checkpoint` passed, until `numbers.mercy` seconds are up and the
    sign `no_mercy` shows. After that a fall is final.
    """

    def start(self) -> None:
        super().start()
        context = self.context
        self.finish = context.piece("finish")
        self.mercy = self.numbers.get("mercy", inf)
        if self.mercy < inf:
            context.show("no_mercy", 3, after=self.mercy)
        self._checkpoints = sorted(context.pieces("checkpoint"), key=lambda it: it.z)
        self._was_at = {player: player.z for player in context.players}
        self._reached = dict(self._was_at)
        self._crossings = PhotoFinish(context)

    def tick(self) -> None:
        for player in self.context.players:
            if player not in self._failures:
                self._follow(player)
        self._eliminate_down_to(1)
        self._let_through()

    def stop(self, reason: str) -> None:
        if reason == "timeout":
            self._let_through(all_in=True)
            self._close("timeout")

    def fell(self, player: Contestant) -> None:
        context, reached = self.context, self._reached[player] + 1
        if player.safe or player in self._crossings:
            context.place(player, self.finish.x, self.finish.y, self.finish.z + 2)
        elif self._checkpoints and context.time - player.lag < self.mercy:
            last = next((it for it in reversed(self._checkpoints) if it.z <= reached), self._checkpoints[0])
            context.place(player, last.x + context.random.uniform(-1, 1), last.y, last.z, 0)
        else:
            self.put_out(player, "fell")

    def _follow(self, player: Contestant) -> None:
        z, before, line = player.z, self._was_at[player], self.finish.z
        self._was_at[player] = z
        if player.fallen:
            self.fell(player)
        elif z >= line and player.y > self.finish.y - 0.5 and not player.safe:
            self._crossings.note(player, ago=(z - line) / (z - before) * TICK if before < line else 0.0)
        elif player.grounded and z > self._reached[player]:
            self._reached[player] = z

    def _let_through(self, all_in: bool = False) -> None:
        context = self.context
        through = len(context.players) - len(context.at_risk)
        for heat in self._crossings.settled(all_in):
            for player in heat[: self.places - through]:
                context.player_safe(player)
                through += 1
        if not self.training:
            context.tally("through", through, self.places)
        if through >= self.places and not all_in:
            self._close("too_slow")
            context.ended("win")

    def _close(self, reason: str) -> None:
        for player in self.context.at_risk:
            self.context.eliminate(player, reason)
