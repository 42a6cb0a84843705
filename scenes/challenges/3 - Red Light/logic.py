"""A race in which nobody may move while the owl looks. Its glances come ever sooner and more suddenly."""

from mmo.games.last_one_out.kinds import Race

NOTICE = 1.0  # seconds by which each cycle is planned ahead, so that it reaches every screen in time
COLOURS = {"green": "40e840", "warning": "ffc020", "red": "ff2818"}


class Logic(Race):
    def start(self):
        super().start()
        self.cycles = []  # when the warning, the red and the next green begin
        self.plan(0)

    def tick(self):
        now = self.context.time
        if now >= self.cycles[-1][2] - NOTICE:
            self.plan(self.cycles[-1][2])
        for player in self.context.at_risk:
            moving = player.speed > self.numbers["still"] and player.z < self.finish.z
            if moving and any(red <= now - player.lag < green for _, red, green in self.cycles[-2:]):
                self.put_out(player, "moved")
        super().tick()

    def plan(self, green):
        context, now = self.context, self.context.time
        warning = green + self.ramp("green", over=25) * context.random.uniform(0.6, 1.4)
        red = warning + self.ramp("warning", over=25)
        end = red + self.numbers["red"] * context.random.uniform(0.7, 1.3)
        self.cycles.append((warning, red, end))
        for sign, starts, ends in ("green", green, warning), ("warning", warning, red), ("red", red, end):
            context.show(sign, ends - starts, after=starts - now)
            context.piece("lamps").tint(COLOURS[sign], ends - starts, after=starts - now)
        away = (green - now, 0, 0, 0, 180 if green else 0), (green + 0.3 - now, 0, 0, 0, 0)
        context.piece("owl").follow(*away, (warning - now, 0, 0, 0, 0), (red - now, 0, 0, 0, 180))
