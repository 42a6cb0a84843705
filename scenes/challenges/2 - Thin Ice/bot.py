"""Waits on a floe for as long as it dares, then moves to the best one nearby."""

from math import dist, hypot, inf

AROUND = [
    (rows, columns) for rows in range(-2, 3) for columns in range(-2, 3) if 0 < hypot(rows, columns) < 2.1
]


class Bot:
    def init(self, logic, me):
        self.ice, self.me = logic, me
        self.goal, self.leaves = None, 0
        self.haunt = me.random.uniform(-1, 1), me.random.uniform(-1, 1)  # its own corner of what is left

    def tick(self):
        ice, me, player, now = self.ice, self.me, self.me.player, self.ice.context.time
        here = ice.cell(player.x, player.z)
        self.goal = self.goal or here
        if (
            player.grounded
            and here == self.goal
            and self.time_left(here, now) < (9 if ice.training else 0.55)
        ):
            self.goal = max(
                ((here[0] + a, here[1] + b) for a, b in AROUND), key=lambda it: self.worth(it, here, now)
            )
            self.leaves = now + (0.45 if me.slips(0.12) else 0)
        if now >= self.leaves and (floe := ice.floes.get(self.goal)):
            me.go_to(floe.x, floe.z, sprint=True)
            dx, dz = floe.x - player.x, floe.z - player.z
            step = 0.5 / (hypot(dx, dz) or 1)
            if self.time_left(ice.cell(player.x + dx * step, player.z + dz * step), now) < 0.1:
                me.jump()

    def time_left(self, cell, now):
        if cell not in self.ice.floes:
            return -1
        return inf if self.ice.whole_from[cell] <= now else self.ice.sinks[cell] - now

    def worth(self, cell, here, now):
        middle = self.ice.side // 2
        haunt = [middle + way * max(0, middle - self.ice.melted - 1.5) for way in self.haunt]
        safety = max(-1, min(self.time_left(cell, now), 1.6))
        return 6 * safety - 2 * dist(cell, here) - 0.3 * dist(cell, haunt) + self.me.random.random()
