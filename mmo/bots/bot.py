"""A bot that plays the whole loop: portal, gate, dungeon, boss, and again."""

from random import Random

from mmo.bots.footwork import Footwork, head_for
from mmo.bots.rotation import next_press
from mmo.bots.situation import Situation
from mmo.content import Content
from mmo.content.models.bots import Skill
from mmo.protocol.intentions import Intention, Move, Select, Use
from mmo.protocol.view import ActorState, View

RETREAT = 3.0  # metres that a bot looks ahead when it backs off
STAND = Move(0.0, 0.0)


class Bot:
    """It follows the player `follows` while they are around, and otherwise leads itself."""

    def __init__(
        self, seed: object, skill: Skill | None = None, follows: int = 0, style: str | None = None
    ) -> None:
        self._skill = skill or Skill()
        self._footwork = Footwork(self._skill, Random(str(seed)))
        self._follows, self._style = follows, style
        self._moving = True  # whoever steered before may have left a direction held

    def decide(self, view: View, content: Content) -> list[Intention]:
        me = view.me
        if not me.alive:
            return []
        style = content.bots.get(self._style or "") or content.bots[content.roles[me.role].bot]
        now = Situation(view, content, style, self._follows)
        target = now.target()
        self._footwork.arena = (self._footwork.arena or (now.x, now.z)) if now.attackers else None
        if (
            not now.attackers
            and not now.leader
            and not (target and target.id == me.target)
            and now.needs_rest()
        ):
            return self._walk(None)
        if target:
            return self._fight(now, target)
        intentions: list[Intention] = [Select(0)] if me.target else []
        return intentions + self._walk(self._wander(now))

    def _fight(self, now: Situation, target: ActorState) -> list[Intention]:
        intentions: list[Intention] = []
        gap, footwork = now.gap(target), self._footwork
        in_sight = gap < now.content.rules.combat.tab_range and footwork.sees(now, target)
        engaged = bool(now.attackers) or (in_sight and gap <= now.style.distance + 1)
        if target.id != now.me.target and engaged:
            intentions.append(Select(target.id))
        escape = footwork.escape(now)
        press = next_press(now, target, self._skill.reaction, bool(escape)) if engaged else None
        if press and (in_sight or press[1].aim != "foe"):
            slot, ability = press
            if dash := max(step.effects.dash or 0.0 for step in ability.steps.values()):
                intentions += self._walk(head_for(now, footwork.sidestep(now, target, dash), 0.0))
                escape = None
            intentions.append(Use(slot))
            if dash:
                return intentions + self._walk(None)
        if escape:
            return intentions + self._walk(head_for(now, escape, -0.5))
        if gap < now.style.keeps_away and target.target == now.me.id and not now.leader:
            return intentions + self._walk(head_for(now, footwork.sidestep(now, target, RETREAT), 0.0))
        if in_sight and gap <= now.style.distance:
            return intentions + self._walk(None)
        return intentions + self._walk(
            footwork.approach(now, target, now.style.distance if in_sight else 0.0)
        )

    def _wander(self, now: Situation) -> Move | None:
        if escape := self._footwork.escape(now):
            return head_for(now, escape, -0.5)
        if now.leader:
            return self._footwork.escort(now, now.leader, self._moving)
        gate = now.exit()
        return self._footwork.approach(now, gate, 0.0) if gate else None

    def _walk(self, move: Move | None) -> list[Intention]:
        was_moving, self._moving = self._moving, move is not None
        return [move or STAND] if move or was_moving else []


def companion(player: int, leader: int) -> Bot:
    return Bot(player, follows=leader)
