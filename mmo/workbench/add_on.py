"""How the workbench joins the window."""

from collections.abc import Sequence

from mmo.client.add_ons import AddOn, Entry, Overlay
from mmo.client.app import App
from mmo.client.layers import Layer
from mmo.client.playing import Playing
from mmo.content import Recipe
from mmo.workbench.live_reload import LiveReload
from mmo.workbench.reloader import Reloader

KEYS = {
    "workbench.toggle": "f1",
    "workbench.pause": "f5",
    "workbench.step": "f6",
    "workbench.slower": "f7",
    "workbench.faster": "f8",
}


class WorkbenchAddOn(AddOn):
    """What needs a host is imported when play starts, so that the title comes sooner."""

    keys = KEYS

    def __init__(self, recipe: Recipe) -> None:
        self.reloader = Reloader(recipe)

    def banner(self, app: App) -> Layer:
        return LiveReload(app, self.reloader)

    def title_entries(self, app: App) -> Sequence[Entry]:
        def open_shelf() -> None:
            from mmo.workbench.shelf import Shelf

            app.shell.layers.push(Shelf(app))

        return [Entry("replay.shelf", open_shelf)]

    def overlay(self, playing: Playing) -> Overlay | None:
        from mmo.solo import ReplayConnection, SoloConnection
        from mmo.workbench.solo import SoloWorkbench
        from mmo.workbench.viewer import Viewer

        match playing.connection:
            case SoloConnection() as solo:
                return SoloWorkbench(playing, solo, self.reloader)
            case ReplayConnection() as replay:
                return Viewer(playing, replay, self.reloader)
        return None
