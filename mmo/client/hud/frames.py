"""The frames of the player, the target, the party and the boss, and the threat meter."""

import heapq
import math
from typing import Any

from mmo.client.hud.naming import display_name, icon_of, portrait_of
from mmo.client.hud.survey import Survey
from mmo.client.hud.tooltips import Tooltips
from mmo.client.ui.kit import Kit
from mmo.protocol.view import ActorState, RunningStatus, View

_STATUSES = 7
_THREATS = 5
_LOW_HEALTH = 0.3
_DRAIN = 0.012  # of a bar each view: how fast the pale trail of a hit shrinks


class Frames:
    def __init__(self, kit: Kit, tooltips: Tooltips) -> None:
        self._kit, self._tooltips = kit, tooltips
        self._trails: dict[int, float] = {}
        self._last_trails: dict[int, float] = {}

    def values(self, view: View, survey: Survey) -> dict[str, Any]:
        me = view.me
        self._last_trails, self._trails = self._trails, {}
        target = view.actors.get(me.target)
        boss = survey.closest(survey.bosses)
        return {
            "player": self._frame(me, view),
            "target": target and self._frame(target, view) | self._threat(target, view),
            "party": [
                self._frame(member, view) | {"away": member.id not in view.actors} for member in view.party
            ],
            "boss": self._frame(boss, view) if boss and boss.fighting else None,
        }

    def _frame(self, actor: ActorState, view: View) -> dict[str, Any]:
        kit = self._kit
        role = kit.content.roles.get(actor.role)
        health, most, shield = actor.health, actor.max_health, actor.shield
        fraction = health / most if most else 0
        trail = self._trails[actor.id] = max(fraction, self._last_trails.get(actor.id, 0) - _DRAIN)
        passive = role and role.passive
        running = [each for each in actor.statuses if each.status != passive][:_STATUSES]
        return {
            "id": actor.id,
            "name": display_name(actor, kit.content, kit.language),
            "kind": role.name.say(kit.language) if role else "",
            "icon": portrait_of(actor, kit.content, kit.language),
            "colour": role.colour if role else "c9493c",
            "hostile": not role,
            "selected": actor.id == view.me.target,
            "dead": not actor.alive,
            "health": round(fraction, 3),
            "trail": round(trail, 3) if trail > fraction else 0,
            "health_now": math.ceil(round(health, 6)),
            "health_max": math.ceil(round(most, 6)),
            "percent": math.ceil(fraction * 100),
            "low": bool(role) and 0 < fraction < _LOW_HEALTH,
            "shield": round(shield / actor.max_shield, 3) if actor.max_shield else 0,
            "shield_now": round(shield),
            "shielded": actor.max_shield > 0,
            "overcharged": shield > actor.max_shield + 0.5,
            "statuses": [self._status(each, view) for each in running],
        }

    def _status(self, running: RunningStatus, view: View) -> dict[str, Any]:
        status = self._kit.content.statuses[running.status]
        source = view.actors.get(running.source)
        return {
            "icon": icon_of(status, self._kit.language),
            "harmful": status.harmful,
            "seconds": math.ceil(running.ends - view.time) if running.ends else 0,
            "stacks": running.stacks if running.stacks > 1 else 0,
            "tooltip": self._tooltips.status(running.status, source.role if source else ""),
        }

    def _threat(self, target: ActorState, view: View) -> dict[str, Any]:
        table = view.threat if target.kind == "enemy" else {}
        top = max(table.values(), default=0) or 1
        rows: list[dict[str, Any]] = []
        for player in heapq.nlargest(_THREATS, table, key=lambda each: (each == view.me.id, table[each])):
            if (actor := view.actors.get(player)) and (role := self._kit.content.roles.get(actor.role)):
                percent = round(100 * table[player] / top)
                name = display_name(actor, self._kit.content, self._kit.language)
                row = {"name": name, "colour": role.colour, "attacked": player == target.target}
                rows.append(row | {"percent": percent, "share": percent / 100})
        rows.sort(key=lambda row: row["percent"], reverse=True)
        return {"threat": rows, "attacks_you": bool(rows) and target.target == view.me.id}
