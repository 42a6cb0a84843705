"""How online play joins the window. The rest is imported only once it is wanted."""

import json
from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from mmo.client.add_ons import AddOn, Entry, Overlay
from mmo.content import Recipe

if TYPE_CHECKING:
    from mmo.client.app import App
    from mmo.client.playing import Playing


class OnlineAddOn(AddOn):
    keys: Mapping[str, str] = {"online.chat": "enter", "online.company": "o"}

    def __init__(self, recipe: Recipe) -> None:
        """A server that is hosted from the title runs on the same recipe."""
        self._options = [f"--mod={mod}" for mod in recipe.mods] + ["--allow-code"] * recipe.allow_code
        self._options += (f"--set={path}={json.dumps(value)}" for path, value in recipe.settings)

    def title_entries(self, app: "App") -> Sequence[Entry]:
        return Entry("online.join", partial(self._join, app)), Entry("online.host", partial(self._host, app))

    def overlay(self, playing: "Playing") -> Overlay | None:
        if playing.connection.pausable:
            return None
        from mmo.client.online.connection import OnlineConnection
        from mmo.client.online.overlay import OnlineOverlay

        connection = playing.connection
        return OnlineOverlay(playing, connection) if isinstance(connection, OnlineConnection) else None

    def _join(self, app: "App") -> None:
        from mmo.client.online.entrance import JoinScreen

        app.shell.layers.push(JoinScreen(app))

    def _host(self, app: "App") -> None:
        from mmo.client.online.entrance import HostScreen

        app.shell.layers.push(HostScreen(app, self._options))
