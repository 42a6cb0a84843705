"""Floes sink after a touch and come back ever later, while the field melts from the rim inwards."""

from math import cos, inf, isqrt, pi, sin, tau

from mmo.games.last_one_out.kinds import Survival

FOOT = 0.3  # metres around a player's centre that crack the ice
DEPTH, SINKING, RISING = -6, 0.4, 0.7  # metres, seconds, seconds
WARNING = 2.5


class Logic(Survival):
    def init(self, context):
        super().init(context)
        floes = context.pieces("floe")
        self.side, self.first, self.size = isqrt(len(floes)), floes[0], floes[0].width
        self.floes = {divmod(number, self.side): floe for number, floe in enumerate(floes)}
        self.sinks = {}  # when, by cracked floe
        self.whole_from = dict.fromkeys(self.floes, 0)
        self.melted = 0  # rings

    def start(self):
        super().start()
        middle, players = self.floes[self.side // 2, self.side // 2], self.context.players
        for number, player in enumerate(players):
            angle = tau * number / len(players) + pi
            self.context.place(
                player, middle.x + 8.8 * sin(angle), 0, middle.z + 8.8 * cos(angle), angle + pi
            )

    def tick(self):
        now = self.context.time
        if now >= (self.melted + 1) * self.numbers["melt_every"] and self.melted <= self.side // 2:
            self.melt(now)
        for player in self.context.players if now >= self.numbers["calm"] else ():
            if player.grounded and player.y > -0.1:
                (near, left), (far, right) = (self.cell(player.x + it, player.z + it) for it in (-FOOT, FOOT))
                for cell in (near, left), (near, right), (far, left), (far, right):
                    if self.whole_from.get(cell, inf) <= now:
                        self.crack(cell, now)
                        self.merit[player] += 1
        super().tick()

    def cell(self, x, z):
        return round((z - self.first.z) / self.size), round((x - self.first.x) / self.size)

    def crack(self, cell, now):
        holds = self.ramp("holds", over=40)
        sunk = holds + SINKING + self.ramp("sunk", over=40)
        self.sinks[cell], self.whole_from[cell] = now + holds, now + sunk + RISING
        down = (holds + SINKING, 0, DEPTH, 0), (sunk, 0, DEPTH, 0)
        self.floes[cell].follow((holds, 0, 0, 0), *down, (sunk + RISING, 0, 0, 0))
        self.floes[cell].tint("ff9a40c0", holds + SINKING)

    def melt(self, now):
        self.context.show("melting", WARNING)
        for cell, floe in self.floes.items():
            if min(*cell, self.side - 1 - max(cell)) == self.melted:
                cracked = self.whole_from[cell] > now
                self.sinks[cell] = self.sinks[cell] if cracked else now + WARNING
                self.whole_from[cell], holds = inf, self.sinks[cell] - now
                floe.follow((holds, 0, 0, 0), (holds + SINKING, 0, DEPTH, 0))
                floe.tint("ff4030c0", max(0, holds + SINKING))
        self.melted += 1
