"""A bot that steers as a keyboard does, with one numbered frame a tick."""

from msgspec.structs import replace

from mmo.bots.bot import STAND, Bot
from mmo.content import Content
from mmo.protocol.intentions import Message, Move
from mmo.protocol.view import View


class Autopilot:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._held, self._frame = STAND, 0

    def think(self, view: View, content: Content) -> list[Message]:
        """Its intentions, but for movement, which it holds until the next thought."""
        intentions: list[Message] = []
        for intention in self._bot.decide(view, content):
            if isinstance(intention, Move):
                self._held = intention
            else:
                intentions.append(intention)
        return intentions

    def next_frame(self) -> Move:
        self._frame += 1
        return replace(self._held, frame=self._frame)
