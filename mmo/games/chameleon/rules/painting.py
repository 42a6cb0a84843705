"""Takes strokes in, passes them on, and hands whole coats to those who have missed some."""

from dataclasses import dataclass, field
from itertools import count

from mmo.engine.actor import Actor
from mmo.engine.bus import listens
from mmo.engine.system import System
from mmo.engine.zone import ContentChanged, Zone
from mmo.games.chameleon.messages import AskForCoat, BodyPainted, CoatDelivery, PaintBody
from mmo.games.chameleon.models import numbers_of
from mmo.games.chameleon.paint.brush import is_sound
from mmo.games.chameleon.paint.history import cost_of
from mmo.games.chameleon.rules.archive import Archive
from mmo.games.chameleon.rules.bodies import BodySystem
from mmo.protocol.clock import TICKS_PER_SECOND

DELIVERY_RATE = 2_000_000  # bytes a second to one player


@dataclass(slots=True)
class Orders:
    """One player's, by painter. A delivery stays on show, since a view can be passed over."""

    waiting: dict[int, AskForCoat] = field(default_factory=dict)
    deliveries: dict[int, CoatDelivery] = field(default_factory=dict)
    not_before: float = 0.0


class PaintSystem(System):
    def __init__(self, zone: Zone) -> None:
        super().__init__(zone)
        self.archives: dict[int, Archive] = {}
        self._orders: dict[int, Orders] = {}
        self._numbers = count(1)
        self._made_for = numbers_of(zone.content)

    def equip(self, actor: Actor) -> None:
        self.fresh_coat(actor.id)
        self._orders[actor.id] = Orders()

    def fresh_coat(self, player: int) -> None:
        bodies = self.zone.system(BodySystem)
        self.archives[player] = Archive(next(self._numbers), bodies.anatomy, bodies.numbers.paint)

    def forget(self, player: int) -> None:
        del self.archives[player], self._orders[player]
        for orders in self._orders.values():
            orders.waiting.pop(player, None)
            orders.deliveries.pop(player, None)

    def take_back_deliveries(self, viewer: int) -> None:
        """Or a new connection would be sent them all in one view."""
        self._orders[viewer].deliveries.clear()

    def paint(self, player: int, painted: PaintBody) -> None:
        archive, stroke, bodies = self.archives[player], painted.stroke, self.zone.system(BodySystem)
        history = archive.history
        if (
            painted.revision == history.revision + 1
            and history.takes(stroke)
            and (not stroke.brush or is_sound(stroke.brush, bodies.numbers, bodies.anatomy))
            and archive.allowance.spend(cost_of(stroke), self.zone.time)
        ):
            archive.add(stroke)
            self.emit(BodyPainted(self.zone.time, player, 0, archive.number, history.revision, stroke))

    def order(self, viewer: int, asked: AskForCoat) -> None:
        if asked.painter in self.archives:
            self._orders[viewer].waiting[asked.painter] = asked

    def deliveries(self, viewer: int, hidden: frozenset[int]) -> list[CoatDelivery]:
        orders = self._orders[viewer]
        for painter in hidden & orders.deliveries.keys():
            del orders.deliveries[painter]
        for painter in [it for it in orders.waiting if it not in hidden]:
            if self.zone.time >= orders.not_before:
                made = self.archives[painter].delivery(orders.waiting.pop(painter))
                orders.deliveries[painter] = made
                size = len(made.checkpoint) + sum(len(stroke.dabs) for stroke in made.strokes)
                orders.not_before = self.zone.time + size / DELIVERY_RATE
        return list(orders.deliveries.values())

    def process(self) -> None:
        if self.zone.tick % (TICKS_PER_SECOND // 2) == 0:
            for archive in self.archives.values():
                archive.tend()

    @listens
    def read_rules(self, _: ContentChanged) -> None:
        """Strokes mean nothing on another body."""
        numbers = numbers_of(self.zone.content)
        if numbers.canvas != self._made_for.canvas:
            for player in self.archives:
                self.fresh_coat(player)
        self._made_for = numbers
