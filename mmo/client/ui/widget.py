"""A scene's node, alive: it reads values, takes its place and keeps its quads until something changes."""

from collections.abc import Iterator
from typing import Any, get_args

from mmo.client.ui import quads
from mmo.client.ui.face import Face, holds
from mmo.client.ui.kit import Kit, Values
from mmo.client.ui.needs import Need, needs_of
from mmo.client.ui.quads import Rect
from mmo.content.hud_values import names_read
from mmo.content.models.interface import Anchor, Bind, Layout
from mmo.content.models.scene import Node

Size = tuple[float, float]

_ANCHORS = {name: (index % 3 / 2, index // 3 / 2) for index, name in enumerate(get_args(Anchor))}
_SCROLLBAR = 4  # points
_SCROLLBAR_COLOUR = (1, 0.9, 0.7, 0.5)


class Widget:
    def __init__(self, name: str, node: Node, kit: Kit, parent: "Widget | None" = None) -> None:
        self.name, self.node, self.parent = name, node, parent
        self.face = Face(node, kit)
        self.layout = layout = node.layout or Layout()
        self.bind = bind = node.bind or Bind()
        self.shown = True
        self.rect = Rect(0, 0, 0, 0)
        self.scrolled = 0.0
        self._overflow = 0.0
        self._kit = kit
        self._fixed = [None if isinstance(length, str) else kit.pixels(length) for length in layout.size]
        self._fills = [length == "fill" for length in layout.size]
        self._anchor = _ANCHORS[layout.anchor]
        self._offset = [kit.pixels(shift) for shift in layout.offset]
        self._padding = [kit.pixels(space) for space in layout.padding]
        self._gap = kit.pixels(layout.gap)
        self.children = [] if bind.each else self._make_children()

        self._own, self._needs = [name for _, name in names_read(node)], needs_of(node)
        self._own += ["id"] if self.face.control else []
        inside = [bind.each, bind.opacity, bind.tooltip, *self._own]
        inside += [name for child in self.children for name in child._reads]
        outside = [bind.shown and bind.shown.removeprefix("not "), *([bind.scope] if bind.scope else inside)]
        self._reads: tuple[str, ...] = tuple(dict.fromkeys(name for name in outside if name))
        self._seen: list[Any] | None = None
        self._own_seen: list[Any] | None = None
        self._measured: tuple[float, Size] | None = None
        self._sizes: list[tuple[Widget, Size]] = []
        self._quads: bytes | None = None

    def show(self, values: Values) -> None:
        """Take in new values. They are compared with the last ones, so never change them in place."""
        seen = list(map(values.get, self._reads))
        if seen == self._seen:
            return
        self._seen, self._measured, self._quads = seen, None, None
        bind = self.bind
        self.shown = holds(bind.shown, values) and (not bind.scope or bool(values.get(bind.scope)))
        if self.shown and bind.scope and self._accepts(Need(bind.scope, "group"), values):
            values = values[bind.scope]
        for need in self._needs:
            self.shown = self.shown and self._accepts(need, values)
        if not self.shown:
            return
        own = list(map(values.get, self._own))
        self.face.show(values, changed=own != self._own_seen)
        self._own_seen = own
        if bind.each:
            items, width = values.get(bind.each) or (), len(self.node.children)
            del self.children[len(items) * width :]
            while len(self.children) < len(items) * width:
                self.children += self._make_children()
            for index, child in enumerate(self.children):
                child.show(items[index // width])
        else:
            for child in self.children:
                child.show(values)

    def touch(self) -> None:
        """Redraw it, since something other than its values has changed."""
        self.face.touch()
        widget: Widget | None = self
        while widget:
            widget._quads = None
            widget = widget.parent

    def walk(self) -> Iterator["Widget"]:
        """Itself and all below it that are shown, in the order of drawing."""
        if self.shown:
            yield self
            for child in self.children:
                yield from child.walk()

    def under(self, x: float, y: float) -> list["Widget"]:
        """The widgets at a point, topmost first. A child that sticks out counts for its parent too."""
        inside = self.rect.holds(x, y)
        if not self.shown or (self.layout.scroll and not inside):
            return []
        below = [found for child in reversed(self.children) for found in child.under(x, y)]
        return [*below, self] if below or inside else []

    def measure(self, room: float) -> Size:
        """The size that it wants, given a width to stay within."""
        if self._measured and self._measured[0] == room:
            return self._measured[1]
        (width, height), (pad_x, pad_y) = self._fixed, self._padding
        inner = (room if width is None else width) - 2 * pad_x
        wide, high = self._measure_children(inner) if self.children else (0, 0)
        if self.node.label and (width is None or height is None):
            text_wide, text_high = self.face.measure(inner)
            wide, high = max(wide, text_wide), max(high, text_high)
        size = (wide + 2 * pad_x if width is None else width, high + 2 * pad_y if height is None else height)
        self._measured = (room, size)
        return size

    def draw(self, rect: Rect) -> bytes:
        if self._quads is not None and rect == self.rect:
            return self._quads
        self.rect = rect
        pad_x, pad_y = self._padding
        inner = Rect(rect.x + pad_x, rect.y + pad_y, rect.width - 2 * pad_x, rect.height - 2 * pad_y)
        shapes = self.face.draw(rect, inner)
        if self.children:
            shapes += self._draw_children(inner)
        opacity = self.face.values.get(self.bind.opacity, 1) if self.bind.opacity else 1
        opacity *= 1 if self.face.enabled else 0.45
        self._quads = shapes if opacity >= 1 else quads.faded(shapes, opacity)
        return self._quads

    def _accepts(self, need: Need, values: Values) -> bool:
        """Otherwise it hides, and the designer is told."""
        if need.refuses(values):
            self.shown, kit = False, self._kit
            kit.complain(
                kit.say(
                    "misfits.message",
                    widget=self._path(),
                    value=need.name,
                    kind=kit.say(f"misfits.{need.kind}"),
                )
            )
        return self.shown

    def _path(self) -> str:
        return f"{self.parent._path()} > {self.name}" if self.parent else self.name

    def _make_children(self) -> list["Widget"]:
        return [Widget(name, node, self._kit, self) for name, node in self.node.children.items()]

    def _measure_children(self, room: float) -> Size:
        shown = [child for child in self.children if child.shown]
        flow, gaps = self.layout.flow, self._gap * max(0, len(shown) - 1)
        share = room
        if flow == "row" and (filling := sum(child._fills[0] for child in shown)):
            taken = sum(child.measure(room)[0] for child in shown if not child._fills[0])
            share = max(0, (room - gaps - taken) // filling)
        self._sizes = [(child, child.measure(share if child._fills[0] else room)) for child in shown]
        widths, heights = zip((0, 0), *(size for _, size in self._sizes), strict=True)
        return (
            sum(widths) + gaps if flow == "row" else max(widths),
            sum(heights) + gaps if flow == "column" else max(heights),
        )

    def _draw_children(self, inner: Rect) -> bytes:
        if not self._measured:
            self.measure(self.rect.width)
        along = {"row": 0, "column": 1}.get(self.layout.flow)
        spare = pen = 0.0
        if along is not None:
            rigid = [size[along] for child, size in self._sizes if not child._fills[along]]
            spare = inner[2 + along] - sum(rigid) - self._gap * (len(self._sizes) - 1)
            if self.layout.scroll:
                following = self.layout.follow and self.scrolled >= self._overflow
                self._overflow = max(0, -spare)
                self.scrolled = self._overflow if following else min(max(0, self.scrolled), self._overflow)
            pen = inner[along] - round(self.scrolled)
            share = max(0, spare) // max(1, len(self._sizes) - len(rigid))
        shapes = []
        for child, (width, height) in self._sizes:
            if child._fills[0]:
                width = share if along == 0 else inner.width
            if child._fills[1]:
                height = share if along == 1 else inner.height
            x = pen if along == 0 else inner.x + (inner.width - width) * child._anchor[0] // 1
            y = pen if along == 1 else inner.y + (inner.height - height) * child._anchor[1] // 1
            pen += (height if along else width) + self._gap
            shapes.append(child.draw(Rect(x + child._offset[0], y + child._offset[1], width, height)))
        if self.layout.scroll and spare < 0:
            return quads.clipped(b"".join(shapes), self.rect) + self._scrollbar(inner.height - spare)
        return b"".join(shapes)

    def _scrollbar(self, whole: float) -> bytes:
        x, y, width, height = self.rect
        thick, whole = self._kit.pixels(_SCROLLBAR), whole + 2 * self._padding[1]
        thumb = Rect(x + width - thick, y + height * self.scrolled / whole, thick, height * height / whole)
        return quads.quad(thumb, _SCROLLBAR_COLOUR, radius=thick)
