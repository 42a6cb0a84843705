"""Runs into the warning for as long as it dares, and now and then a moment too long."""


class Bot:
    def init(self, logic, me):
        self.race, self.me = logic, me
        self.logs = logic.context.pieces("log")
        self.cycle = self.starts = self.stops = None

    def tick(self):
        me, player, now = self.me, self.me.player, self.race.context.time
        cycle = next(it for it in self.race.cycles[-2:] if now < it[2])
        if cycle != self.cycle:
            self.cycle = cycle
            self.starts = now + me.random.uniform(0.15, 0.3) + 0.3 * (1 - me.skill)
            self.stops = cycle[1] - (
                0.05 if me.slips(0.04) else me.random.uniform(0.27, 0.75 - 0.3 * me.skill)
            )
        if not self.starts <= now < self.stops or player.z > self.race.finish.z + 3:
            me.stand()
            return
        me.walk(0, 1, sprint=True)
        if self.stops - now > 0.35 and any(0 < log.z - player.z < 2.2 for log in self.logs):
            me.jump()
