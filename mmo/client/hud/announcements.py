"""Words that show for a moment: why a press was refused, and a banner for great events."""

from typing import Any

from mmo.client.hud.fading import Fading
from mmo.client.hud.naming import display_name
from mmo.client.ui.kit import Kit
from mmo.protocol.events import AbilityRefused, Cleared, GateOpened, PhaseChanged, Refusal, Travelled
from mmo.protocol.view import View

_REFUSAL = 1.6  # seconds
_BANNER = 3.0


class Announcements:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._refusal, self._banner = Fading(), Fading()

    def receive(self, view: View) -> None:
        kit, me = self._kit, view.me.id
        for event in view.events:
            if not isinstance(event, AbilityRefused | Cleared | GateOpened | PhaseChanged | Travelled):
                continue
            match event:
                case AbilityRefused(reason=reason) if reason != "dead":  # the countdown says that
                    self.refuse(reason)
                case GateOpened():
                    self._announce(kit.say("hud.gate_opened"))
                case Cleared(seconds=seconds):
                    self._announce(kit.say("hud.victory"), kit.duration(seconds))
                case PhaseChanged(source=source) if boss := view.actors.get(source):
                    self._announce(
                        kit.say("hud.new_phase", name=display_name(boss, kit.content, kit.language))
                    )
                case Travelled(target=who) if who == me:
                    self._name_the_place(view)

    def refuse(self, reason: Refusal) -> None:
        self._refusal = Fading(self._kit.say(f"refusals.{reason}"), left=_REFUSAL)

    def update(self, seconds: float) -> None:
        self._refusal.left -= seconds
        self._banner.left -= seconds

    def values(self) -> dict[str, Any]:
        return {"refusal": self._refusal.values(), "banner": self._banner.values()}

    def _name_the_place(self, view: View) -> None:
        content, language = self._kit.content, self._kit.language
        if dungeon := content.scenes[view.scene].dungeon:
            tier = content.tiers.get(view.tier)
            self._announce(dungeon.name.say(language), tier.name.say(language) if tier else "")
        else:
            self._banner.left = 0

    def _announce(self, text: str, detail: str = "") -> None:
        self._banner = Fading(text, detail, _BANNER)
