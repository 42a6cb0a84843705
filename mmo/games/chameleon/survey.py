"""Walks over a map as its players would, to find what spoils a match on it."""

from collections import deque
from collections.abc import Iterator
from itertools import product
from math import dist

import numpy as np

from mmo.content import Content
from mmo.content.placement import lay_out
from mmo.games.chameleon.footwork import Footwork, eye_of
from mmo.games.chameleon.messages import Point
from mmo.games.chameleon.models import numbers_of
from mmo.physics.climbing import Climber
from mmo.physics.terrain import terrain_of

HIDER_PACE, HUNTER_PACE = 0.2, 0.4  # metres between the places that are tried
SKY = 1000.0  # metres up to which a roof is looked for
MOST_PLACES = 400_000  # about ten times The Room
APART = 1.5  # metres within which hiding places are reported as one
SIDES = [step for step in product((-1, 0, 1), repeat=3) if sum(map(abs, step)) == 1]


class SurveyError(Exception):
    """The walk cannot go on."""


class Survey:
    """`places` are those that a hider can reach, once `flaws` has run."""

    def __init__(self, content: Content, scene: str) -> None:
        self._content, self._scene, self._node = content, scene, content.scenes[scene]
        self._terrain, self._numbers = terrain_of(self._node), numbers_of(content)
        self.places: list[Point] = []

    def flaws(self) -> Iterator[str]:
        hider, hunter = self._flat("hider"), self._flat("hunter")
        try:
            self.places = self._within_reach(hider, HIDER_PACE)
            posts = self._within_reach(hunter, HUNTER_PACE)
        except SurveyError as error:
            yield str(error)
            return
        for placed in lay_out(self._node, "spawn_area"):
            area = getattr(placed.node, "spawn_area")  # noqa: B009
            reachable = np.array(self.places if area.role == "hider" else posts)
            if (
                np.linalg.norm(reachable - placed.position, axis=1).min()
                > min(area.size[::2]) / 2 + HUNTER_PACE
            ):
                yield f"The spawn area at {_spelt(placed.position)} is in the air, or cannot be reached."
        eyes = np.add(posts, eye_of(hunter))
        trunks = [(x, y + hider.height / 2, z) for x, y, z in self.places]
        for trunk in self._unseen(trunks, eyes):
            yield f"No hunter can shoot a hider at {_spelt(trunk)}."

    def _flat(self, role: str) -> Climber:
        footwork = Footwork(self._content, self._scene, role)
        return Climber(radius=footwork.radius, height=min(map(footwork.height, self._numbers.poses)))

    def _within_reach(self, body: Climber, pace: float) -> list[Point]:
        """The places on a grid that a body reaches from the arrival, always in touch with a surface."""
        terrain, arrival = self._terrain, next(lay_out(self._node, "arrival"), None)
        start = arrival.position if arrival else (0.0, 0.0, 0.0)
        found: list[Point] = []
        tried, waiting = {(0, 0, 0)}, deque([(0, 0, 0)])
        while waiting:
            cell = waiting.popleft()
            x, y, z = (origin + index * pace for origin, index in zip(start, cell, strict=True))
            touching = not terrain.has_room(x, y - pace, z, body.radius + pace, body.height + 2 * pace)
            if touching and terrain.has_room(x, y, z, body.radius, body.height):
                if terrain.has_room(x, y, z, body.radius, SKY):
                    raise SurveyError(f"Players can get out: there is no roof over {_spelt((x, y, z))}.")
                if len(found) == MOST_PLACES:
                    raise SurveyError(f"The map is too large to survey: it has over {MOST_PLACES:,} places.")
                found.append((x, y, z))
                fresh = {(cell[0] + dx, cell[1] + dy, cell[2] + dz) for dx, dy, dz in SIDES} - tried
                tried |= fresh
                waiting += sorted(fresh)
        if not found:
            raise SurveyError(f"The arrival at {_spelt(start)} is in the air, or has no room for a hunter.")
        return found

    def _unseen(self, trunks: list[Point], eyes: np.ndarray) -> Iterator[Point]:
        """The eye that saw one place nearly always sees its neighbour too."""
        ray, reach, last = self._terrain.ray, self._numbers.shots.range, tuple(eyes[0].tolist())
        found: list[Point] = []
        for trunk in sorted(trunks, key=lambda place: (np.floor(place).tolist(), place)):
            hidden = dist(last, trunk) > reach or ray(last, trunk) < 1
            if hidden and all(dist(trunk, other) > APART for other in found):
                distances = np.linalg.norm(eyes - trunk, axis=1)
                near = eyes[np.argsort(distances)[: np.count_nonzero(distances < reach)]]
                if clear := next((eye for eye in map(tuple, near) if ray(eye, trunk) == 1), None):
                    last = clear
                else:
                    found.append(trunk)
                    yield trunk


def _spelt(point: Point) -> str:
    return f"[{', '.join(f'{round(value, 1) + 0.0:g}' for value in point)}]"
