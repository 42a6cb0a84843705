"""A round map that turns with the camera. Each kind of actor has a marker of its own shape."""

import math

import numpy as np

from mmo.client.hud.chart import bounds_of, paint_chart
from mmo.client.hud.survey import Survey
from mmo.client.ui import quads
from mmo.client.ui.kit import Kit
from mmo.client.ui.quads import Rect, quad
from mmo.content.per_scene import json_of
from mmo.content.placement import lay_out
from mmo.protocol.view import View

_OUTDOORS, _INDOORS = 34, 22  # metres from the middle to the rim
# Icon, size in points, how many at most, and whether one that is out of range waits at the rim.
_MARKERS = {
    "enemies": ("map_enemy", 10, 48, False),
    "players": ("map_ally", 11, 16, False),
    "gates": ("gate", 22, 6, True),
    "portals": ("portal", 22, 6, True),
    "bosses": ("boss", 22, 3, True),
}


class Minimap:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._scene = ""
        self._stamps = quads.rows(b"".join(self._stamp(icon, size) for icon, size, _, _ in _MARKERS.values()))

    def read(self, view: View, survey: Survey) -> None:
        if view.scene != self._scene:
            self._open(view.scene)
        found = [
            survey.nearest(getattr(survey, kind), most, math.inf if pinned else self._range * 0.92)
            for kind, (_, _, most, pinned) in _MARKERS.items()
        ]
        rows = np.concatenate(found)
        self._spots = np.concatenate([self._taverns, survey.poses["x"][rows] + 1j * survey.poses["z"][rows]])
        self._markers = np.concatenate([self._tavern_stamps, self._stamps.repeat([*map(len, found)], axis=0)])
        self._facing = view.me.yaw

    def draw(self, x: float, z: float, yaw: float, rect: Rect) -> bytes:
        radius, (left, top, side) = rect.width / 2, self._bounds
        middle = complex(rect.x + radius, rect.y + radius)
        lens = ((x - left) / side, (z - top) / side, 2 * self._range / side, yaw - math.pi)
        ground = quad(rect, radius=radius, source=self._chart, lens=lens)

        offsets = (self._spots - complex(x, z)) * (-complex(math.cos(yaw), math.sin(yaw)) / self._range)
        pixels = middle + offsets * (radius / np.maximum(1, np.abs(offsets) / 0.92))
        markers = self._markers.copy()
        markers[:, 0] += pixels.real
        markers[:, 1] += pixels.imag

        size = self._kit.pixels(20)
        arrow = Rect(middle.real - size / 2, middle.imag - size / 2, size, size)
        me = quad(arrow, source=self._kit.icon("arrow", size), lens=(0.5, 0.5, 1, yaw - self._facing))
        return ground + markers.tobytes() + me

    def _stamp(self, icon: str, points: float) -> bytes:
        size = self._kit.pixels(points)
        return quad(Rect(-size / 2, -size / 2, size, size), source=self._kit.icon(icon, size))

    def _open(self, name: str) -> None:
        self._scene, scene = name, self._kit.content.scenes[name]
        self._range = _INDOORS if scene.dungeon else _OUTDOORS
        self._bounds = bounds_of(scene)
        self._chart = self._kit.atlas.find(
            ("chart", json_of(scene)), lambda: paint_chart(scene, self._bounds)
        )
        self._taverns = np.array(
            [complex(*each.position[::2]) for each in lay_out(scene, "sanctuary")], complex
        )
        self._tavern_stamps = quads.rows(self._stamp("tavern", 22) * len(self._taverns))
