"""How one widget looks, without its children: a method for each component."""

import math

from mmo.client.ui import quads
from mmo.client.ui.kit import Kit, Values, fill_in
from mmo.client.ui.quads import Rect, Rgba, quad
from mmo.client.ui.typeface import LINE_HEIGHT, break_lines, fitting, printable, width_of
from mmo.content.models.interface import Bar, Input, Label, Panel, Picture, Slider, TextField
from mmo.content.models.scene import Node

_ALIGNMENT = {"left": 0, "centre": 0.5, "right": 1}
_GROOVE: Rgba = (0.08, 0.05, 0.04, 0.85)
_KNOB: Rgba = (1, 0.96, 0.86, 1)
_SHADOW: Rgba = (0.05, 0.02, 0.02, 0.55)


def holds(condition: str | None, values: Values) -> bool:
    if condition is None:
        return True
    return not values.get(condition[4:]) if condition.startswith("not ") else bool(values.get(condition))


class Face:
    def __init__(self, node: Node, kit: Kit) -> None:
        self.control = node.button or node.slider or node.toggle or node.choice or node.field
        self.values: Values = {}
        self.text = ""
        self.enabled = True
        self.lit = False
        self.caret = 0
        self._node, self._kit = node, kit
        self._size = max(1, kit.pixels(node.label.size)) if node.label else 0
        self._drawn: tuple[Rect, bytes] | None = None

    def show(self, values: Values, changed: bool) -> None:
        self.values = values
        if changed:
            self._drawn = None
            self.enabled = not self.control or holds(self.control.enabled, values)
            if label := self._node.label:
                self.text = fill_in(label.text.say(self._kit.language), values)

    def touch(self) -> None:
        self._drawn = None

    def measure(self, room: float) -> tuple[float, float]:
        assert self._node.label
        lines = break_lines(self.text, self._size, room, self._node.label.wrap)
        width = max(width_of(line, self._size) for line in lines)
        return math.ceil(width), len(lines) * round(self._size * LINE_HEIGHT)

    def draw(self, rect: Rect, inner: Rect) -> bytes:
        if self._drawn and self._drawn[0] == rect:
            return self._drawn[1]
        node, shapes = self._node, b""
        if node.panel:
            shapes += self._panel(node.panel, rect)
        if node.bar:
            shapes += self._bar(node.bar, inner)
        if node.icon:
            shapes += self._icon(node.icon, inner)
        if node.canvas and (drawing := self.values.get(node.canvas.value)):
            shapes += drawing(inner)
        if node.slider:
            shapes += self._slider(node.slider, rect)
        if node.toggle:
            shapes += self._toggle(node.toggle, inner)
        if node.label:
            shapes += (
                self._field(node.field, node.label, inner) if node.field else self._label(node.label, inner)
            )
        self._drawn = (rect, shapes)
        return shapes

    def _colour(self, paint: str) -> Rgba:
        return quads.paint(paint, self.values)

    def _panel(self, panel: Panel, rect: Rect) -> bytes:
        scale = self._kit.scale
        top, bottom = self._colour(panel.colour), self._colour(panel.shade or panel.colour)
        border = self._colour(panel.border) if panel.border else None
        if self.lit:
            top, bottom, border = _brighter(top), _brighter(bottom), self._colour(panel.lit)
        if not (top[3] or bottom[3] or border or panel.shadow):
            return b""  # software rendering pays for invisible pixels too
        radius, edge = panel.radius * scale, max(1, round(panel.edge * scale))
        sweep = self.values.get(panel.sweep, 0) if panel.sweep else 1
        shapes = quad(rect, top, bottom, radius=radius, border=border, edge=edge, sweep=sweep)
        if blur := panel.shadow * scale:
            cast = rect._replace(y=rect.y + blur / 3).grown(blur)
            return quad(cast, _SHADOW, radius=radius + blur, blur=2 * blur) + shapes
        return shapes

    def _bar(self, bar: Bar, rect: Rect) -> bytes:
        fraction = min(1, self.values.get(bar.value) or 0)
        if fraction <= 0:
            return b""
        filled = Rect(rect.x, rect.y, max(2, rect.width * fraction), rect.height)
        top, bottom = self._colour(bar.colour), self._colour(bar.shade or bar.colour)
        return quad(filled, top, bottom, radius=bar.radius * self._kit.scale)

    def _icon(self, icon: Picture, rect: Rect) -> bytes:
        name = icon.name or self.values.get(icon.value or "")
        if not name:
            return b""
        source = self._kit.icon(name, max(rect.width, rect.height))
        lens = (0.5, 0.5, 1.0, self.values.get(icon.turn or "", 0.0))
        return quad(
            rect, self._colour(icon.colour), radius=icon.radius * self._kit.scale, source=source, lens=lens
        )

    def _label(self, label: Label, rect: Rect) -> bytes:
        lines = break_lines(self.text, self._size, rect.width, label.wrap)
        height, colour = round(self._size * LINE_HEIGHT), self._colour(label.colour)
        y = rect.y + (rect.height - height * len(lines)) // 2
        shapes = b""
        for line in lines:
            x = rect.x + round((rect.width - width_of(line, self._size)) * _ALIGNMENT[label.align])
            shapes += quads.moved(self._kit.typeface.line(line, self._size, colour, label.outline), x, y)
            y += height
        return shapes

    def _field(self, field: TextField, label: Label, rect: Rect) -> bytes:
        text, size = printable(self.values.get(field.value) or ""), self._size
        before = text[: self.caret]
        start = len(before) - fitting(before[::-1], size, rect.width)  # scrolled to keep the caret in view
        visible = text[start : start + fitting(text[start:], size, rect.width)]
        height = round(size * LINE_HEIGHT)
        y = rect.y + (rect.height - height) // 2
        shapes = quads.moved(
            self._kit.typeface.line(visible, size, self._colour(label.colour), False), rect.x, y
        )
        if not text:
            shapes = quads.faded(self._label(label, rect), 0.4)
        if self.lit:
            caret = Rect(rect.x + round(width_of(before[start:], size)), y, max(1, size // 8), height)
            shapes += quad(caret, self._colour(field.colour))
        return shapes

    def _slider(self, slider: Slider, rect: Rect) -> bytes:
        value = self.values.get(slider.value, slider.low)
        fraction = min(1, max(0, (value - slider.low) / (slider.high - slider.low)))
        x, y, width, height = rect
        groove = Rect(x, y + height // 3, width, height - 2 * (height // 3))
        knob = Rect(x + (width - height) * fraction, y, height, height)
        filled = groove._replace(width=knob.x - x + height / 2)
        colour = self._colour(slider.colour)
        return (
            quad(groove, _GROOVE, radius=height)
            + quad(filled, colour, radius=height)
            + quad(knob if self.lit else knob.grown(-height / 8), _KNOB, colour, radius=height)
        )

    def _toggle(self, toggle: Input, rect: Rect) -> bytes:
        on = bool(self.values.get(toggle.value))
        knob = Rect(rect.x + (rect.width - rect.height) * on, rect.y, rect.height, rect.height)
        track = quad(rect, self._colour(toggle.colour) if on else _GROOVE, radius=rect.height)
        return track + quad(knob.grown(-rect.height / 8), _KNOB, radius=rect.height)


def _brighter(colour: Rgba) -> Rgba:
    red, green, blue, alpha = colour
    return red * 1.15 + 0.04, green * 1.15 + 0.03, blue * 1.15 + 0.02, alpha
