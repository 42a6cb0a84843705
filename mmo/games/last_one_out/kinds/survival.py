"""Challenges that those win who last longest."""

from mmo.games.last_one_out.kinds.contest import Contest


class Survival(Contest):
    """Who falls is out, until few enough are left. They are SAFE in the order of their `merit`.

    Training is won when the merit reaches `numbers.goal`.
    """

    def start(self) -> None:
        super().start()
        self.merit = dict.fromkeys(self.context.players, 0.0)

    def tick(self) -> None:
        for player in self.context.players:
            if player.fallen:
                self.put_out(player, "fell")
        self._eliminate_down_to(self.places)
        if self.training:
            self._judge_attempt()
        else:
            self._judge_round()

    def stop(self, reason: str) -> None:
        if reason == "timeout":
            self._eliminate_down_to(self.places, all_in=True)

    def _judge_attempt(self) -> None:
        context, merit, goal = self.context, int(max(self.merit.values())), int(self.numbers["goal"])
        context.tally("goal", min(merit, goal), goal)
        if merit >= goal or not context.players:
            context.ended("win" if context.players else "lose")

    def _judge_round(self) -> None:
        context, left = self.context, self.context.players
        context.tally("out", self.starters - len(left), self.starters - self.places)
        if len(left) <= self.places:
            context.random.shuffle(left)  # equal merit must not favour who joined first
            for player in sorted(left, key=self.merit.__getitem__, reverse=True):
                context.player_safe(player)
            context.ended("decided")
