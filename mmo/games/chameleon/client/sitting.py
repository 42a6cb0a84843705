"""The player's body as one frame shows it, and what lies under a pixel of that frame."""

from dataclasses import dataclass

import numpy as np

from mmo.client.render.eye import Eye
from mmo.client.render.scenery import Scenery
from mmo.games.chameleon.anatomy import placing
from mmo.games.chameleon.client.cameras import ray_through
from mmo.games.chameleon.client.puppets import Puppet
from mmo.games.chameleon.paint.coat import Coat
from mmo.games.chameleon.paint.skin import Skin
from mmo.geometry.shapes import Floats, unit

VEIL_COSINE, VEIL_END = 0.96, 0.2  # where scenery has more than half faded, as in scenery.glsl


@dataclass(frozen=True)
class Sitting:
    eye: Eye
    size: tuple[int, int]  # of the picture
    puppet: Puppet
    pose: str
    grip: int
    coat: Coat
    skin: Skin

    @property
    def origin(self) -> Floats:
        """The eye, in the body's space."""
        return self._local(*self.eye.position, 1)

    def ray(self, x: float, y: float) -> Floats:
        """The direction of a pixel, in the body's space."""
        return self._local(*ray_through(self.eye, self.size, x, y), 0)

    def colour_at(self, x: float, y: float, scenery: Scenery) -> int | None:
        """Of the player's own paint or else the scenery, before any light."""
        eye, shape, origin, way = self.eye, self.puppet.shape, self.origin, self.ray(x, y)
        distances = shape.distances(origin, way[None])[0]
        part = int(distances.argmin())
        if distances[part] < np.inf:
            point = np.linalg.solve(shape.frames[part], (*(origin + way * distances[part]), 1))[:3]
            return int.from_bytes(self.coat.canvas.read()[self.skin.texel_at(part, point)].tobytes())
        way, sight = ray_through(eye, self.size, x, y), np.subtract(eye.focus, eye.position)
        faded = eye.opening > 0.5 and way @ unit(sight) > VEIL_COSINE
        beyond = float(way @ sight) - VEIL_END if faded else eye.near
        met = scenery.sampler.colour(np.array(eye.position), way, beyond)
        return int.from_bytes(bytes(round(channel * 255) for channel in met[1].tolist())) if met else None

    def _local(self, *vector: float) -> Floats:
        return np.asarray((np.linalg.inv(placing(*self.puppet.place)) @ vector)[:3])
