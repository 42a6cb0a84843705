from mmo.games.last_one_out.kinds import Hopper


class Bot(Hopper):
    def init(self, logic, me):
        super().init(logic, me)
        names = "jetty", "step", "runway", "pier", "ferry", "goal"
        self.way = [piece for name in names for piece in self.context.pieces(name)]

    def tick(self):
        self.reach = 5.4 if 30 < self.me.player.z < 36 else Hopper.reach  # the long jump
        self.run(self.way)
