from mmo.games.last_one_out.kinds import Hopper

PLATFORMS = "jetty", "raft", "island", "bridge", "wheel", "landing", "buoy", "goal"


class Bot(Hopper):
    def init(self, logic, me):
        super().init(logic, me)
        pieces = (piece for name in PLATFORMS for piece in self.context.pieces(name))
        self.way = sorted(pieces, key=lambda piece: piece.z)
        self.rams = self.context.pieces("ram")
        self.wheels = self.context.pieces("wheel")
        self.careless = [me.slips(0.5) for _ in self.rams]

    def tick(self):
        player = self.me.player
        if self.ram_ahead(player):
            self.me.stand()
            return
        self.run(self.way)
        on_wheel = any(abs(player.z - wheel.z) < 2.5 for wheel in self.wheels)
        if on_wheel and player.grounded and 0 < player.speed < 5:
            self.me.jump()  # the hurdle is in the way

    def ram_ahead(self, player):
        for ram, careless in zip(self.rams, self.careless, strict=True):
            if 1.7 < ram.z - player.z < 3 and not careless:
                return any(ram.where(after)[0] > player.x - 2.1 for after in (0.1, 0.35, 0.65))
        return False
