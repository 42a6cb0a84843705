"""How a clear went, shown on coming home."""

import math
from collections.abc import Callable

from mmo.client import inputs
from mmo.client.menus.menu import Menu
from mmo.client.shell import Shell
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Values
from mmo.protocol.events import Cleared
from mmo.protocol.intentions import ChooseTier, Intention

_DEAF = 0.6  # seconds, so that a key still being hammered does not dismiss it unread
_UNATTENDED = 6.0


class Summary(Menu):
    def __init__(
        self, shell: Shell, cleared: Cleared, send: Callable[[Intention], None], closes_itself: bool
    ) -> None:
        super().__init__(shell, "menus/summary")
        self._cleared, self._send = cleared, send
        self._age, self._life = 0.0, _UNATTENDED if closes_itself else math.inf

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age > self._life:
            self.back()

    def handle(self, event: inputs.Input) -> bool:
        return self._age < _DEAF or super().handle(event)

    def act(self, action: Action) -> None:
        if action.name == "harder":
            self._send(ChooseTier(self._cleared.unlocked))
            self.back()

    def values(self) -> Values:
        kit, cleared = self.kit, self._cleared
        scene = kit.content.scenes.get(cleared.dungeon)
        tier, unlocked = (kit.content.tiers.get(name) for name in (cleared.tier, cleared.unlocked))
        return {
            "dungeon": scene.dungeon.name.say(kit.language) if scene and scene.dungeon else "",
            "tier": tier.name.say(kit.language) if tier else "",
            "time": kit.duration(cleared.seconds),
            "record": cleared.best is None or cleared.seconds < cleared.best,
            "best": kit.duration(min(cleared.seconds, cleared.best or math.inf)),
            "damage": round(cleared.damage),
            "healing": round(cleared.healing),
            "deaths": cleared.deaths,
            "unlocked": unlocked.name.say(kit.language) if unlocked else "",
        }
