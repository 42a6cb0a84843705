"""Which key a bot presses: the first of its priorities that is ready and called for."""

from math import atan2
from typing import NamedTuple

from mmo.bots.situation import Situation
from mmo.content.models.bots import Conditions
from mmo.content.models.combat import Ability
from mmo.physics.areas import touches
from mmo.protocol.clock import TICK
from mmo.protocol.view import ActorState


class Aimed(NamedTuple):
    x: float
    z: float
    yaw: float
    radius: float
    angle: float


def next_press(
    now: Situation, target: ActorState, reaction: float, in_danger: bool
) -> tuple[str, Ability] | None:
    content, ready, time = now.content, now.view.ready, now.view.time
    slots = content.roles[now.me.role].abilities
    globally_ready = ready.get("global", 0.0) - content.rules.combat.early_press <= time
    for priority in now.style.priorities.values():
        if ready.get(priority.use, -reaction) + reaction > time + TICK / 2:
            continue
        ability = content.abilities[getattr(slots, priority.use)]
        if ability.global_cooldown and not globally_ready:
            continue
        if ability.aim == "foe" and now.gap(target) > ability.range:
            continue
        if _holds(priority.when, now, ability, target, in_danger):
            return priority.use, ability
    return None


def _holds(when: Conditions, now: Situation, ability: Ability, target: ActorState, in_danger: bool) -> bool:
    me = now.me
    if when.health_below is not None and me.health * 100 >= me.max_health * when.health_below:
        return False
    if when.shield_below is not None and me.shield * 100 >= me.max_shield * when.shield_below:
        return False
    if when.target_in is not None and when.target_in not in target.groups:
        return False
    if when.target_lacks and any(running.status == when.target_lacks for running in target.statuses):
        return False
    if when.in_danger not in (None, in_danger):
        return False
    if when.ally_health_below is not None:
        near = (ally for ally in now.allies if now.gap(ally) <= ability.reach)
        if all(ally.health * 100 >= ally.max_health * when.ally_health_below for ally in near):
            return False
    if when.loose_enemy is not None:
        loose = any(foe.target not in (0, me.id) and now.gap(foe) <= ability.reach for foe in now.attackers)
        if loose != when.loose_enemy:
            return False
    return when.foes_in_area is None or _foes_hit(now, ability, target) >= when.foes_in_area


def _foes_hit(now: Situation, ability: Ability, target: ActorState) -> int:
    most = 0
    for step in ability.steps.values():
        if step.radius and step.side == "foes":
            x, z = (target.x, target.z) if step.around == "target" else (now.x, now.z)
            area = Aimed(x, z, atan2(target.x - now.x, target.z - now.z), step.radius, step.opening)
            most = max(most, sum(touches(area, foe.x, foe.z, foe.radius) for foe in now.foes))
    return most
