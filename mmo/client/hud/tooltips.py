"""Describes abilities, statuses and roles from the same numbers that the rules use."""

from functools import cache
from typing import Any

from mmo.client.ui.kit import Kit
from mmo.content.models.combat import Effects, Percentages, Status, Step

Tooltip = dict[str, Any]


class Tooltips:
    """Amounts include the passive of the role that causes them."""

    def __init__(self, kit: Kit) -> None:
        self._kit, self._content = kit, kit.content
        self.status = cache(self._status)

    def ability(self, role: str, slot: str) -> Tooltip:
        ability = self._content.ability_in(slot, role)
        facts = [self._say("every" if slot == "auto" else "cooldown", seconds=ability.cooldown)]
        if ability.aim != "none":
            facts.append(self._say("range", metres=ability.range))
        lines = []
        for step in ability.steps.values():
            lines.append({"head": self._whom(step), "text": ", ".join(self._effects(step.effects, role))})
            if step.effects.status:
                status = self._content.statuses[step.effects.status]
                lines.append(
                    {"head": status.name.say(self._kit.language), "text": self._lasting(status, role)}
                )
        note = "automatic" if slot == "auto" else None if ability.global_cooldown else "off_global"
        return {
            "title": ability.name.say(self._kit.language),
            "facts": "  •  ".join(facts),
            "lines": lines,
            "note": note and self._say(note),
        }

    def role(self, name: str) -> Tooltip:
        role, language = self._content.roles[name], self._kit.language
        passive = self._content.statuses[role.passive]
        lines = [
            {"text": role.description.say(language)},
            {"head": passive.name.say(language), "text": self._lasting(passive, name)},
        ]
        note = role.threat != 1 and self._say("threat", times=role.threat)
        return {"title": role.name.say(language), "lines": lines, "note": note}

    def tier(self, name: str, unlocked: bool) -> Tooltip:
        tier = self._content.tiers[name]
        text = (
            self._lasting(self._content.statuses[tier.status], "") if tier.status else self._say("unchanged")
        )
        lines = [{"head": self._say("foes"), "text": text}]
        return {
            "title": tier.name.say(self._kit.language),
            "lines": lines,
            "note": not unlocked and self._say("locked"),
        }

    def _status(self, name: str, role: str) -> Tooltip:
        status = self._content.statuses[name]
        kind = "harmful" if status.harmful else "helpful" if status.duration else "passive"
        lines = [{"text": self._lasting(status, role)}]
        return {"title": status.name.say(self._kit.language), "facts": self._say(kind), "lines": lines}

    def _lasting(self, status: Status, role: str) -> str:
        parts = [
            self._say(f"percent_{stat}", change=("+" if change > 0 else "−") + self._kit.number(abs(change)))
            for stat, change in status.changes
        ]
        if parts and status.stacks > 1:
            parts[-1] = self._say("stacks", effects=parts[-1])
        if status.effects:
            repeated = ", ".join(self._effects(status.effects, role))
            parts.append(self._say("repeats", effects=repeated, seconds=status.every))
        text = ", ".join(parts)
        return self._say("lasts", effects=text, seconds=status.duration).strip() if status.duration else text

    def _effects(self, effects: Effects, role: str) -> list[str]:
        roles, statuses = self._content.roles, self._content.statuses
        bonus = statuses[roles[role].passive].percent if role in roles else Percentages()
        factors = {"damage": 1 + bonus.damage / 100, "heal": 1 + bonus.healing / 100}
        parts = []
        for kind, value in effects.in_order:
            if kind == "status":
                parts.append(statuses[value].name.say(self._kit.language))
            elif kind == "overcharge":
                parts.append(self._say(kind, amount=value.percent, seconds=value.duration))
            else:
                parts.append(self._say(kind, amount=value * factors.get(kind, 1)))
        return parts

    def _whom(self, step: Step) -> str:
        if step.select not in ("circle", "cone"):
            return self._say(step.select)
        shape = "cone" if step.select == "cone" else f"around_{step.around}"
        whom = self._say(shape, side=self._say(step.side), metres=step.radius, degrees=step.angle)
        return self._say("delayed", whom=whom, seconds=step.delay) if step.delay else whom

    def _say(self, key: str, **values: str | float) -> str:
        words = {
            name: each if isinstance(each, str) else self._kit.number(each) for name, each in values.items()
        }
        return self._kit.say(f"tooltips.{key}", **words)
