"""What every connection to a host in the same process can do."""

from typing import Any, cast

from mmo.content import Content
from mmo.host.host import Host
from mmo.protocol.commands import Command, Intend
from mmo.protocol.intentions import Message
from mmo.protocol.view import View


class LocalConnection:
    pausable = True
    editable = True  # whether reloads and staged commands are welcome
    host: Host
    player: int

    @property
    def content(self) -> Content:
        return self.host.content

    def send(self, intention: Message) -> None:
        self.host.submit(Intend(self.player, intention))

    def look(self) -> View | None:
        """The game as it stands between two ticks, without the events that have been shown already."""
        present = self.player in self.host.realm.players
        return cast(View, _Still(self.host.view(self.player))) if present else None

    def stage(self, command: Command) -> None:
        """Does what no player could."""
        self.disqualify()
        self.host.submit(command)

    def reload(self, content: Content) -> None:
        """Raises ContentError, and changes nothing, if the content lacks what the game stands on."""
        self.host.reload(content)

    def disqualify(self) -> None:
        """Keeps the rest of this game out of the records."""


class _Still:
    events = ()

    def __init__(self, view: View) -> None:
        self._view = view

    def __getattr__(self, name: str) -> Any:
        return getattr(self._view, name)
