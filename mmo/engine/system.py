from typing import TYPE_CHECKING

from mmo.engine.actor import Actor

if TYPE_CHECKING:
    from mmo.engine.zone import Zone


class System:
    """One rule of the game in one zone. Methods marked with `@listens` hear the zone's bus."""

    def __init__(self, zone: "Zone") -> None:
        self.zone = zone
        self.emit = zone.bus.emit

    def equip(self, actor: Actor) -> None:
        """Gives an actor that enters the zone this system's components, unless it has brought its own."""

    def process(self) -> None:
        """The work of one tick. Most systems have none."""
