"""Keeps to its ring and jumps when the beam is about to arrive, with a timing that is a little off."""

from math import hypot


class Bot:
    def init(self, logic, me):
        self.sweeper, self.me = logic, me
        self.ring = me.random.uniform(3.4, 5.4)
        self.lead = 0.3  # seconds before the beam at which it jumps next

    def tick(self):
        sweeper, me, player = self.sweeper, self.me, self.me.player
        dx, dz = player.x - sweeper.beam.x, player.z - sweeper.beam.z
        out = hypot(dx, dz)
        if sweeper.gem_at:
            me.go_to(*sweeper.gem_at)
        else:
            me.go_to(
                sweeper.beam.x + dx * self.ring / out, sweeper.beam.z + dz * self.ring / out, sprint=True
            )
        side = sweeper.sides[player]
        near = abs(side) < player.speed * 0.2 or side * sweeper.side(player, self.lead) < 0
        if near and player.grounded:
            me.jump()
            self.lead = 0.03 if me.slips(0.14) else me.random.uniform(0.2, 0.4)
