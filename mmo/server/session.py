"""A character who is in the game, whether or not their connection holds at this moment."""

from dataclasses import dataclass, field

from mmo.host.player import Player
from mmo.protocol.allowance import Allowance
from mmo.protocol.events import Event
from mmo.server.door import Peer
from mmo.server.feed import Feed
from mmo.storage.server.acquaintances import Acquaintances


@dataclass(slots=True, eq=False)
class Session:
    character: int
    name: str
    player: Player
    cell: str
    known: Acquaintances
    intentions: Allowance
    requests: Allowance
    peer: Peer | None = None
    address: str = ""  # of the last connection, as `Peer` has it
    feed: Feed = field(default_factory=Feed)  # a new one for each connection
    dropped_at: float = 0.0
    invited_by: dict[str, float] = field(default_factory=dict)  # into a party, and until when
    choices: tuple[str, str] = ("", "")  # the role and tier that were last stored
    unstored: list[Event] = field(default_factory=list)  # achievements on their way to the disk
