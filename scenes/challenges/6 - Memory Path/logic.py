"""One path over the slabs holds. It is shown at the start, and later in ever shorter glimpses."""

from mmo.games.last_one_out.kinds import Race

COLUMNS = 5
LEEWAY = 0.3  # metres by which a corner may be cut
OPEN = 1.6  # seconds that a trapdoor stays open
GLOW = "ffe040f0"


class Logic(Race):
    def init(self, context):
        super().init(context)
        self.slabs = context.pieces("slab")
        self.path = self.lay_path()

    def lay_path(self):
        """Every other row has a step or two to the side, so the path never touches itself."""
        random, path = self.context.random, []
        column = random.randrange(COLUMNS)
        for row in range(len(self.slabs) // COLUMNS):
            sideways = [it for it in range(COLUMNS) if 0 < abs(it - column) <= 1 + min(self.context.round, 2)]
            to = random.choice(sideways) if row % 2 else column
            step = 1 if to >= column else -1
            path += [self.slabs[row * COLUMNS + it] for it in range(column, to + step, step)]
            column = to
        return path

    def start(self):
        super().start()
        study, every = self.numbers["study"], self.numbers["glimpse_every"]
        self.context.show("study", 1)
        self.context.show("go", 1, after=study)
        self.context.piece("barrier").follow((study, 0, 0, 0), (study + 0.4, 0, -14, 0))
        self.glimpses = [study + every * number for number in range(1, 5)]
        for number, slab in enumerate(self.path):
            lit = 1.2 * number / len(self.path)
            slab.tint(GLOW, study - lit, after=lit)
            for at in self.glimpses:
                slab.tint(GLOW, self.ramp("glimpse", over=self.glimpses[-1], at=at), after=at)

    def tick(self):
        for player in self.context.at_risk:
            slab = self.slab_at(player.x, player.z) if player.grounded and player.y > -0.1 else None
            if slab and not self.holds(slab, player):
                self.spring(slab, player)
        super().tick()

    def holds(self, slab, player):
        return slab in self.path or any(it.covers(player.x, player.z, LEEWAY) for it in self.path)

    def slab_at(self, x, z):
        first = self.slabs[0]
        row, column = round((z - first.z) / first.depth), round((x - first.x) / first.width)
        if 0 <= row < len(self.slabs) // COLUMNS:
            return self.slabs[row * COLUMNS + min(max(column, 0), COLUMNS - 1)]
        return None

    def spring(self, slab, player):
        self.context.place(player, slab.x, -0.5, slab.z)
        slab.follow((-1, 0, -6, 0), (OPEN, 0, -6, 0), (OPEN + 0.4, 0, 0, 0))
        slab.tint("ff3020e0", OPEN + 0.8)
