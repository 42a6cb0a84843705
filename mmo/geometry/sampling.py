"""What a ray meets among an assembly's triangles."""

import numpy as np
from numpy.typing import NDArray

from mmo.geometry.shapes import Floats


class Sampler:
    def __init__(self, vertices: NDArray[np.void], triangles: NDArray[np.uint32]) -> None:
        self._corners, self._paints = vertices["position"][triangles], vertices["paint"][triangles, :3]
        self._centres = self._corners.mean(axis=1)
        self._radii = np.linalg.norm(self._corners - self._centres[:, None], axis=2).max(axis=1)

    def colour(self, origin: Floats, direction: Floats, beyond: float = 0.0) -> tuple[float, Floats] | None:
        """How far a ray of unit length runs to the first face turned to it, and the unlit colour there."""
        offsets = self._centres - origin.astype(np.float32)
        aside = np.einsum("tx,tx->t", offsets, offsets) - (offsets @ direction.astype(np.float32)) ** 2
        near = np.flatnonzero(aside <= self._radii**2 + 1e-3)
        first, second, third = self._corners[near].transpose(1, 0, 2).astype(float)
        normals, spoke = np.cross(second - first, third - first), np.cross(origin - first, direction)
        facing = -normals @ direction
        with np.errstate(invalid="ignore", divide="ignore"):
            u, v = (
                ((third - first) * spoke).sum(axis=1) / facing,
                ((first - second) * spoke).sum(axis=1) / facing,
            )
            distances = ((origin - first) * normals).sum(axis=1) / facing
            met = np.flatnonzero(
                (facing > 0) & (np.minimum(u, v) >= -1e-6) & (u + v <= 1 + 1e-6) & (distances > beyond)
            )
        if not len(met):
            return None
        at = met[distances[met].argmin()]
        return float(distances[at]), np.clip((1 - u[at] - v[at], u[at], v[at]) @ self._paints[near[at]], 0, 1)
