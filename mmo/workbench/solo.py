"""The workbench of a solo game, which can save that game as a replay."""

from collections.abc import Sequence

from mmo.client.add_ons import Entry
from mmo.client.playing import Playing
from mmo.replay import ReplayError
from mmo.replay.folder import fresh_path
from mmo.solo import SoloConnection
from mmo.workbench.overlay import Workbench
from mmo.workbench.reloader import Reloader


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
