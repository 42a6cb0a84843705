"""What a room's owner, or `Game.start_match`, chooses."""

from typing import Annotated, Literal

from msgspec import Meta

from mmo.games.chameleon.models import MAPS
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
