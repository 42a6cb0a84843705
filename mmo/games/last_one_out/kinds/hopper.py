"""A bot for courses of platforms."""

from collections.abc import Sequence
from math import hypot

from mmo.games.last_one_out.kinds.contest import Contest
from mmo.games.last_one_out.rules.controls import Controls
from mmo.games.last_one_out.rules.course import Piece

FLIGHT = 0.65  # seconds that a jump lasts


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
        landing = player.x + dx * self.reach, player.z + dz * self.reach
        if not player.grounded or here.covers(*ahead, -0.1) or there.covers(*ahead):
            me.go_to(x, z, sprint=True)
        elif top < player.y + 1 and there.covers(*landing, -0.1, FLIGHT):
            me.go_to(x, z, sprint=True)
            me.jump()
        elif me.slips(0.015):  # it loses patience
            me.jump()
        else:
            me.stand()

    def _pause(self) -> int:
        """Ticks in which it gathers itself after a landing."""
        return int(self.me.random.uniform(0, 45) * (1 - self.me.skill))
