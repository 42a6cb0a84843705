"""What the gameplace and its players tell each other. Times are seconds of game time."""

from typing import Literal

from msgspec import Struct

from mmo.protocol.boards import Board
from mmo.protocol.events import Event
from mmo.protocol.intentions import GameIntention

TALLIES = ("through", "out", "goal")  # phrases in `last_one_out.yaml` that every challenge may use
REASONS = ("fell", "too_slow", "timeout")

PlayMode = Literal["multiplayer", "training"]
Phase = Literal["lobby", "choosing", "countdown", "playing", "pause", "celebration", "dropped"]
Outcome = Literal["", "decided", "draw", "void", "win", "lose", "timeout"]
State = Literal["playing", "safe", "out", "left"]


class PickChallenge(GameIntention, frozen=True):
    challenge: int


class PickAtRandom(GameIntention, frozen=True):
    """Switches between the picker and random challenges."""

    random: bool


class StartChallenge(GameIntention, frozen=True):
    """The START button."""


class GiveUp(GameIntention, frozen=True):
    """Ends an attempt in training, as a loss."""


class EndTraining(GameIntention, frozen=True):
    pass


class DoorOpened(Event, frozen=True):
    challenge: int


class BecameSafe(Event, frozen=True):
    """`target` is the `index`th to be SAFE in this round."""

    index: int


class Eliminated(Event, frozen=True):
    reason: str


class RoundEnded(Event, frozen=True):
    challenge: int
    outcome: Outcome


class Unlocked(Event, frozen=True):
    """`target` plays this challenge in a match for the first time."""

    private = True

    challenge: int


class Trained(Event, frozen=True):
    """`seconds` run from START. `record` says whether they are a new best time."""

    private = True

    challenge: int
    won: bool
    seconds: float
    record: bool


class Scored(Event, frozen=True):
    """Points for the leaderboard."""

    private = True

    points: int


class Standing(Struct, frozen=True, array_like=True):
    id: int
    name: str
    state: State
    safe_index: int  # 0 while not SAFE
    points: int
    bot: bool


class GameplaceBoard(Board, frozen=True):
    phase: Phase = "lobby"
    since: float = 0.0
    until: float | None = None
    mode: PlayMode = "multiplayer"
    challenge: int | None = None
    outcome: Outcome = ""  # of the round that has just ended
    standings: tuple[Standing, ...] = ()  # best first, once the match is over
    round: int = 0
    marked: int = 0  # the last round winner
    ranked: bool = False  # whether its points reach the leaderboard
    unlocked: tuple[int, ...] = ()  # for the player in training
    random: bool = False


class Showing(Struct, frozen=True, array_like=True):
    """One of the challenge's `signs`."""

    sign: str
    starts: float
    ends: float


class SignBoard(Board, frozen=True):
    """What the challenge says. It is sent ahead of its time, so that all see it at once despite delay."""

    signs: tuple[Showing, ...] = ()
    tally: tuple[str, int, int] | None = None  # a sign or one of `TALLIES`, how many, of how many
    silence: tuple[float, float] | None = None  # from when until when the music rests


class Tint(Struct, frozen=True, array_like=True):
    node: str
    colour: str
    starts: int  # ticks
    ends: int


class TintBoard(Board, frozen=True):
    """Where several tints cover a mover, the last shows."""

    tints: tuple[Tint, ...] = ()


class ChallengeRecord(Struct, frozen=True, array_like=True):
    played: bool = False  # in a match
    wins: int = 0
    losses: int = 0
    best: float | None = None
    date: str = ""  # of `best`, in ISO 8601; empty if it was set on this host, since a host reads no clock


class Career(Board, frozen=True):
    """A character's lasting record."""

    points: int = 0
    challenges: dict[int, ChallengeRecord] = {}  # noqa: RUF012 - msgspec copies it


class Leaderboard(Board, frozen=True):
    ROWS = 10

    rows: tuple[tuple[str, int], ...] = ()  # names and points, best first
