"""A round map that turns with the camera. Each kind of actor has a marker of its own shape."""

import math

import numpy as np
from PIL import Image, ImageDraw

from mmo.client.hud.survey import Survey
from mmo.client.ui import quads
from mmo.client.ui.kit import Kit
from mmo.client.ui.quads import Rect, quad
from mmo.content.models.scene import Node
from mmo.content.placement import lay_out
from mmo.physics.terrain import terrain_of
from mmo.protocol.view import View

_RANGE = 34  # metres from the middle to the rim
_CHART = 512  # pixels
_LARGEST = 400  # metres that a chart covers
_GROUND, _DUNGEON_FLOOR, _SHELTER = "#5f8a48", "#4a4050", "#d9a45c"
_WALL, _DUNGEON_WALL = "#35482a", "#1c1622"
_HEAD_HEIGHT = 2  # metres; roofs and lintels above it are left out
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
        self._pinned = np.array([pinned for *_, pinned in _MARKERS.values()])

    def read(self, view: View, survey: Survey) -> None:
        if view.scene != self._scene:
            self._open(view.scene)
        found = [
            survey.nearest(getattr(survey, kind), most, math.inf if pinned else _RANGE * 0.92)
            for kind, (_, _, most, pinned) in _MARKERS.items()
        ]
        rows = np.concatenate(found)
        self._spots = np.concatenate([self._taverns, survey.poses["x"][rows] + 1j * survey.poses["z"][rows]])
        self._markers = np.concatenate([self._tavern_stamps, self._stamps.repeat([*map(len, found)], axis=0)])
        self._facing = view.me.yaw

    def draw(self, x: float, z: float, yaw: float, rect: Rect) -> bytes:
        radius, (left, top, side) = rect.width / 2, self._bounds
        middle = complex(rect.x + radius, rect.y + radius)
        lens = ((x - left) / side, (z - top) / side, 2 * _RANGE / side, yaw - math.pi)
        ground = quad(rect, radius=radius, source=self._chart, lens=lens)

        offsets = (self._spots - complex(x, z)) * (-complex(math.cos(yaw), math.sin(yaw)) / _RANGE)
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
        corners = np.array(
            [corner for solid in terrain_of(scene).solids for corner in solid.corners] or [(0, 0)]
        )
        low, high = corners.min(axis=0), corners.max(axis=0)
        side = min(float((high - low).max()) + 4, _LARGEST)
        left, top = ((low + high - side) / 2).tolist()
        self._bounds = (left, top, side)
        self._chart = self._kit.atlas.find(("chart", name), lambda: _paint_chart(scene, left, top, side))
        self._taverns = np.array(
            [complex(*each.position[::2]) for each in lay_out(scene, "sanctuary")], complex
        )
        self._tavern_stamps = quads.rows(self._stamp("tavern", 22) * len(self._taverns))


def _paint_chart(scene: Node, left: float, top: float, side: float) -> Image.Image:
    large = 2 * _CHART
    wall = _DUNGEON_WALL if scene.dungeon else _WALL
    image = Image.new("RGBA", (large, large), _DUNGEON_FLOOR if scene.dungeon else _GROUND)
    draw = ImageDraw.Draw(image)

    def fill(corners: list[tuple[float, float]], colour: str) -> None:
        draw.polygon([((x - left) * large / side, (z - top) * large / side) for x, z in corners], colour)

    for placed in lay_out(scene, "sanctuary"):
        assert placed.node.sanctuary
        wide, _, deep = placed.node.sanctuary.size
        box = [
            placed.matrix @ (wide * u / 2, 0, deep * v / 2, 1)
            for u, v in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        ]
        fill([(corner[0], corner[2]) for corner in box], _SHELTER)
    step = 0.5  # metres; what is lower is walked over
    for solid in terrain_of(scene).solids:
        if solid.bottom < _HEAD_HEIGHT and solid.top > step:
            fill(list(solid.corners), wall)
    return image.reduce(2)
