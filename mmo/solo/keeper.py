"""Keeps the save file in step with a solo game, and keeps out of it what was not fairly played."""

from collections.abc import Callable

from mmo.content import Content
from mmo.content.shipped import plays_as_shipped
from mmo.home import home
from mmo.host.host import Host
from mmo.protocol.events import Cleared
from mmo.protocol.view import Progress, View
from mmo.storage.save import LEDGERS, Save, SaveError


class Keeper:
    def __init__(self, host: Host, autoplay: bool) -> None:
        self._host = host
        self._save = Save(home())
        self._fair = True
        self._judged: Content | None = None
        self._stored: tuple[str, str] | None = None
        self._notices: list[tuple[str, str]] = [self._save.trouble] if self._save.trouble else []
        self._writable = not (self._save.trouble and self._save.trouble.key == "save_newer")
        if autoplay:
            self.disqualify()

    def character(self) -> tuple[str, str, Progress]:
        character = self._save.character()
        return character.name, character.role, character.progress

    def disqualify(self) -> None:
        """Nothing more is stored in this game."""
        if self._fair:
            self._fair = False
            self._notices.append(("save_not_recorded", ""))

    def judge_content(self) -> None:
        if self._fair and self._judged is not self._host.content:
            self._judged = self._host.content
            if not plays_as_shipped(self._judged):
                self.disqualify()

    def follow(self, view: View) -> None:
        """Stores what the view shows before the player is shown it."""
        self.judge_content()
        if self._fair and self._writable:
            self._store(view)
        while self._notices:
            self._host.notify(view.me.id, *self._notices.pop(0))

    def close(self) -> None:
        self._save.close()

    def _store(self, view: View) -> None:
        role, companions = view.me.role, len(view.party)
        for event in view.events:
            if isinstance(event, Cleared):
                self._try(self._save.store_clear, event.dungeon, event.tier, role, event.seconds, companions)
            elif isinstance(event, LEDGERS.kinds):
                self._try(self._save.store_event, event)
        choice = role, self._host.realm.players[view.me.id].progress.tier
        if self._stored and choice != self._stored:
            self._try(self._save.store_character, *choice)
        self._stored = choice

    def _try(self, store: Callable[..., None], *arguments: object) -> None:
        try:
            store(*arguments)
        except SaveError as error:
            self._notices.append(("save_failed", error.detail))
