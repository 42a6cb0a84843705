"""The overlay's right side: the meter, the combat log and the explanation of one hit."""

from collections.abc import Sequence
from typing import Any, get_args

from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Kit, Values
from mmo.content import Content
from mmo.content.models.base import Translations
from mmo.content.recipe import Edition
from mmo.protocol.events import Damaged
from mmo.protocol.view import View
from mmo.workbench.captions import short, tabs
from mmo.workbench.combat_log import CombatLog, Hit, Who
from mmo.workbench.explanation import Term, explain
from mmo.workbench.meter import Measure, Meter

_PAGE = 15  # lines of the log
_METER_LINES = 7
_DEALT, _SUFFERED, _HEALED = "ffe9a8", "ff9c86", "9be37f"


class Journal:
    def __init__(self, kit: Kit) -> None:
        self.pointed_at = False  # the log holds still under the pointer, so that a line can be clicked
        self._kit = kit
        self._measure: Measure = "damage"
        self._opened = 0  # the player whose abilities the meter lists
        self.clear()

    def clear(self) -> None:
        self.log, self.meter = CombatLog(), Meter()
        self._chosen: Hit | None = None
        self._shown: Sequence[Hit] = ()
        self._page = 0

    def follow(self, view: View, content: Content, edition: Edition) -> None:
        for hit in self.log.follow(view, content, edition):
            self.meter.count(hit)

    def act(self, action: Action) -> None:
        match action.name:
            case "measure":
                self._measure = action.item
            case "reset_meter":
                self.meter.reset()
            case "open_player":
                self._opened = action.item
            case "explain":
                self._chosen = next((hit for hit in self._shown if hit.number == action.item), None)
            case "close_explanation":
                self._chosen = None
            case "page":
                self._page = min(max(0, self._page + action.value), max(0, len(self._shown) - 1) // _PAGE)

    def values(self) -> Values:
        if not (self._page or (self.pointed_at and self._shown)):
            self._shown = list(reversed(self.log.hits))
        first = self._page * _PAGE
        lines = self._shown[first : first + _PAGE]
        return {
            "measures": tabs(self._kit, get_args(Measure), self._measure),
            "fight": self._kit.number(self.meter.seconds, 0),
            "meter": self._meter_lines(),
            "hits": [self._line(hit) for hit in lines],
            "page": f"{first + bool(lines)}–{first + len(lines)} / {len(self._shown)}",
            "explanation": self._chosen and self._explanation(self._chosen),
        }

    def _meter_lines(self) -> list[Values]:
        ranking, lines = self.meter.ranking(self._measure)[:_METER_LINES], list[Values]()
        players = [player.id for player, _ in ranking]
        opened = self._opened if self._opened in players else min(players, default=0)
        for player, tally in ranking:
            role = self._kit.content.roles.get(player.role)
            top = ranking[0][1].total
            lines.append(self._bar(player, player.name, tally.total, top, role.colour if role else "808080"))
            if player.id == opened:
                for ability, amount in tally.abilities.most_common(max(3, _METER_LINES - len(ranking))):
                    lines.append(self._bar(player, ability, amount, tally.total, "6b4a2a") | {"inset": True})
        return lines

    def _bar(
        self, player: Who, name: Translations | None, amount: float, whole: float, colour: str
    ) -> dict[str, Any]:
        number = self._kit.number
        return {
            "id": player.id,
            "name": self._say(name),
            "share": round(amount / whole, 2),
            "colour": colour,
            "amount": number(amount, 0),
            "rate": number(amount / self.meter.seconds),
        }

    def _line(self, hit: Hit) -> Values:
        event, number = hit.event, self._kit.number
        wasted = not (isinstance(event, Damaged) or event.amount) and f"({number(event.overheal)})"
        return {
            "id": hit.number,
            "time": self._kit.duration(event.time),
            "source": self._say(hit.source.name),
            "target": self._say(hit.target.name),
            "ability": self._say(hit.ability),
            "amount": wasted or number(event.amount),
            "colour": (_SUFFERED if hit.target.role else _DEALT) if isinstance(event, Damaged) else _HEALED,
            "shade": "8a5a26cc" if hit is self._chosen else "00000000",
        }

    def _explanation(self, hit: Hit) -> Values:
        kit, event = self._kit, hit.event
        base, factors, total = explain(hit)
        if base is None:
            terms = [{"name": kit.say("workbench.staged_hit"), "value": kit.number(total, 2)}]
        else:
            terms = [self._term(kit.say("workbench.base"), kit.number(base.value, 2), base)]
        for factor in factors:
            for status, percent in factor.bonuses:
                name = kit.say(f"workbench.bonus_{factor.kind}", status=self._say(status))
                terms.append(
                    self._term(name, f"{'+' * (percent.value > 0)}{kit.number(percent.value, 2)} %", percent)
                )
        product = [kit.number(base.value, 2), *(kit.number(it.value, 4) for it in factors)] if base else []
        lost, key = (
            (event.absorbed, "absorbed") if isinstance(event, Damaged) else (event.overheal, "overheal")
        )
        return {
            **self._line(hit),
            "terms": terms,
            "sum": " × ".join(product) + " = " * bool(product) + kit.number(total, 2) if factors else "",
            "lost": kit.say(f"workbench.{key}", amount=kit.number(lost, 2)) if lost > 0.005 else "",
        }

    def _term(self, name: str, value: str, term: Term) -> dict[str, Any]:
        place = short(term.origin) if term.origin else self._kit.say("workbench.not_in_files", key=term.path)
        return {"name": name, "value": value, "place": place, "id": str(term.origin or term.path)}

    def _say(self, name: Translations | None) -> str:
        return name.say(self._kit.language) if name else self._kit.say("workbench.staged")
