"""One scene of widgets across the window, with its pointer, its keyboard focus and its tooltip."""

import sys
from collections.abc import Callable

from mmo.client import inputs
from mmo.client.ui import controls
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Kit, Values
from mmo.client.ui.quads import Rect
from mmo.client.ui.widget import Widget
from mmo.content.models.scene import Node

_TOOLTIP = "hud/tooltip"
_NOTCH = 48  # points
_HEADINGS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Sheet:
    """A `navigable` sheet is a menu: one control always has the keyboard. Others answer the mouse alone."""

    def __init__(
        self,
        kit: Kit,
        scene: str,
        act: Callable[[Action], None] = lambda action: None,
        play: Callable[[str], None] = lambda sound: None,
        navigable: bool = False,
    ) -> None:
        self.focus: Widget | None = None
        self._kit, self._scene, self._act, self._play, self._navigable = kit, scene, act, play, navigable
        self._explained: Widget | None = None
        self._displaced: Widget | None = None  # it had the focus until it was disabled
        self._dragging = False
        self._build()

    @property
    def typing(self) -> bool:
        return bool(self.focus and self.focus.node.field)

    def show(self, values: Values) -> bytes:
        """Lay the widgets out for these values, and return their quads."""
        place, typing = 0, self.typing
        if self._edition != self._kit.edition:
            place = self._controls().index(self.focus) if self.focus in self._controls() else 0
            self._build()
        self.root.show(values)
        keeps_focus = self._navigable or (typing and not self.focus)
        if (keeps_focus or self.focus) and self.focus not in (usable := self._controls()):
            disabled = self.focus if keeps_focus and self.focus and not self.focus.face.enabled else None
            self._move_focus(usable[min(place, len(usable) - 1)] if usable and keeps_focus else None)
            self._displaced = disabled
        elif self._displaced and self._displaced in self._controls():
            self._move_focus(self._displaced)
        self.root.measure(self._kit.size[0])
        return self.root.draw(Rect(0, 0, *self._kit.size)) if self.root.shown else b""

    def draw(self, values: Values) -> bytes:
        return self.show(values) + self._draw_tooltip()

    def find(self, name: str) -> list[Widget]:
        return [widget for widget in self.root.walk() if widget.name == name]

    def give_focus(self, name: str | None) -> None:
        """To a widget that the last `show` has laid out, or to none."""
        self._move_focus(next(iter(self.find(name)), None) if name else None)

    def widgets(self) -> list[Widget]:
        """All that are shown, the tooltip's last."""
        return [*self.root.walk(), *(self._tooltip.walk() if self._explained else ())]

    def drop_tooltip(self) -> None:
        """Until the pointer next moves."""
        self._explained = None

    def covers(self, event: inputs.Input) -> bool:
        """Whether it is a click or a turn of the wheel on a panel, which the game below must not get."""
        if not isinstance(event, inputs.PointerDown | inputs.Scrolled):
            return False
        return any(widget.node.panel for widget in self.root.under(event.x, event.y))

    def handle(self, event: inputs.Input) -> bool:
        """Whether the event was meant for this sheet."""
        match event:
            case inputs.PointerMoved(x=x) if self._dragging and self.focus:
                self._send(controls.activate(self.focus, x))
                return True
            case inputs.PointerMoved(x=x, y=y):
                self._point(x, y)
            case inputs.PointerDown(x=x, y=y, button="left"):
                if control := self._point(x, y):
                    self._move_focus(control)
                    self._dragging = bool(control.node.slider)
                    self._send(controls.activate(control, x), "ui_click")
                    return True
            case inputs.PointerUp():
                self._dragging = False
            case inputs.FocusLost():
                self._dragging, self._explained = False, None
                self._move_focus(self.focus if self._navigable else None)
            case inputs.Scrolled(x=x, y=y, notches=notches):
                for widget in self.root.under(x, y):
                    if widget.layout.scroll:
                        widget.scrolled -= notches * self._kit.pixels(_NOTCH)
                        widget.touch()
                        return True
            case _ if self.focus and (self._navigable or self.typing):
                return self._handle_key(event, self.focus)
        return False

    def _build(self) -> None:
        scenes = self._kit.content.scenes
        self.root = Widget(self._scene, scenes.get(self._scene) or Node(), self._kit)
        self._tooltip = Widget(_TOOLTIP, scenes.get(_TOOLTIP) or Node(), self._kit)
        self._edition = self._kit.edition
        self.focus = self._explained = None

    def _controls(self) -> list[Widget]:
        return [widget for widget in self.root.walk() if widget.face.control and widget.face.enabled]

    def _point(self, x: float, y: float) -> Widget | None:
        under = self.root.under(x, y)
        self._explained = next((widget for widget in under if widget.bind.tooltip), None)
        control = next((widget for widget in under if widget.face.control and widget.face.enabled), None)
        typing = any(widget and widget.node.field for widget in (self.focus, control))
        if control is not self.focus and not typing and (control or not self._navigable):
            self._move_focus(control)
            if self._navigable:
                self._play("ui_hover")
        return control

    def _handle_key(self, event: inputs.Input, focus: Widget) -> bool:
        field = focus.node.field
        match event:
            case inputs.Typed(text=text) if field:
                self._send(controls.insert(focus, field, text))
            case inputs.Stepped(direction=direction) if controls.takes_steps(focus, direction):
                self._send(controls.step(focus, direction))
            case inputs.Stepped(direction=direction) if direction in _HEADINGS:
                self._jump(_neighbour(focus, self._controls(), *_HEADINGS[direction]))
            case inputs.KeyDown(key="tab", shift=backwards) if focus in (usable := self._controls()):
                self._jump(usable[(usable.index(focus) + (-1 if backwards else 1)) % len(usable)])
            case inputs.KeyDown(key=key) if key in ("enter", "num_enter") or (key == "space" and not field):
                self._send(controls.activate(focus), "ui_click")
            case inputs.KeyDown(key=key):
                return bool(field) and key != "escape"
            case _:
                return False
        return True

    def _jump(self, widget: Widget) -> None:
        """Move the focus by keyboard, and scroll to it."""
        self._move_focus(widget)
        self._explained = widget if widget.bind.tooltip else None
        self._play("ui_hover")
        (_, top, _, height), around = widget.rect.grown(self._kit.pixels(8)), widget.parent
        while around:
            if around.layout.scroll:
                above, below = around.rect.y - top, top + height - around.rect.y - around.rect.height
                around.scrolled += max(0, below) - max(0, above)
            around = around.parent

    def _move_focus(self, widget: Widget | None) -> None:
        if widget is self.focus:
            return
        for each in (self.focus, widget):
            if each:
                each.face.lit, each.face.caret = each is widget, sys.maxsize
                each.touch()
        self.focus, self._displaced = widget, None

    def _send(self, action: Action | None, sound: str = "") -> None:
        if action:
            if sound:
                self._play(sound)
            self._act(action)

    def _draw_tooltip(self) -> bytes:
        widget = self._explained
        values = widget and widget.face.values.get(widget.bind.tooltip or "")
        if not widget or not values or widget not in self.root.walk():
            return b""
        self._tooltip.show(values)
        (room_x, room_y), gap, beside = self._kit.size, self._kit.pixels(10), widget.rect
        if not self._tooltip.shown:
            return b""
        width, height = self._tooltip.measure(room_x)
        x = min(max(gap, beside.x + (beside.width - width) // 2), room_x - width - gap)
        y = beside.y - height - gap if beside.y > room_y / 2 else beside.y + beside.height + gap
        return self._tooltip.draw(Rect(x, y, width, height))


def _neighbour(start: Widget, widgets: list[Widget], right: int, down: int) -> Widget:
    """The closest control in a direction. Above the first one lies the last."""

    def gaps(widget: Widget) -> tuple[float, float]:
        a, b = start.rect, widget.rect
        dx, dy = b.x - a.x + (b.width - a.width) / 2, b.y - a.y + (b.height - a.height) / 2
        aside = abs(dx) - (a.width + b.width) / 2 if down else abs(dy) - (a.height + b.height) / 2
        return dx * right + dy * down, max(0, aside)

    scored = {widget: gaps(widget) for widget in widgets}
    reach = (start.rect.height if down else start.rect.width) / 2
    ahead = [widget for widget, (forward, aside) in scored.items() if forward > reach and (down or not aside)]
    if not ahead:
        return widgets[0 if down > 0 else -1] if down and widgets else start
    return min(ahead, key=lambda widget: scored[widget][0] + scored[widget][1] / 8)
