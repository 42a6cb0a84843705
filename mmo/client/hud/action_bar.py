"""The abilities with their keys, cooldowns and reach, and the roles to switch to."""

import math
from typing import Any

from mmo.client.bindings import Bindings, role_actions
from mmo.client.hud.naming import icon_of
from mmo.client.hud.tooltips import Tooltips
from mmo.client.ui.kit import Kit
from mmo.content.models.combat import Ability
from mmo.physics.areas import gap
from mmo.protocol.intentions import KEY_SLOTS
from mmo.protocol.view import View

_GLINT = 0.35  # seconds for which a slot shines when it is ready again


class ActionBar:
    def __init__(self, kit: Kit, tooltips: Tooltips, bindings: Bindings) -> None:
        self._kit, self._tooltips, self._bindings = kit, tooltips, bindings
        self._fixed: dict[str, dict[str, Any]] = {}

    def values(self, view: View) -> dict[str, Any]:
        role = view.me.role
        if role not in self._fixed:
            self._fixed[role] = self._of_role(role)
        fixed = self._fixed[role]
        return fixed | {
            "slots": [slot | self._state(slot["id"], view) for slot in fixed["slots"]],
            "auto": fixed["auto"] | {"far": _is_far(self._ability(role, "auto"), view)},
        }

    def _ability(self, role: str, slot: str) -> Ability:
        return self._kit.content.ability_in(slot, role)

    def _of_role(self, role: str) -> dict[str, Any]:
        kit, content = self._kit, self._kit.content
        passive = content.roles[role].passive
        return {
            "slots": [self._slot(role, slot) for slot in KEY_SLOTS],
            "auto": self._slot(role, "auto"),
            "passive": {
                "icon": icon_of(content.statuses[passive], kit.language),
                "tooltip": self._tooltips.status(passive, role),
            },
            "roles": [
                {
                    "id": action,
                    "icon": icon_of(content.roles[other], kit.language),
                    "key": self._bindings.label(action, kit),
                    "current": other == role,
                    "tooltip": self._tooltips.role(other),
                }
                for action, other in role_actions(content).items()
            ],
        }

    def _slot(self, role: str, slot: str) -> dict[str, Any]:
        ability = self._ability(role, slot)
        return {
            "id": slot,
            "icon": icon_of(ability, self._kit.language),
            "key": self._bindings.label(slot, self._kit),
            "tooltip": self._tooltips.ability(role, slot),
        }

    def _state(self, slot: str, view: View) -> dict[str, Any]:
        ability, ready = self._ability(view.me.role, slot), view.ready
        own, shared = _waits(slot, ability, view)
        whole = ability.cooldown if own > shared else self._kit.content.rules.combat.global_cooldown
        left = max(own, shared, 0)
        return {
            "far": _is_far(ability, view),
            "cooldown": round(left / max(whole, left), 2) if left else 0,
            "seconds": math.ceil(own) if own > max(shared, 0) else 0,
            "glint": round(1 + own / _GLINT, 2) if slot in ready and -_GLINT < own <= 0 else 0,
        }


def shown_as_usable(slot: str, ability: Ability, view: View) -> bool:
    """What the player sees on the bar. The host may still know better."""
    return view.me.alive and max(_waits(slot, ability, view)) <= 0 and not _is_far(ability, view)


def _waits(slot: str, ability: Ability, view: View) -> tuple[float, float]:
    """Seconds of the slot's own cooldown, and of the global one."""
    ready = view.ready
    return ready.get(slot, 0) - view.time, ready.get(
        "global", 0
    ) - view.time if ability.global_cooldown else 0


def _is_far(ability: Ability, view: View) -> bool:
    target = view.actors.get(view.me.target)
    if not target or ability.aim != ("ally" if target.kind == "player" else "foe"):
        return False
    return gap(view.me, target) > ability.range
