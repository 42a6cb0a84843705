"""The names on the board on the tavern's wall, readable from close by."""

from math import dist

import numpy as np

from mmo.client.render.eye import NEAR, Eye
from mmo.client.ui.kit import Kit
from mmo.client.ui.quads import Rect
from mmo.client.ui.widget import Widget
from mmo.content.models.scene import Node
from mmo.content.placement import placed_with
from mmo.games.last_one_out.messages import Career, Leaderboard
from mmo.protocol.boards import find
from mmo.protocol.view import View

SCENE = "last_one_out/screens/leaderboard"
READABLE, FADING = 5.0, 1.0  # metres


class HangingLeaderboard:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._edition: int | None = None

    def draw(self, view: View, eye: Eye) -> bytes:
        kit, me = self._kit, view.me
        if self._edition != kit.edition:
            self._edition, self._widget = (
                kit.edition,
                Widget("", kit.content.scenes.get(SCENE) or Node(), kit),
            )
        for spot in placed_with(kit.content.scenes[view.scene], "leaderboard"):
            opacity = min(1, (READABLE - dist(spot.position[::2], (me.x, me.z))) / FADING)
            [(x, y, depth)] = eye.project(np.array([spot.position], np.float32), kit.size).tolist()
            if opacity > 0 and depth > NEAR:
                best = (find(view.boards, Leaderboard) or Leaderboard()).rows
                rows = [
                    {"rank": rank, "name": name, "points": points, "me": name == me.name}
                    for rank, (name, points) in enumerate(best, 1)
                ]
                mine = (find(view.progress.records, Career) or Career()).points
                self._widget.show({"rows": rows, "points": mine, "opacity": opacity})
                width, height = self._widget.measure(kit.size[0])
                left, top = round(x - width / 2), round(kit.size[1] - y - height / 2)
                return self._widget.draw(Rect(left, top, width, height))
        return b""
