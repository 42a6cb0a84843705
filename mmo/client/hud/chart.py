"""Paints a scene from above, for the minimap."""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from mmo.content.models.scene import Node
from mmo.content.placement import lay_out
from mmo.physics.terrain import terrain_of

_PIXELS = 1024  # halved at the end, which smooths the edges
_LARGEST = 400  # metres that a chart covers
_MARGIN = 3  # metres
_OUTDOORS = ("#2c4a2a", "#6a9a48", "#33582c")  # what lies beyond, the ground, and what stands on it
_INDOORS = ("#15101a", "#8a7a88", "#2a2232")
_SHELTER = "#e0ac60"
_STEP, _HEAD_HEIGHT = 0.5, 2  # metres; what is walked over or under is left out
_SPECK = 1.3  # metres; outdoors, what is narrower is drawn this large


class Bounds(NamedTuple):
    left: float
    top: float
    side: float


def bounds_of(scene: Node) -> Bounds:
    low, high = _extent(scene)
    side = min(float((high - low).max()) + 2 * _MARGIN, _LARGEST)
    left, top = ((low + high - side) / 2).tolist()
    return Bounds(left, top, side)


def paint_chart(scene: Node, bounds: Bounds) -> Image.Image:
    beyond, ground, wall = _INDOORS if scene.dungeon else _OUTDOORS
    terrain, scale = terrain_of(scene), _PIXELS / bounds.side
    image = Image.new("RGBA", (_PIXELS, _PIXELS), beyond if terrain.solids else ground)
    draw = ImageDraw.Draw(image)

    def pixels(spots: object) -> list[tuple[float, float]]:
        return [(x, y) for x, y in ((np.array(spots) - bounds[:2]) * scale).tolist()]

    draw.rectangle(pixels(_extent(scene)), ground)
    for placed in lay_out(scene, "patch"):
        patch = placed.node.patch
        assert patch
        path = np.array([(x, 0, z, 1) for x, z in ((0, 0), *patch.path)]) @ placed.matrix.T
        stops, colour = pixels(path[:, [0, 2]]), f"#{patch.colour.lstrip('#')}"
        draw.line(stops, colour, round(patch.width * scale))
        for stop in stops:
            draw.circle(stop, patch.width * scale / 2, colour)
    for sanctuary in terrain.sanctuaries:
        draw.polygon(pixels(sanctuary.corners), _SHELTER)
    for solid in terrain.solids:
        if solid.bottom < _HEAD_HEIGHT and solid.top > _STEP:
            draw.polygon(pixels(solid.corners), wall)
            if not scene.dungeon and solid.top > _HEAD_HEIGHT and np.ptp(solid.corners, 0).max() < 2 * _SPECK:
                draw.circle(pixels([np.mean(solid.corners, 0)])[0], _SPECK * scale, wall)
    return image.reduce(2)


def _extent(scene: Node) -> np.ndarray:
    corners = np.array([corner for solid in terrain_of(scene).solids for corner in solid.corners] or [(0, 0)])
    return np.array([corners.min(axis=0), corners.max(axis=0)])
