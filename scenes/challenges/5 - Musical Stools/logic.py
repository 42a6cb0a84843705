"""Stools rise when the music stops, and the carousel sinks soon after. Each song leaves fewer stools."""

from math import ceil, cos, hypot, pi, sin, tau

from mmo.games.last_one_out.kinds import PhotoFinish, Survival

UP, RISING = 4.5, 0.4  # metres, seconds
DOWN, SINKING = -6, 0.4
SPIN = 40  # degrees a second
SETTLING = 1.5  # seconds from the sinking to the next song


class Logic(Survival):
    def init(self, context):
        super().init(context)
        self.carousel, self.stools = context.piece("carousel"), context.pieces("stool")
        self.ring = hypot(self.stools[0].x - self.carousel.x, self.stools[0].z - self.carousel.z)
        self.songs = 0

    def start(self):
        super().start()
        self.play_song()

    def tick(self):
        context, now = self.context, self.context.time
        if now >= self.stops + RISING:
            for player in context.players:
                if player.grounded and self.gap(player) < 2 and player not in self.seated.values():
                    self.claim(player)
        for heat in self.landings.settled(all_in=now >= self.ends):
            for player in heat:
                self.try_to_sit(player, self.claims.pop(player))
        if {*context.players} <= {*self.seated.values()}:
            self.ends = min(self.ends, now + 0.8)
        if now >= self.ends:
            for player in context.players:
                if player not in self.seated.values():
                    context.eliminate(player, "no_stool")
        super().tick()
        if now >= self.ends and context.players and (self.training or len(context.players) > self.places):
            self.play_song()

    def play_song(self):
        context, players = self.context, self.context.players
        song = self.numbers["song"] * (1 if self.training else context.random.uniform(0.67, 1.33))
        grace = self.ramp("grace", over=4, at=self.songs)
        missing = ceil(len(players) * self.numbers["fewer"]) if self.songs else 0
        self.raised = context.random.sample(self.stools, max(self.places, len(players) - missing))
        self.seated = {}  # by stool
        self.landings, self.claims = PhotoFinish(context), {}
        self.songs += 1
        self.stops, self.ends = context.time + song, context.time + song + grace + SETTLING
        turn = song * SPIN * (-1) ** self.songs
        sinking = (song + grace, 0, 0, 0, turn), (song + grace + SINKING, 0, DOWN, 0, turn)
        self.carousel.follow((0, 0, 0, 0, 0), (song, 0, 0, 0, turn), *sinking)
        self.carousel.tint("ff302090", 1.2 + SINKING, after=song + grace - 1.2)
        self.carousel.tint("ffffff00", song + grace - 1.2)
        for stool in self.stools:
            stool.follow(*([(song, 0, 0, 0), (song + RISING, 0, UP, 0)] if stool in self.raised else []))
        for stool in self.raised:
            stool.tint("ffffff00", song + grace + SETTLING)
        context.show("dance", song)
        context.show("sit", grace, after=song)
        context.hush(grace + SETTLING, after=song)
        for number, player in enumerate(players):
            angle = tau * number / len(players) + pi
            context.place(player, self.carousel.x + 3 * sin(angle), 0, self.carousel.z + 3 * cos(angle))

    def gap(self, player):
        return abs(hypot(player.x - self.carousel.x, player.z - self.carousel.z) - self.ring)

    def claim(self, player):
        stool = next((it for it in self.raised if it.covers(player.x, player.z, 0.4)), None)
        if stool and player not in self.landings:
            self.landings.note(player)
            self.claims[player] = stool

    def try_to_sit(self, player, stool):
        if stool in self.seated:  # bounced back to the carousel
            dx, dz = self.carousel.x - player.x, self.carousel.z - player.z
            self.context.fling(player, dx, 9, dz)
        else:
            self.seated[stool] = player
            stool.tint("40e040e0", self.ends - self.context.time)
            self.merit[player] += 1 if self.training else 1 / len(self.seated)
