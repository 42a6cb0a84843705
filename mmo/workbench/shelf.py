"""The menu of the replays in the user's folder."""

from mmo.client.app import App
from mmo.client.menus.menu import Menu
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Values
from mmo.replay import Playback, ReplayError, read_replay
from mmo.replay.folder import saved_replays
from mmo.solo import ReplayConnection

_LISTED = 100


class Shelf(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app.shell, "workbench/shelf")
        self._app = app
        self._rows = [{"id": file, "name": file.stem} for file in saved_replays()[:_LISTED]]

    def values(self) -> Values:
        return {"replays": self._rows}

    def act(self, action: Action) -> None:
        try:
            self._app.play(ReplayConnection(Playback(read_replay(action.item), self._app.content)))
        except ReplayError as error:
            self.shell.toasts.show("replay.unplayable", str(error), seconds=12)
