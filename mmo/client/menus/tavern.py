"""The tavern's board: roles, companions for hire, and the dungeon's tiers with their best times."""

from collections.abc import Callable

from mmo.client import inputs
from mmo.client.hud.naming import icon_of
from mmo.client.hud.tooltips import Tooltips
from mmo.client.menus.menu import Menu
from mmo.client.shell import Shell
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Values
from mmo.protocol.intentions import ChooseTier, Dismiss, Hire, Intention, SwitchRole
from mmo.protocol.view import View


class Tavern(Menu):
    def __init__(
        self, shell: Shell, view: Callable[[], View | None], send: Callable[[Intention], None]
    ) -> None:
        super().__init__(shell, "menus/tavern")
        self._view, self._send = view, send

    def values(self) -> Values:
        view, content = self._view(), self.kit.content
        if not view:
            return {}
        return {
            "roles": [self._role(role, view) for role in content.role_order],
            "tiers": [self._tier(tier, view) for tier in content.tiers],
            "clears": view.progress.clears,
        }

    def act(self, action: Action) -> None:
        match action.name:
            case "play_as":
                self._send(SwitchRole(action.item))
            case "companion" if view := self._view():
                self._send(Dismiss(action.item) if _hired(action.item, view) else Hire(action.item))
            case "choose_tier":
                self._send(ChooseTier(action.item))

    def handle(self, event: inputs.Input) -> bool:
        if isinstance(event, inputs.KeyDown) and self.shell.bindings.action(event) == "interact":
            self.back()
            return True
        return super().handle(event)

    def _role(self, name: str, view: View) -> Values:
        role, language = self.kit.content.roles[name], self.kit.language
        hired = _hired(name, view)
        room = len(view.party) + 1 < self.kit.content.rules.party_size
        return {
            "id": name,
            "name": role.name.say(language),
            "description": role.description.say(language),
            "icon": icon_of(role, language),
            "colour": role.colour,
            "companion": role.companion,
            "current": name == view.me.role,
            "hired": hired,
            "available": hired or room,
        }

    def _tier(self, name: str, view: View) -> Values:
        kit, tier = self.kit, self.kit.content.tiers[name]
        times = [times[name] for times in view.progress.best_times.values() if name in times]
        unlocked = name in view.tiers
        return {
            "id": name,
            "name": tier.name.say(kit.language),
            "unlocked": unlocked,
            "chosen": name == (view.progress.tier or view.tiers[0]),
            "best": kit.duration(min(times)) if times else "",
            "tooltip": Tooltips(kit).tier(name, unlocked),
        }


def _hired(role: str, view: View) -> bool:
    return any(member.leader == view.me.id and member.role == role for member in view.party)
