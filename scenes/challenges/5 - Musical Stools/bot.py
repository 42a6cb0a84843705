"""Dances along, then makes for the nearest free stool."""

from math import hypot

from mmo.games.last_one_out.kinds import Hopper


class Bot(Hopper):
    reach = 4

    def init(self, logic, me):
        super().init(logic, me)
        self.song, self.reacts, self.stool, self.spot = 0, 0, None, (0, 0)

    def tick(self):
        game, me, player, now = self.logic, self.me, self.me.player, self.context.time
        middle = game.carousel
        if self.song != game.songs:
            self.song, self.stool = game.songs, None
            self.reacts = game.stops + me.random.uniform(0.35, 0.6) + (1 - me.skill) * me.random.random()
            self.spot = middle.x + me.random.uniform(-3, 3), middle.z + me.random.uniform(-3, 3)
        if now < self.reacts:
            me.go_to(*self.spot)
            if me.random.random() < 0.015:
                me.jump()
        elif player in game.seated.values():
            me.stand()
        else:
            if not self.stool or (self.stool in game.seated and player.grounded):
                free = (stool for stool in game.raised if stool not in game.seated)
                self.stool = min(free, key=lambda it: hypot(it.x - player.x, it.z - player.z), default=None)
            if self.stool and (player.grounded or self.stool not in game.seated):
                self.hop(middle, self.stool)
            else:
                me.go_to(middle.x, middle.z, sprint=True)
