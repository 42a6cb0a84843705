"""The uniforms that all shaders share. `shaders/frame.glsl` declares the same block."""

import math

import moderngl
import numpy as np
from numpy.typing import NDArray

from mmo.client.render.eye import Eye
from mmo.client.render.gpu import FRAME_BINDING
from mmo.content.models.art import Atmosphere
from mmo.content.models.base import rgba
from mmo.geometry.shapes import Floats, unit

MATRICES = ("projection", "sun_projection", "sky_projection", "crowd_projection")
VECTORS = (
    "eye",
    "focus",
    "opening",
    "right",
    "up",
    "ahead",
    "sun",
    "sunlight",
    "skylight",
    "bounce",
    "horizon",
    "zenith",
    "plot",
)
BLOCK = np.dtype([(name, "f4", (4, 4)) for name in MATRICES] + [(name, "f4", 4) for name in VECTORS])
CLOCK_PERIOD = 3600.0  # seconds after which the shaders' clock wraps, to stay precise


class Frame:
    def __init__(self, ctx: moderngl.Context) -> None:
        self.values = np.zeros((), BLOCK)
        self._buffer = ctx.buffer(reserve=BLOCK.itemsize, dynamic=True)

    def light(self, atmosphere: Atmosphere) -> None:
        for name in ("sunlight", "skylight", "bounce"):
            self.values[name] = np.square(rgba(getattr(atmosphere, name)))
        self.values["sun"][:3] = towards_sun(atmosphere)
        self.values["zenith"] = rgba(atmosphere.zenith)
        self.values["horizon"] = (*rgba(atmosphere.horizon)[:3], 1 / atmosphere.haze)

    def look(self, eye: Eye, size: tuple[int, int], time: float) -> NDArray[np.float32]:
        """Takes the eye's place and returns its matrix."""
        matrix = eye.matrix(size)
        axes = matrix[:3, [0, 1, 3]].T
        lengths = np.linalg.norm(axes, axis=1, keepdims=True)
        self.values["eye"] = (*eye.position, time % CLOCK_PERIOD)
        self.values["focus"] = (*eye.focus, math.dist(eye.position, eye.focus))
        self.values["opening"] = eye.opening
        self.values["right"], self.values["up"], self.values["ahead"] = (
            np.hstack([axes, lengths**0]) / lengths
        )
        self.values["ahead"][3] = size[1]
        return matrix

    def send(self, projection: Floats) -> None:
        self.values["projection"] = projection
        self._buffer.orphan()
        self._buffer.write(self.values.tobytes())
        self._buffer.bind_to_uniform_block(FRAME_BINDING)


def towards_sun(atmosphere: Atmosphere) -> Floats:
    bearing, elevation = math.radians(atmosphere.bearing), math.radians(atmosphere.elevation)
    level = math.cos(elevation)
    return np.array([level * math.sin(bearing), math.sin(elevation), level * math.cos(bearing)])


def parallel_projection(towards: Floats, low: Floats, high: Floats) -> Floats:
    """A matrix like `Eye.matrix` that takes in a box, seen from infinitely far in a direction."""
    across = unit(np.array([towards[2] + 1e-6, 0, -towards[0]]))
    axes = np.stack([across, np.cross(towards, across), -towards], axis=1)
    axes /= (high - low) / 2 @ np.abs(axes)
    matrix = np.eye(4)
    matrix[:3, :3], matrix[3, :3] = axes, -(low + high) / 2 @ axes
    return matrix


def in_sight(projection: Floats, centres: Floats, radii: Floats) -> NDArray[np.bool_]:
    """Which spheres reach into the picture."""
    planes = projection[:, 3:] + projection[:, [0, 0, 1, 1]] * (1, -1, 1, -1)
    planes /= np.linalg.norm(planes[:3], axis=0)
    inside: NDArray[np.bool_] = (centres @ planes[:3] + planes[3]).min(axis=1) > -radii
    return inside
