"""What each kind of control asks for when it is clicked, stepped or typed into."""

from typing import Any, NamedTuple

from mmo.client.inputs import Direction
from mmo.client.ui.widget import Widget
from mmo.content.models.interface import Slider, TextField


class Action(NamedTuple):
    name: str
    item: Any = None  # the value `id` where the control stands, which tells the items of a list apart
    value: Any = None  # what the control asks for


def activate(widget: Widget, x: float | None = None) -> Action | None:
    """A click at `x`, or Enter."""
    node, (left, _, width, height) = widget.node, widget.rect
    if slider := node.slider:
        if x is None:
            return None
        fraction = (x - left - height / 2) / max(1, width - height)
        return _slide(widget, slider, slider.low + fraction * (slider.high - slider.low))
    if node.toggle:
        return _ask(widget, not widget.face.values.get(node.toggle.value))
    if node.choice:
        return _ask(widget, -1 if x is not None and x < left + width / 3 else 1)
    if field := node.field:
        submitted = _ask(widget, _text(widget, field))
        return submitted._replace(name=field.submit) if field.submit and x is None else None
    return _ask(widget, None)


def takes_steps(widget: Widget, direction: Direction) -> bool:
    """Whether the control uses this key itself. Otherwise the key moves on to another control."""
    node = widget.node
    if node.field:
        return direction not in ("up", "down")
    return direction in ("left", "right") and bool(node.slider or node.choice or node.toggle)


def step(widget: Widget, direction: Direction) -> Action | None:
    node, sign = widget.node, -1 if direction == "left" else 1
    if slider := node.slider:
        return _slide(widget, slider, widget.face.values.get(slider.value, slider.low) + sign * slider.step)
    if node.field:
        return _edit(widget, node.field, direction)
    return _ask(widget, sign > 0 if node.toggle else sign)


def insert(widget: Widget, field: TextField, typed: str) -> Action:
    text = _text(widget, field)
    caret = min(widget.face.caret, len(text))
    typed = "".join(each for each in typed if each.isprintable())[: max(0, field.longest - len(text))]
    widget.face.caret = caret + len(typed)
    return _ask(widget, text[:caret] + typed + text[caret:])


def _edit(widget: Widget, field: TextField, direction: Direction) -> Action | None:
    text = _text(widget, field)
    caret = min(widget.face.caret, len(text))
    back, on = max(0, caret - 1), min(len(text), caret + 1)
    moves = {"left": back, "backspace": back, "right": on, "home": 0, "end": len(text)}
    widget.face.caret = moves.get(direction, caret)
    widget.touch()
    if direction == "backspace":
        return _ask(widget, text[:back] + text[caret:])
    return _ask(widget, text[:caret] + text[on:]) if direction == "delete" else None


def _slide(widget: Widget, slider: Slider, value: float) -> Action:
    snapped = slider.low + round((value - slider.low) / slider.step) * slider.step
    return _ask(widget, round(min(slider.high, max(slider.low, snapped)), 6))


def _text(widget: Widget, field: TextField) -> str:
    return widget.face.values.get(field.value) or ""


def _ask(widget: Widget, value: Any) -> Action:
    assert widget.face.control
    return Action(widget.face.control.action, widget.face.values.get("id"), value)
