"""A character who is in the game, whether or not their connection holds at this moment."""

from dataclasses import dataclass, field

from mmo.host.player import Player
from mmo.server.door import Peer
from mmo.server.limits import Allowance
from mmo.storage.server.acquaintances import Acquaintances


@dataclass(eq=False)
class Session:
    character: int
    name: str
    player: Player
    cell: str
    known: Acquaintances
    intentions: Allowance
    requests: Allowance
    peer: Peer | None = None
    dropped_at: float = 0.0
    invited_by: dict[str, float] = field(default_factory=dict)  # into a party, and until when
    choices: tuple[str, str] = ("", "")  # the role and tier that were last stored
    unstored: int = 0  # achievements on their way to the disk; views wait for them
