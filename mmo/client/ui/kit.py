"""What all widgets are drawn with: the content, the language, the scale and the atlas."""

from collections.abc import Callable, Mapping
from typing import Any

from mmo.client.ui.atlas import Atlas
from mmo.client.ui.icons import paint_icon, paint_initials
from mmo.client.ui.quads import Rect
from mmo.client.ui.typeface import Typeface
from mmo.content import Content
from mmo.content.hud_values import PLACEHOLDER

Values = Mapping[str, Any]

DESIGN_SIZE = (1280, 720)
_LARGEST_ICON = 256


def fill_in(template: str, values: Values) -> str:
    """Replace each `{name}`. What the values hold is never read as a template."""
    return PLACEHOLDER.sub(lambda found: str(values.get(found[1], "")), template)


class Kit:
    def __init__(self, content: Content, language: str = "en", size: tuple[int, int] = DESIGN_SIZE) -> None:
        self.content, self.language = content, language
        self.on_complaint: Callable[[str], None] = lambda message: None
        self.scale = 0.0  # pixels a point
        self.edition = 0  # counts up whenever all that was laid out before is void
        self.fit(content, language, size)

    def fit(self, content: Content, language: str, size: tuple[int, int], zoom: float = 1.0) -> None:
        """Call this before each frame. `zoom` is the player's interface scale."""
        room = min(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1])
        scale = max(0.25, round(room * zoom * 20) / 20)  # in steps, as each new scale redraws every glyph
        self.size = size
        reloaded = content is not self.content
        repaint = scale != self.scale or self.atlas.full or (reloaded and content.icons != self.content.icons)
        if repaint:
            self.atlas: Atlas = Atlas()
            self.typeface = Typeface(self.atlas)
        if repaint or reloaded or language != self.language:
            self.content, self.language, self.scale = content, language, scale
            self.edition += 1
            self._complaints: set[str] = set()

    def complain(self, message: str) -> None:
        """About a scene, and only once."""
        if message not in self._complaints:
            self._complaints.add(message)
            self.on_complaint(message)

    def pixels(self, points: float) -> int:
        return round(points * self.scale)

    def say(self, path: str, **values: object) -> str:
        """The text `file.key` from `data/text/`, or the path itself if a mod has removed it."""
        file, _, key = path.partition(".")
        text = self.content.text.get(file, {}).get(key)
        return fill_in(text.say(self.language), values) if text else path

    def number(self, value: float, places: int = 1) -> str:
        digits = f"{value:.{places}f}"
        if places:
            digits = digits.rstrip("0").rstrip(".").replace(".", self.say("units.decimal_point"))
        return digits

    def clock(self, seconds: float) -> str:
        return "{}:{:02}".format(*divmod(int(seconds), 60))

    def duration(self, seconds: float) -> str:
        minutes, tenths = divmod(round(seconds * 10), 600)
        return f"{minutes}:{tenths // 10:02}{self.say('units.decimal_point')}{tenths % 10}"

    def icon(self, name: str, side: float) -> Rect:
        pixels = min(max(1, round(side)), _LARGEST_ICON)
        icon = self.content.icons.get(name)
        return self.atlas.find(
            (name, pixels), lambda: paint_icon(icon, pixels) if icon else paint_initials(name, pixels)
        )
