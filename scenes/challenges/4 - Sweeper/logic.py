"""A beam circles ever faster. Whom it meets with their feet down it throws outwards."""

from math import cos, hypot, pi, sin, tau

from mmo.games.last_one_out.kinds import Survival

HEIGHT = 0.45  # metres that feet must clear
RAMP, LONGEST = 55, 120  # seconds
DAZED = 0.8  # seconds after a hit in which the beam passes through
GEM_HEIGHT = 7


class Logic(Survival):
    def init(self, context):
        super().init(context)
        self.beam, self.gem = context.piece("beam"), context.piece("gem")
        self.gem_at, self.bearing = None, pi

    def start(self):
        super().start()
        context, players = self.context, self.context.players
        for number, player in enumerate(players):
            angle = pi * (1 + number % 2) + (number // 2 - (len(players) - 1) // 2 / 2) * 0.25
            context.place(player, self.beam.x + 5 * sin(angle), 0, self.beam.z + 5 * cos(angle), angle + pi)
        self.sides = {player: self.side(player) for player in players}
        self.hit_at = dict.fromkeys(players, -DAZED)
        self.wind_up()
        if self.training:
            self.move_gem()

    def tick(self):
        now = self.context.time
        for player in self.context.players:
            before, self.sides[player] = self.sides[player], self.side(player)
            if before * self.sides[player] < 0 and now - self.hit_at[player] > DAZED:
                if -1 < player.y < HEIGHT:
                    self.knock(player)
                elif not self.training:
                    self.merit[player] += 1
            if self.gem_at and hypot(player.x - self.gem_at[0], player.z - self.gem_at[1]) < 1:
                self.merit[player] += 1
                self.move_gem()
        super().tick()

    def side(self, player, after=0):
        """Metres from the beam's line, as the player has seen it. The sign says on which side."""
        yaw = self.beam.where(after - player.lag)[3]
        return (player.x - self.beam.x) * sin(yaw) + (player.z - self.beam.z) * cos(yaw)

    def wind_up(self):
        """The whole round is published at once, so no delay can make the beam jump."""
        every, angle, way, keys = int(self.numbers["reverse_every"]), 0, 1, [(1, 0, 0, 0, 0)]
        for second in range(2, LONGEST):
            if second % every:
                angle += way * self.ramp("degrees", over=RAMP, at=second)
            else:  # it stands still for a second, and turns back
                way = -way
                self.context.show("reverse", 1.5, after=second - 1.5)
            keys.append((second, 0, 0, 0, angle))
        self.beam.follow(*keys)

    def knock(self, player):
        self.hit_at[player] = self.context.time
        dx, dz = player.x - self.beam.x, player.z - self.beam.z
        speed = self.ramp("knock", over=RAMP) / hypot(dx, dz)
        self.context.fling(player, dx * speed, 7, dz * speed)

    def move_gem(self):
        """Always a third of the way round, so that best times can be compared."""
        self.bearing += self.context.random.choice((-1, 1)) * tau / 3
        dx, dz = 5 * sin(self.bearing), 5 * cos(self.bearing)
        self.gem_at = self.gem.x + dx, self.gem.z + dz
        self.gem.follow((0, dx, GEM_HEIGHT, dz, 0), (2, dx, GEM_HEIGHT, dz, 360), loop=True)
