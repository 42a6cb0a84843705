"""Where the picture is taken from."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from pyglet.math import Mat4, Vec3

NEAR, FAR = 0.2, 600.0


@dataclass(frozen=True, slots=True)
class Eye:
    position: tuple[float, float, float]
    focus: tuple[float, float, float]
    field_of_view: float = 55.0  # vertical, in degrees
    near: float = NEAR
    opening: float = 0.0  # how far all scenery in a cone before the focus has faded, and not only a `veil`

    def matrix(self, size: tuple[int, int]) -> NDArray[np.float32]:
        """World to clip space, for row vectors. Its bytes are a GLSL `mat4`."""
        lens = Mat4.perspective_projection(size[0] / size[1], self.near, FAR, self.field_of_view)
        view = Mat4.look_at(Vec3(*self.position), Vec3(*self.focus), Vec3(0, 1, 0))
        return np.array(lens @ view, dtype=np.float32).reshape(4, 4)

    def project(self, points: NDArray[np.float32], size: tuple[int, int]) -> NDArray[np.float32]:
        """Rows of `(x, y, depth)`: pixels from the bottom left, and metres in front of the eye."""
        matrix = self.matrix(size)
        clip = points @ matrix[:3] + matrix[3]
        depth = clip[:, 3:]
        pixels = (clip[:, :2] / np.maximum(depth, NEAR) + 1) / 2 * size
        return np.hstack([pixels, depth]).astype(np.float32)
