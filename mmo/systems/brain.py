from dataclasses import dataclass, field
from enum import Enum, auto

from mmo.engine.actor import Actor
from mmo.physics.routes import Routes, Trail
from mmo.physics.solid import Point


class Mode(Enum):
    RESTING = auto()
    FIGHTING = auto()
    HOMEWARD = auto()


@dataclass(slots=True, frozen=True)
class Repertoire:
    """What every thought needs of the content, gathered once for each fight, phase and reload."""

    attack: str = ""
    reach: float = 0.0
    specials: tuple[str, ...] = ()


@dataclass(slots=True)
class Brain:
    home: Point
    home_yaw: float
    routes: Routes
    pack: list[Actor]  # one list, shared by all who pull together
    mode: Mode = Mode.RESTING
    thinks_at: int = 0
    rooted_until: int = 0  # while its own ground mark is up
    stalled_since: int = 0  # when it last had a route to somebody, or set out for home
    phase_specials: tuple[str, ...] = ()
    repertoire: Repertoire = Repertoire()
    trail: Trail = field(default_factory=Trail)
