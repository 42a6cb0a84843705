"""The line that says what to do next, and the place that its arrow points to."""

import math
from typing import Any, get_args

from mmo.client.bindings import Bindings
from mmo.client.hud.survey import Survey
from mmo.client.ui.kit import Kit, Values
from mmo.physics.areas import gap
from mmo.protocol.intentions import Slot
from mmo.protocol.view import ActorState, View

_ARRIVED = 7  # metres, within which the arrow has nothing to add
_ENGAGED = 18  # metres, within which a portal comes before a gate that lies farther off


class Objective:
    def __init__(self, kit: Kit, bindings: Bindings) -> None:
        self.goal: tuple[float, float, float] | None = None  # its top
        self._kit, self._bindings = kit, bindings

    def values(self, view: View, survey: Survey) -> dict[str, Any]:
        in_dungeon = self._kit.content.scenes[view.scene].dungeon
        text, goal = self._in_dungeon(survey) if in_dungeon else self._in_world(view, survey)
        distance = gap(view.me, goal) if goal and view.me.alive and not view.me.fighting else 0
        self.goal = (goal.x, goal.y + goal.height, goal.z) if goal and distance > _ARRIVED else None
        return {"objective": text if view.me.alive else "", "distance": round(distance) if self.goal else 0}

    def _in_world(self, view: View, survey: Survey) -> tuple[str, ActorState | None]:
        me, portal, gate = view.me, survey.closest(survey.portals), survey.closest(survey.gates)
        if view.sheltered:  # no arrow, which would point at a wall
            return self._say("leave_for_gate" if gate else "leave_tavern"), None
        to_portal = gap(me, portal) if portal else math.inf
        if gate and to_portal > min(_ENGAGED, gap(me, gate)):
            return self._say("enter_gate"), gate
        if (boss := survey.closest(survey.bosses)) and boss.fighting:
            return self._say("defeat_boss"), boss
        if self._swarmed(me, survey):
            if me.target not in (0, portal and portal.id):
                return self._say("finish_wave"), None
            return self._say("fight_wave", key=self._bindings.label("next_target", self._kit)), None
        if not portal:
            return self._say("await_portal"), None
        return self._say("reach_portal") if to_portal > _ENGAGED else self._to_break(portal, me), portal

    def _swarmed(self, me: ActorState, survey: Survey) -> bool:
        """Whoever keeps at the portal sets off wave after wave, and falls."""
        if not me.fighting or not self._kit.content.ability_in("auto", me.role).attacks:
            return False
        foe = survey.closest(survey.enemies)
        return foe is not None and foe.target == me.id

    def _to_break(self, portal: ActorState, me: ActorState) -> str:
        """It follows from the role's abilities, since not every role attacks by itself."""
        kit = self._kit
        abilities = {slot: kit.content.ability_in(slot, me.role) for slot in get_args(Slot)}
        slot = next((slot for slot, ability in abilities.items() if ability.attacks), "auto")
        if slot != "auto":
            name = abilities[slot].name.say(kit.language)
            return self._say("break_with", ability=name, key=self._bindings.label(slot, kit))
        if me.target != portal.id and not me.fighting:
            return self._say("target_portal", key=self._bindings.label("next_target", kit))
        too_far = me.target == portal.id and gap(me, portal) > abilities["auto"].reach
        return self._say("close_in" if too_far else "break_portal")

    def _in_dungeon(self, survey: Survey) -> tuple[str, ActorState | None]:
        boss, guards = survey.closest(survey.bosses), survey.enemies & ~survey.bosses
        if not boss:
            return self._say("cleared"), None
        if boss.fighting or not guards.any():
            return self._say("defeat_boss"), boss
        return self._say("clear_halls", count=int(guards.sum())), survey.closest(guards)

    def _say(self, line: str, **values: object) -> str:
        return self._kit.say(f"objectives.{line}", **values)


def whereabouts(view: View, survey: Survey, kit: Kit) -> Values:
    """The place's name, and the tier that is being played or has been chosen, with its clock and record."""
    content, dungeon = kit.content, kit.content.scenes[view.scene].dungeon
    if not dungeon:
        chosen = content.tiers.get(view.progress.tier) if len(view.tiers) > 1 else None
        return {
            "place": kit.say("hud.tavern" if view.sheltered else "hud.wilds"),
            "tier": chosen and kit.say("hud.next_tier", tier=chosen.name.say(kit.language)),
        }
    tier, best = content.tiers.get(view.tier), view.progress.best_times.get(view.scene, {}).get(view.tier)
    return {
        "place": dungeon.name.say(kit.language),
        "tier": tier and tier.name.say(kit.language),
        "clock": survey.bosses.any() and kit.clock(view.time - view.opened),
        "best": best and kit.duration(best),
    }
