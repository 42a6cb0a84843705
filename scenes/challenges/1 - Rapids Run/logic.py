"""An obstacle race. Everything moves faster in later rounds."""

from mmo.games.last_one_out.kinds import Race


class Logic(Race):
    def init(self, context):
        super().init(context)
        self.pace = 1 + self.numbers["haste"] * min(context.round - 1, 5)
        for number, raft in enumerate(context.pieces("raft")):
            side = 3 if number % 2 else -3
            self.cycle(raft, "raft", number * 0.12, (0, side, 0, 0), (0.5, -side, 0, 0), (1, side, 0, 0))
        for number, ram in enumerate(context.pieces("ram")):
            back, out = (0, 0, 0), (4, 0, 0)
            self.cycle(ram, "ram", number * 0.3, (0, *back), (0.4, *back), (0.6, *out), (1, *back))
        for number, wheel in enumerate(context.pieces("wheel")):
            self.cycle(wheel, "wheel", 0, (0, 0, 0, 0, 0), (1, 0, 0, 0, 360 if number % 2 else -360))
        for number, buoy in enumerate(context.pieces("buoy")):
            self.cycle(buoy, "buoy", number * 0.3, (0, 0, -0.8, 0), (0.5, 0, 0.9, 0), (1, 0, -0.8, 0))

    def cycle(self, piece, kind, ahead, *keys):
        """`ahead` and the keys' times are shares of one cycle."""
        seconds = self.numbers[f"{kind}_seconds"] / self.pace
        piece.follow(*(((share - ahead) * seconds, *shift) for share, *shift in keys), loop=True)
