"""Kinds of challenge and a bot for `logic.py` and `bot.py` to build on. The gameplace knows none of them."""

from collections.abc import Sequence
from math import hypot, inf

from mmo.games.last_one_out.rules.contestant import Contestant, Controls
from mmo.games.last_one_out.rules.context import Context
from mmo.games.last_one_out.rules.course import Piece
from mmo.protocol.clock import TICK

__all__ = ["Contestant", "Context", "Controls", "Hopper", "Piece", "Race", "Survival"]

FLIGHT = 0.65  # seconds that a jump lasts


class Contest:
    """`numbers.share` of the players get through, and at least one goes out."""

    def init(self, context: Context) -> None:
        self.context, self.numbers = context, context.numbers
        self.training = context.mode == "training"

    def start(self) -> None:
        self.starters = len(self.context.players)
        self.places = max(1, min(self.starters - 1, int(self.starters * self.numbers.get("share", 0.67))))

    def stop(self, reason: str) -> None:
        pass

    def ramp(self, name: str, over: float, at: float | None = None) -> float:
        """Goes from the number `<name>_first` to `<name>_last` over that many seconds of the round."""
        first, last = self.numbers[f"{name}_first"], self.numbers[f"{name}_last"]
        return first + (last - first) * min(1, (self.context.time if at is None else at) / over)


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

    def tick(self) -> None:
        context, line, crossings = self.context, self.finish.z, []
        for player in context.players:
            z, before = player.z, self._was_at[player]
            self._was_at[player] = z
            if player.fallen:
                self.fell(player)
            elif z >= line and player.y > self.finish.y - 0.5 and not player.safe:
                since = (z - line) / (z - before) * TICK if before < line else 0.0
                crossings.append((-since - player.lag, context.random.random(), player))
            elif player.grounded and z > self._reached[player]:
                self._reached[player] = z
        at_risk = context.at_risk
        through = len(context.players) - len(at_risk)
        for *_, player in sorted(crossings, key=lambda it: it[:2])[: self.places - through]:
            context.player_safe(player)
            through += 1
        if not self.training:
            context.tally("through", through, self.places)
        if through >= self.places:
            self._close("too_slow")
            context.ended("win")

    def stop(self, reason: str) -> None:
        if reason == "timeout":
            self._close("timeout")

    def fell(self, player: Contestant) -> None:
        context = self.context
        passed = [it for it in self._checkpoints if it.z <= self._reached[player] + 1] or self._checkpoints[
            :1
        ]
        if player.safe:
            context.place(player, self.finish.x, self.finish.y, self.finish.z + 2)
        elif passed and context.time - player.lag < self.mercy:
            context.place(player, passed[-1].x + context.random.uniform(-1, 1), passed[-1].y, passed[-1].z, 0)
        else:
            context.eliminate(player, "fell")

    def _close(self, reason: str) -> None:
        for player in self.context.at_risk:
            self.context.eliminate(player, reason)


class Survival(Contest):
    """Who falls is out, until few enough are left. They are SAFE in the order of their `merit`.

    Training is won when the merit reaches `numbers.goal`.
    """

    def start(self) -> None:
        super().start()
        self.merit = dict.fromkeys(self.context.players, 0.0)

    def tick(self) -> None:
        context = self.context
        for player in context.players:
            if player.fallen:
                context.eliminate(player, "fell")
        left = context.players
        if self.training:
            merit, goal = int(max(self.merit.values())), int(self.numbers["goal"])
            context.tally("goal", min(merit, goal), goal)
            if merit >= goal or not left:
                context.ended("win" if left else "lose")
            return
        context.tally("out", self.starters - len(left), self.starters - self.places)
        if len(left) <= self.places:
            context.random.shuffle(left)  # equal merit must not favour who joined first
            for player in sorted(left, key=self.merit.__getitem__, reverse=True):
                context.player_safe(player)
            context.ended("decided")


class Hopper:
    """A bot that gets from platform to platform. It waits at an edge until the next one is within a leap."""

    reach = 2.9  # metres of gap

    def init(self, logic: Contest, me: Controls) -> None:
        self.logic, self.me = logic, me
        self.context = logic.context
        self._lane = me.random.uniform(-0.25, 0.25)  # of a platform's width, so that bots spread out
        self._on = 0
        self._dithering = self._pause()

    def run(self, platforms: Sequence[Piece]) -> None:
        """One tick of the way along these platforms, which lie in the order of their z."""
        player = self.me.player
        if player.grounded and player.z >= 1 and not platforms[self._on].covers(player.x, player.z, 0.45):
            under = (at for at, it in enumerate(platforms) if it.covers(player.x, player.z, 0.45))
            self._on = next(under, self._on)
            self._dithering = self._pause()
        if self._dithering:
            self._dithering -= 1
            self.me.stand()
        elif player.z < 1:  # out of the start house first
            self.me.walk(0, 1, sprint=True)
        else:
            self.hop(platforms[self._on], platforms[min(self._on + 1, len(platforms) - 1)])

    def hop(self, here: Piece, there: Piece) -> None:
        me, player = self.me, self.me.player
        x, top, z, _ = there.where(FLIGHT if player.grounded else FLIGHT / 3)
        x += self._lane * min(here.width, there.width)
        z -= max(0.0, there.depth / 2 - 2) if here is not there else 0.0
        dx, dz = x - player.x, z - player.z
        distance = hypot(dx, dz) or 1.0
        dx, dz = dx / distance, dz / distance
        ahead = player.x + dx * 0.7, player.z + dz * 0.7
        if not player.grounded or here.covers(*ahead, -0.1) or there.covers(*ahead):
            me.go_to(x, z, sprint=True)
        elif top < player.y + 1 and there.covers(
            player.x + dx * self.reach, player.z + dz * self.reach, -0.1, FLIGHT
        ):
            me.go_to(x, z, sprint=True)
            me.jump()
        elif me.slips(0.015):  # it loses patience
            me.jump()
        else:
            me.stand()

    def _pause(self) -> int:
        """Ticks in which it gathers itself after a landing."""
        return int(self.me.random.uniform(0, 45) * (1 - self.me.skill))
