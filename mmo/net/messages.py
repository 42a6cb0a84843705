"""What crosses a socket besides intentions and views. All of it is MessagePack."""

from importlib.metadata import version
from typing import Annotated, Literal

from msgspec import Meta, Struct

from mmo.net.keyring import SECRET_BYTES
from mmo.net.words import LONGEST_LINE
from mmo.protocol.intentions import Message

PROTOCOL = 2  # counts the changes to anything on the wire
RELEASE = version("mmo")
VIEW_TICKS = 3  # views go out at 10 Hz
LONGEST_REQUEST = 16_000  # bytes

Words = Annotated[str, Meta(max_length=LONGEST_LINE)]
Channel = Literal["say", "party", "whisper", "emote"]
Tie = Literal["friend", "mute", "block"]


class Version(Struct, frozen=True):
    """The part of a `Hello` that every release can read."""

    protocol: int
    release: Words


class Hello(Version, frozen=True):
    """A client's first message. `name` counts only for a new character."""

    secret: Annotated[bytes, Meta(min_length=SECRET_BYTES, max_length=SECRET_BYTES)]
    name: Words = ""
    role: Words = ""
    recovery_code: Words = ""
    cell: Words = ""
    content: Words = ""  # the digest of content that the client has already
    returning: bool = False  # the client has a character here, and wants no new one in its place


# Every later message of a client is a list of intentions and of these requests.


class Say(Message, frozen=True):
    """For an emote, `text` is its key in `data/text/emotes.yaml`."""

    channel: Channel
    text: Words
    to: Words = ""


class AskAlong(Message, frozen=True):
    """Invite someone into the party."""

    name: Words


class Answer(Message, frozen=True):
    name: Words
    accept: bool


class LeaveParty(Message, frozen=True):
    pass


class SetTie(Message, frozen=True):
    """Two are friends once each has set the tie. Either can end it, or turn it down, for both."""

    name: Words
    tie: Tie
    on: bool = True


class Visit(Message, frozen=True):
    """Move to a friend's copy of the world."""

    name: Words


class SetTown(Message, frozen=True):
    """An empty cell removes the town."""

    cell: Words


class NewRecoveryCode(Message, frozen=True):
    pass


class DeleteCharacter(Message, frozen=True):
    pass


class AskGauge(Message, frozen=True):
    ticks: Annotated[int, Meta(ge=1)]


class Goodbye(Message, frozen=True):
    """Leave at once, instead of being waited for."""


Request = (
    Say
    | AskAlong
    | Answer
    | LeaveParty
    | SetTie
    | Visit
    | SetTown
    | NewRecoveryCode
    | DeleteCharacter
    | AskGauge
    | Goodbye
)


# The server sends snapshots, and these.


class Welcome(Message, frozen=True):
    """`content` is deflated JSON, or empty if the client has it."""

    name: str
    content: bytes


class Farewell(Message, frozen=True):
    """The last message: a key in `data/text/farewells.yaml`. Its shape is the same in every release."""

    reason: str
    detail: str = ""


class Said(Message, frozen=True):
    """`actor` is the speaker's id, if they are in the listener's zone."""

    channel: Channel
    name: str
    text: str
    to: str = ""
    actor: int = 0


class Told(Message, frozen=True):
    """The server's own word: a key in `data/text/told.yaml`, and plain text for its `{detail}`."""

    key: str
    detail: str = ""


class Person(Struct, frozen=True, array_like=True):
    name: str
    online: bool


class Circle(Message, frozen=True):
    """The people whom a player knows. `companions` are the latest first, and the rest are by name."""

    friends: tuple[Person, ...] = ()
    companions: tuple[Person, ...] = ()
    asked_by: tuple[str, ...] = ()  # for friendship
    asked: tuple[str, ...] = ()
    muted: tuple[str, ...] = ()
    blocked: tuple[str, ...] = ()
    invited_by: tuple[str, ...] = ()  # into a party
    cell: str = ""  # the player's own


class RecoveryCode(Message, frozen=True):
    code: str


class Gauge(Message, frozen=True):
    """Tick times are of the last ticks, as many as were asked for, and include all network work."""

    players: int
    zones: int
    worlds: int
    ticks_per_second: float
    tick_ms_p50: float
    tick_ms_p99: float
    tick_ms_max: float
    cpu_ms_p99: float
    peak_memory_mb: float


News = Welcome | Farewell | Said | Told | Circle | RecoveryCode | Gauge
