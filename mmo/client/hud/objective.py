"""The line that says what to do next, and the place that its arrow points to."""

import math
from typing import Any

from mmo.client.hud.survey import Survey, display_name
from mmo.client.ui.kit import Kit
from mmo.protocol.view import ActorState, View

_ARRIVED = 4  # metres, within which the arrow has nothing to add
_ENGAGED = 18  # metres, within which a portal comes before a gate that lies farther off


def objective(view: View, survey: Survey, kit: Kit) -> tuple[dict[str, Any], tuple[float, float] | None]:
    me, content = view.me, kit.content
    dungeon = content.scenes[view.scene].dungeon
    key, goal, count = _in_dungeon(survey) if dungeon else _in_world(view, survey)
    name = display_name(goal, content, kit.language) if goal else ""
    distance = math.hypot(goal.x - me.x, goal.z - me.z) if goal else 0
    tier = content.tiers.get(view.tier)
    values = {
        "objective": kit.say(f"objectives.{key}", name=name, count=count) if me.alive else "",
        "distance": round(distance) if distance > _ARRIVED and not me.fighting else 0,
        "place": dungeon.name.say(kit.language)
        if dungeon
        else kit.say("hud.tavern" if view.sheltered else "hud.wilds"),
        "tier": tier.name.say(kit.language) if tier else "",
    }
    return values, (goal.x, goal.z) if goal and values["distance"] else None


def _in_world(view: View, survey: Survey) -> tuple[str, ActorState | None, int]:
    me, portal, gate = view.me, survey.closest(survey.portals), survey.closest(survey.gates)
    if gate:
        to_gate = math.hypot(gate.x - me.x, gate.z - me.z)
        if not portal or math.hypot(portal.x - me.x, portal.z - me.z) > min(_ENGAGED, to_gate):
            return "enter_gate", gate, 0
    if not portal:
        return "await_portal", None, 0
    if view.sheltered:
        return "leave_tavern", portal, 0
    return "break_portal" if me.fighting or me.target == portal.id else "target_portal", portal, 0


def _in_dungeon(survey: Survey) -> tuple[str, ActorState | None, int]:
    boss, guards = survey.closest(survey.bosses), survey.enemies & ~survey.bosses
    if not boss:
        return "cleared", None, 0
    if boss.fighting or not guards.any():
        return "defeat_boss", boss, 0
    return "clear_halls", survey.closest(guards), int(guards.sum())
