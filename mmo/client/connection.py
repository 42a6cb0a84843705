"""The client's only line to the game."""

from collections.abc import Sequence
from typing import Protocol

from mmo.content import Content
from mmo.protocol.intentions import Message
from mmo.protocol.view import View


class Connection(Protocol):
    @property
    def content(self) -> Content:
        """The content that the host runs on. Another object means that it has been reloaded."""

    @property
    def pausable(self) -> bool:
        """Whether the game stands still while `tick` is not called."""

    @property
    def autoplay(self) -> bool:
        """Whether something other than the keyboard steers the player."""

    def send(self, intention: Message) -> None: ...

    def tick(self) -> Sequence[View]:
        """Call this once for each tick of game time. It returns the views that have arrived."""

    def close(self) -> None: ...
