"""What races and survival challenges share."""

from mmo.games.last_one_out.kinds.photo_finish import PhotoFinish
from mmo.games.last_one_out.rules.contestant import Contestant
from mmo.games.last_one_out.rules.context import Context


class Contest:
    """`numbers.share` of the players get through, and at least one goes out."""

    def init(self, context: Context) -> None:
        self.context, self.numbers = context, context.numbers
        self.training = context.mode == "training"
        self._failures = PhotoFinish(context)
        self._reasons: dict[Contestant, str] = {}

    def start(self) -> None:
        self.starters = len(self.context.players)
        self.places = max(1, min(self.starters - 1, int(self.starters * self.numbers.get("share", 0.67))))

    def stop(self, reason: str) -> None:
        pass

    def put_out(self, player: Contestant, reason: str) -> None:
        """Eliminates them, unless late input shows that enough others have failed before them."""
        self._failures.note(player)
        self._reasons.setdefault(player, reason)

    def ramp(self, name: str, over: float, at: float | None = None) -> float:
        """Goes from the number `<name>_first` to `<name>_last` over that many seconds of the round."""
        first, last = self.numbers[f"{name}_first"], self.numbers[f"{name}_last"]
        return first + (last - first) * min(1, (self.context.time if at is None else at) / over)

    def _eliminate_down_to(self, fewest: int, all_in: bool = False) -> None:
        for heat in self._failures.settled(all_in):
            if self.training or len(self.context.players) > fewest:
                for player in heat:
                    self.context.eliminate(player, self._reasons[player])
