"""What Chameleon's players and its host tell each other. Times are seconds of game time."""

from typing import Literal

from msgspec import Struct

from mmo.protocol.boards import Board
from mmo.protocol.events import Event
from mmo.protocol.intentions import GameIntention

Point = tuple[float, float, float]
Phase = Literal["lobby", "hiding", "seeking", "resolving"]
Role = Literal["hider", "hunter", "revealed", "spectator"]  # a revealed hider is about to become a hunter
Fate = Literal["", "found", "converted", "gone"]
Outcome = Literal["", "hunters", "hiders", "void"]
Pattern = Literal["solid", "stripes", "bands", "checks", "dots", "speckle"]

ACTIVE: tuple[Role, ...] = ("hider", "hunter")  # the roles whose bodies obey their players


class Brush(Struct, frozen=True, array_like=True):
    """All that stays the same along a stroke. `eye` is in the space of the posed body."""

    pose: str
    grip: int
    eye: Point
    colour: int  # 0xRRGGBB
    radius: float
    softness: float = 0.0
    opacity: float = 1.0
    pattern: Pattern = "solid"
    grain: float = 0.1  # metres after which the pattern repeats
    fills: bool = False  # whether it covers the whole body, front and back


class Stroke(Struct, frozen=True, array_like=True):
    """`dabs` are `DAB` records. Without a brush they continue the last stroke. With neither, it is undone."""

    brush: Brush | None = None
    dabs: bytes = b""


UNDO = Stroke()


class PaintBody(GameIntention, frozen=True):
    """Applied only if it makes the coat's next `revision`."""

    revision: int
    stroke: Stroke


class AskForCoat(GameIntention, frozen=True):
    """The answer is a `CoatDelivery` with the same `ticket`."""

    inquiry = True

    painter: int
    ticket: int
    whole: bool = False  # with every stroke that can still be undone, which takes far longer to paint


class TakePose(GameIntention, frozen=True):
    pose: str


class FireShot(GameIntention, frozen=True):
    """`pitch` is radians downwards, and `seen` the time of the picture that the hunter aimed at."""

    yaw: float
    pitch: float
    seen: float | None = None


class OpenEyes(GameIntention, frozen=True):
    """A hunter has everyone's paint now, and is given back the time spent waiting for it."""


class Whistle(GameIntention, frozen=True):
    pass


class BodyPainted(Event, frozen=True):
    coat: int
    revision: int
    stroke: Stroke


class ShotFired(Event, frozen=True):
    start: Point
    end: Point
    hit: bool


class HiderCaught(Event, frozen=True):
    """`hider` is not the event's target, so that it reaches those who may not see the hider."""

    hider: int
    at: Point


class Whistled(Event, frozen=True):
    at: Point


class HuntPhaseBegan(Event, frozen=True):
    phase: Phase


class Contestant(Struct, frozen=True, array_like=True):
    id: int
    name: str
    began_as: Role
    fate: Fate = ""
    by: int = 0  # the hunter who brought it about
    lasted: float = 0.0  # seconds of seeking until then


class HuntBoard(Board, frozen=True):
    phase: Phase = "lobby"
    ends: float = 0.0
    mode: str = "classic"
    contestants: tuple[Contestant, ...] = ()
    outcome: Outcome = ""
    winners: tuple[int, ...] = ()


class Figure(Struct, frozen=True, array_like=True):
    """How a body looks. Its place is among the view's poses."""

    id: int
    role: Role
    pose: str
    grip: int
    motion: str
    coat: int  # another number is a fresh coat of the base colour
    revision: int


class FigureBoard(Board, frozen=True):
    """The bodies that this player may see."""

    figures: tuple[Figure, ...]


class OwnBodyBoard(Board, frozen=True):
    """`state` is every field of the `Climber` after the frame that the view acknowledges."""

    role: Role
    pose: str
    state: tuple[float, ...]
    placements: int  # counts how often the rules have put the body somewhere
    fired: float
    may_fire: float


class CoatDelivery(Board, frozen=True):
    """A coat from nothing: a compressed picture, empty for the base colour, and the strokes since."""

    ticket: int
    coat: int
    revision: int
    checkpoint: bytes
    strokes: tuple[Stroke, ...]
    undoable: int
