"""What a room's owner, or `Game.start_match`, chooses."""

from typing import Annotated, Literal

from msgspec import Meta

from mmo.games.chameleon.messages import Phase
from mmo.games.chameleon.models import MAPS, Chameleon
from mmo.host.match import Settings

Duration = Annotated[float, Meta(ge=0, le=3600)]


class HuntSettings(Settings, frozen=True):
    """What is left out comes from `data/chameleon.yaml`."""

    mode: Literal["classic", "conversion"] = "classic"
    map: str = "room"  # a scene in `chameleon/maps/`
    hunters: tuple[int, ...] = ()
    hide_seconds: Duration | Literal["default"] = "default"
    seek_seconds: Duration | Literal["default"] = "default"
    resolve_seconds: Duration | Literal["default"] = "default"
    whistle_every: Duration = 0  # forces a whistle from each hider

    @property
    def scene(self) -> str:
        return MAPS + self.map

    def seconds_of(self, phase: Phase, numbers: Chameleon) -> float:
        chosen, usual = {
            "lobby": (0.0, 0.0),
            "hiding": (self.hide_seconds, numbers.hide_seconds),
            "seeking": (self.seek_seconds, numbers.seek_seconds),
            "resolving": (self.resolve_seconds, numbers.resolve_seconds),
        }[phase]
        return usual if chosen == "default" else chosen
