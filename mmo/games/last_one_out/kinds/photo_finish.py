"""Tells who was first by the players' own screens, however late their input has come."""

from collections.abc import Iterator
from math import inf

from mmo.games.last_one_out.rules.contestant import Contestant
from mmo.games.last_one_out.rules.context import Context


class PhotoFinish:
    """It holds a player back until no rival's late input can beat them, which takes half a second at most."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._moments: dict[Contestant, float] = {}

    def __contains__(self, player: Contestant) -> bool:
        return player in self._moments

    def note(self, player: Contestant, ago: float = 0.0) -> None:
        """The player has done it, that many seconds before their last step ended."""
        self._moments.setdefault(player, self._clock(player, ago))

    def settled(self, all_in: bool = False) -> Iterator[list[Contestant]]:
        """Hands out those whose turn is certain, earliest first. A dead heat comes together, shuffled."""
        while self._moments:
            at_risk, first = self._context.at_risk, min(self._moments.values())
            slowest = min((self._clock(it) for it in at_risk if it not in self), default=inf)
            if first > slowest and not all_in:
                return
            heat = [it for it in at_risk if self._moments.get(it) == first]
            self._moments = {it: moment for it, moment in self._moments.items() if moment > first}
            self._context.random.shuffle(heat)
            yield heat

    def _clock(self, player: Contestant, ago: float = 0.0) -> float:
        return round(self._context.time - player.lag - ago, 6)
