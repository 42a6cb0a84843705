"""The replays in the user's folder: putting the running game there, and picking one to watch."""

from collections.abc import Sequence

from mmo.client.add_ons import Entry
from mmo.client.app import App
from mmo.client.menus.menu import Menu
from mmo.client.playing import Playing
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Values
from mmo.replay import Playback, ReplayError, read_replay
from mmo.replay.folder import fresh_path, saved_replays
from mmo.solo import ReplayConnection, SoloConnection
from mmo.workbench.overlay import Workbench
from mmo.workbench.reloader import Reloader

_LISTED = 100


class SoloWorkbench(Workbench):
    def __init__(self, playing: Playing, connection: SoloConnection, reloader: Reloader) -> None:
        super().__init__(playing, connection, reloader)
        self._recorder = connection.recorder

    def pause_entries(self) -> Sequence[Entry]:
        return [Entry("replay.save", self._save), *super().pause_entries()]

    def _save(self) -> None:
        try:
            self._recorder.save(path := fresh_path())
        except ReplayError as error:
            self._shell.toasts.show("replay.failed", str(error), seconds=12)
        else:
            self._shell.toasts.show("replay.cut" if self._recorder.full else "replay.saved", str(path), 12)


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
