"""The chat: its log, its field, and the bubbles over those who speak. No text in it is read as a template."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from mmo.client import inputs
from mmo.client.playing import Playing
from mmo.client.render.eye import NEAR
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Values
from mmo.client.ui.quads import Rect
from mmo.client.ui.sheet import Sheet
from mmo.client.ui.widget import Widget
from mmo.content.models.scene import Node
from mmo.net.messages import Said
from mmo.net.words import plain

_KEPT, _GLIMPSED, _BUBBLES = 80, 6, 8
_SHOWN_FOR, _FADE, _BUBBLE_FOR = 14.0, 1.0, 6.0  # seconds
_ABOVE_HEAD = 0.55  # metres, where the name plate stands
_ABOVE_PLATE = 26  # points
_SHORT = 30  # characters of a bubble that needs no wrapping


class _Line(NamedTuple):
    kind: str
    text: str
    born: float


class Chat:
    def __init__(self, playing: Playing, submit: Callable[[str], None]) -> None:
        self.whisperer = ""  # whom `/r` answers
        self._playing, self._kit, self._submit = playing, playing.shell.kit, submit
        self._sheet = Sheet(self._kit, "online/chat", self._act)
        self._lines: deque[_Line] = deque(maxlen=_KEPT)
        self._bubbles: dict[int, tuple[Widget, _Line]] = {}  # by actor
        self._typed: str | None = None  # None while the field is closed
        self._now = 0.0

    def open(self, typed: str = "") -> None:
        self._playing.mode.handle(inputs.FocusLost())
        self._typed = typed
        self._sheet.show(self._values())
        self._sheet.give_focus("field")

    def note(self, text: str, kind: str = "system") -> None:
        self._lines.append(_Line(kind, text, self._now))

    def hear(self, said: Said, me: str) -> None:
        name, text, say = plain(said.name), plain(said.text), self._kit.say
        if said.channel == "emote":
            if self._may_point_out():
                self._playing.shell.stage.show_cue(f"emotes/{text}", said.actor)
            text = say(f"emotes.{text}")
        elif said.channel == "whisper" and name != me:
            self.whisperer = name
        form = "whispered" if said.channel == "whisper" and name == me else said.channel
        self.note(say(f"online.line_{form}", name=name, text=text, to=plain(said.to)), said.channel)
        if said.actor and said.channel in ("say", "emote"):
            bubble = Widget("", self._kit.content.scenes.get("online/bubble") or Node(), self._kit)
            self._bubbles.pop(said.actor, None)
            self._bubbles[said.actor] = (
                bubble,
                _Line(said.channel, f"* {text} *" if form == "emote" else text, self._now),
            )

    def handle(self, event: inputs.Input) -> bool:
        if self._typed is None:
            return False
        if isinstance(event, inputs.KeyDown) and event.key == "escape":
            self._typed = None
            return True
        self._sheet.show(self._values())  # several keys may arrive between two frames
        used = self._sheet.handle(event)
        if not self._sheet.typing:
            self._sheet.give_focus("field")
        return used

    def update(self, seconds: float) -> None:
        self._now += seconds
        fresh = [it for it in self._bubbles.items() if self._now - it[1][1].born < _BUBBLE_FOR]
        self._bubbles = dict(fresh[-_BUBBLES:])

    def draw(self) -> bytes:
        return b"".join(map(self._draw_bubble, self._bubbles)) + self._sheet.draw(self._values())

    def _values(self) -> Values:
        if self._typed is not None:
            emotes = [
                {"id": key, "name": self._kit.say(f"emotes.{key}")}
                for key in self._kit.content.text.get("emotes", ())
            ]
            lines = [{it.kind: it.text, "opacity": 1} for it in self._lines]
            return {"open": True, "typed": self._typed, "lines": lines, "emotes": emotes}
        left = ((it, _SHOWN_FOR - self._now + it.born) for it in list(self._lines)[-_GLIMPSED:])
        return {
            "glimpse": [
                {it.kind: it.text, "opacity": min(1, seconds / _FADE)} for it, seconds in left if seconds > 0
            ]
        }

    def _act(self, action: Action) -> None:
        if action.name == "typed":
            self._typed = action.value
            return
        line, self._typed = f"/{action.item}" if action.name == "emote" else plain(action.value), None
        if line:
            self._submit(line)

    def _may_point_out(self) -> bool:
        """Not in a tavern game, where a bubble or a wave could betray someone who hides."""
        return self._playing.mode is self._playing.adventure

    def _draw_bubble(self, actor_id: int) -> bytes:
        playing, kit, (bubble, line) = self._playing, self._kit, self._bubbles[actor_id]
        actor = playing.view and playing.view.actors.get(actor_id)
        place = playing.shell.stage.place_of(actor_id)
        if not (actor and place and playing.eye and self._may_point_out()):
            return b""
        head = np.array([(place[0], place[1] + actor.height + _ABOVE_HEAD, place[2])], np.float32)
        x, y, depth = playing.eye.project(head, kit.size)[0].tolist()
        bubble.show({"long" if len(line.text) > _SHORT else "short": line.text})
        width, height = bubble.measure(kit.size[0])
        top = kit.size[1] - y - height - kit.pixels(_ABOVE_PLATE)
        return bubble.draw(Rect(round(x - width / 2), round(top), width, height)) if depth > NEAR else b""
