"""What hangs in the world: floating numbers, the names of other players, and a sign over the goal."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from mmo.client.hud.survey import Survey
from mmo.client.render.eye import NEAR, Eye
from mmo.client.ui import quads
from mmo.client.ui.kit import Kit
from mmo.client.ui.quads import Rect
from mmo.client.ui.typeface import LINE_HEIGHT, break_lines, width_of
from mmo.client.ui.widget import Widget
from mmo.content.models.scene import Node
from mmo.protocol.events import Damaged, Evaded, Event, Healed, Shielded
from mmo.protocol.view import ActorState, View

PlaceOf = Callable[[int], tuple[float, float, float, float] | None]

_STYLES = "hud/overhead"
_NOTHING = Node()
_NUMBERS, _NAMES = 24, 12
_NAME_RANGE = 30  # metres
_NAME_WIDTH = 160  # points
_ABOVE_BAR = 0.55  # metres from the top of a head
_LIFE, _FADE = 1.1, 0.3  # seconds
_RISE = 46  # points
_LANES = (-34, 34, -14, 52, -52, 14)  # points to the side, taken in turn so that numbers keep apart
_BIG_HIT = 30


@dataclass(slots=True)
class _Number:
    text: str
    style: str
    at: tuple[float, float, float]
    lane: float
    born: float


def stacked(texts: Sequence[tuple[float, ...]]) -> list[float]:
    """From the left, top, half width and height of each text, tops at which none covers another."""
    tops = [top for _, top, _, _ in texts]
    below: list[int] = []
    for index in sorted(range(len(texts)), key=lambda index: -tops[index]):
        left, _, half, height = texts[index]
        for other in below:
            if abs(left + half - texts[other][0] - texts[other][2]) < half + texts[other][2]:
                tops[index] = min(tops[index], tops[other] - round(height))
        below.append(index)
    return tops


class Overhead:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._numbers: deque[_Number] = deque(maxlen=_NUMBERS)
        self._names: list[tuple[int, str, float]] = []
        self._now = 0.0
        self._count = self._sign_edition = 0
        self._zone: int | None = None

    def receive(self, view: View) -> None:
        if view.zone != self._zone:
            self._zone = view.zone
            self._numbers.clear()
        me = view.me.id
        for event in view.events:
            if me != event.source and me != event.target and not isinstance(event, Evaded):
                continue
            about = event.source if isinstance(event, Evaded) else event.target
            if (said := self._say(event, me)) and (actor := view.actors.get(about)):
                self._count += 1
                at = (actor.x, actor.y + min(actor.height, 3) * (0.6 if about == me else 0.9), actor.z)
                self._numbers.append(_Number(*said, at, _LANES[self._count % len(_LANES)], self._now))

    def name(self, view: View, survey: Survey) -> None:
        near = survey.poses["id"][survey.nearest(survey.players, _NAMES, _NAME_RANGE)].tolist()
        self.show_names(filter(None, map(view.actors.get, near)))

    def show_names(self, actors: Iterable[ActorState], lifts: Mapping[int, float] | None = None) -> None:
        """`lifts` are metres from the feet to the name, for those whose name is not above a health bar."""
        self._names = [(it.id, it.name, (lifts or {}).get(it.id, it.height + _ABOVE_BAR)) for it in actors]

    def update(self, seconds: float) -> None:
        self._now += seconds
        while self._numbers and self._now - self._numbers[0].born > _LIFE:
            self._numbers.popleft()

    def draw(self, eye: Eye, place_of: PlaceOf, goal: tuple[float, float, float] | None) -> bytes:
        lines, spots = [], []  # a spot is a place in the world, a shift in points and an opacity
        if goal:
            lines.append(self._waypoint())
            spots.append((*goal, 0.0, 4 * math.sin(5 * self._now) - 18, 1.0))
        first_name = len(lines)
        for actor, name, lift in self._names:
            if place := place_of(actor):
                lines.append(self._set(name, "name"))
                spots.append((place[0], place[1] + lift, place[2], 0.0, -4.0, 1.0))
        names = range(first_name, len(lines))
        for number in self._numbers:
            age = self._now - number.born
            flown = 1 - (1 - age / _LIFE) ** 3
            lines.append(self._set(number.text, number.style))
            spots.append(
                (*number.at, number.lane * (0.5 + flown), -_RISE * flown, min(1, (_LIFE - age) / _FADE))
            )
        if not lines:
            return b""
        kit, table = self._kit, np.array(spots, np.float32)
        seen = eye.project(table[:, :3], kit.size)
        seen[:, 1] = kit.size[1] - seen[:, 1]
        table[:, :2] = np.rint(seen[:, :2] + table[:, 3:5] * kit.scale - [extent for _, extent in lines])
        for kind in (names, range(names.stop, len(lines))):
            table[kind, 1] = stacked([(*table[row, :2].tolist(), *lines[row][1]) for row in kind])
        table[:, 5] *= seen[:, 2] > NEAR
        each = table.repeat([len(shapes) // quads.SIZE for shapes, _ in lines], axis=0)
        rows = quads.rows(b"".join(shapes for shapes, _ in lines))
        rows[:, :2] += each[:, :2]
        quads.fade(rows, each[:, 5:])
        return rows.tobytes()

    def _say(self, event: Event, me: int) -> tuple[str, str] | None:
        """The text and its style. Signs and brackets tell the kinds apart without their colours."""
        match event:
            case Damaged(amount=amount, absorbed=absorbed) if amount >= 0.5:
                if event.target != me:
                    return str(round(amount)), "big_hit" if amount >= _BIG_HIT else "hit"
                return (
                    (f"({round(amount)})", "shield") if absorbed >= amount else (f"−{round(amount)}", "hurt")
                )
            case Healed(amount=amount) if amount >= 0.5:
                return f"+{round(amount)}", "heal"
            case Shielded(amount=amount) if amount >= 0.5:
                return f"(+{round(amount)})", "shield"
            case Evaded():
                return self._kit.say("hud.evades"), "hit"
        return None

    def _set(self, text: str, style: str) -> tuple[bytes, tuple[float, float]]:
        """The quads of a text, and the middle of its lower edge."""
        kit = self._kit
        label = self._style(style).label
        if not label:
            return b"", (0, 0)
        size = kit.pixels(label.size)
        [line] = break_lines(text, size, kit.pixels(_NAME_WIDTH), False)
        shapes = kit.typeface.line(line, size, quads.paint(label.colour), label.outline)
        return shapes, (width_of(line, size) / 2, size * LINE_HEIGHT)

    def _waypoint(self) -> tuple[bytes, tuple[float, float]]:
        if self._sign_edition != self._kit.edition:
            self._sign, self._sign_edition = Widget("", self._style("waypoint"), self._kit), self._kit.edition
        sign = self._sign
        width, height = sign.measure(_NAME_WIDTH)
        return sign.draw(Rect(0, 0, width, height)), (width / 2, height)

    def _style(self, name: str) -> Node:
        return self._kit.content.scenes.get(_STYLES, _NOTHING).children.get(name, _NOTHING)
