"""Says what the interact key would do here, and does it."""

import math
from collections.abc import Iterable

from mmo.client.add_ons import Offer
from mmo.client.shell import Shell
from mmo.client.ui.sheet import Sheet
from mmo.protocol.view import ActorState


class Prompt:
    def __init__(self, shell: Shell) -> None:
        self.offer: Offer | None = None
        self.sheet = Sheet(shell.kit, "hud/prompt", lambda action: self.accept(), shell.speakers.play)
        self._shell = shell

    def choose(self, me: ActorState, offers: Iterable[Offer]) -> None:
        def distance(offer: Offer) -> float:
            return math.dist(offer.at, (me.x, me.z)) if offer.at else math.inf

        within_reach = [offer for offer in offers if not offer.at or distance(offer) <= offer.reach]
        self.offer = min(within_reach, key=distance, default=None)

    def accept(self) -> None:
        if self.offer:
            self.offer.act()

    def draw(self) -> bytes:
        if not self.offer:
            return self.sheet.draw({})
        key = self._shell.bindings.label("interact", self._shell.kit)
        return self.sheet.draw({"key": key, "text": self.offer.text})
