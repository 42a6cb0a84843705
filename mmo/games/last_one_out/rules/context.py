"""All that a challenge's logic gets to work with. Once its round is over, nothing here has any effect."""

from math import isfinite
from typing import TYPE_CHECKING

from msgspec.structs import replace

from mmo.content.faults import did_you_mean
from mmo.engine.zone import Spot
from mmo.games.last_one_out.folders import FLOOR
from mmo.games.last_one_out.messages import TALLIES, Showing
from mmo.games.last_one_out.rules.contestant import Contestant
from mmo.games.last_one_out.rules.course import Piece
from mmo.games.last_one_out.rules.placing import put

if TYPE_CHECKING:
    from mmo.games.last_one_out.rules.round import Round

FASTEST_FLING = 60  # metres a second


class Context:
    def __init__(self, round: "Round") -> None:
        self.mode = round.mode
        self.round = round.number  # of the match, from 1, to let later rounds be harder
        self.numbers = dict(round.challenge.numbers)
        self.random = round.zone.random("challenge")
        self._round, self._zone = round, round.zone

    @property
    def players(self) -> list[Contestant]:
        """The active ones, SAFE or not, in joining order."""
        return list(self._round.active.values())

    @property
    def at_risk(self) -> list[Contestant]:
        """The active ones who are not SAFE."""
        return [player for player in self._round.active.values() if not player.safe]

    @property
    def time(self) -> float:
        """Seconds since the door opened."""
        return self._round.seconds

    def player_safe(self, player: Contestant) -> None:
        self._round.make_safe(player.id)

    def eliminate(self, player: Contestant, reason: str = "") -> None:
        """The player is told the reason if it is `fell`, `too_slow`, `timeout` or one of the `signs`."""
        self._round.eliminate(player.id, str(reason)[:100])

    def ended(self, reason: str = "") -> None:
        """In training the reason is `win` or `lose`."""
        self._round.end(str(reason))

    def piece(self, name: str) -> Piece:
        return self._round.course.piece(name)

    def pieces(self, name: str) -> list[Piece]:
        """Every node of this name, and each copy that `repeat` makes of it, in the map's order."""
        return self._round.course.pieces(name)

    def place(self, player: Contestant, x: float, y: float, z: float, yaw: float | None = None) -> None:
        """With a `yaw`, in radians, the player and their camera turn too."""
        if self._round.holds(player.id):
            actor = self._zone.actors[player.id]
            spot = Spot(float(x), float(z), actor.yaw if yaw is None else float(yaw), float(y) + FLOOR)
            put(self._zone, actor, spot, turn_camera=yaw is not None)

    def fling(self, player: Contestant, vx: float, vy: float, vz: float) -> None:
        if not all(abs(speed) <= FASTEST_FLING for speed in (vx, vy, vz)):
            raise ValueError(f"a fling is at most {FASTEST_FLING} m/s along each axis")
        if self._round.holds(player.id):
            actor = self._zone.actors[player.id]
            actor.vx, actor.vy, actor.vz, actor.grounded = float(vx), float(vy), float(vz), False

    def show(self, sign: str, seconds: float = 2.0, after: float = 0.0) -> None:
        """One of the challenge's `signs`. Where several are due, the last shows."""
        round = self._round
        self._must_know(sign)
        coming = (it for it in round.signs.signs if it.ends > self._zone.time - 1)
        round.signs = replace(round.signs, signs=(*coming, Showing(sign, *self._span(seconds, after))))

    def tally(self, what: str, done: int, total: int) -> None:
        """A counter under the timer. `what` is `through`, `out`, `goal`, or one of the `signs`."""
        if self._round.signs.tally != (what, done, total):
            self._must_know(what, *TALLIES)
            self._round.signs = replace(self._round.signs, tally=(str(what), int(done), int(total)))

    def hush(self, seconds: float, after: float = 0.0) -> None:
        """Stops the music."""
        self._round.signs = replace(self._round.signs, silence=self._span(seconds, after))

    def _must_know(self, sign: str, *others: str) -> None:
        if sign not in (known := [*self._round.challenge.signs, *others]):
            raise LookupError(f"challenge.yaml has no `{sign}` under `signs`{did_you_mean(sign, known)}")

    def _span(self, seconds: float, after: float) -> tuple[float, float]:
        if not isfinite(seconds + after):
            raise ValueError("a time must be finite")
        return self._zone.time + float(after), self._zone.time + float(after + seconds)
