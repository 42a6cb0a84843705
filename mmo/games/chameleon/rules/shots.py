"""Checks a hunter's shot. It starts at the eye that the host knows, whatever the client believes."""

from dataclasses import dataclass
from math import isfinite

import numpy as np

from mmo.engine.system import System
from mmo.engine.zone import Zone
from mmo.games.chameleon.anatomy import placing
from mmo.games.chameleon.elbow_room import clear_of_walls
from mmo.games.chameleon.footwork import eye_of, line_of_sight
from mmo.games.chameleon.messages import FireShot, ShotFired
from mmo.games.chameleon.rules.bodies import BodySystem, Runner
from mmo.geometry.shapes import Floats
from mmo.protocol.clock import ticks


@dataclass(slots=True)
class Blaster:
    fired: int = 0
    ready: int = 0
    misses: int = 0  # in a row


class ShotSystem(System):
    def __init__(self, zone: Zone) -> None:
        super().__init__(zone)
        self.blasters: dict[int, Blaster] = {}

    def fire(self, hunter: Runner, shot: FireShot) -> Runner | None:
        """The hider who is hit, if the shot counts and hits one."""
        zone, bodies = self.zone, self.zone.system(BodySystem)
        rules, blaster = bodies.numbers.shots, self.blasters.setdefault(hunter.actor.id, Blaster())
        seen = zone.time if shot.seen is None else shot.seen
        if zone.tick < blaster.ready or not isfinite(shot.yaw + shot.pitch + seen):
            return None
        start, way = eye_of(hunter.body), np.array(line_of_sight(shot.yaw, shot.pitch))
        reach = zone.terrain.ray(start, tuple((start + way * rules.range).tolist())) * rules.range
        back, struck = ticks(min(max(zone.time - seen, 0), rules.rewind)), None
        for runner in bodies.runners.values():
            if (
                runner.role == "hider"
                and (distance := self._distance(runner, back, np.array(start), way)) < reach
            ):
                reach, struck = distance, runner
        blaster.misses = 0 if struck else blaster.misses + 1
        wait = rules.cooldown + rules.per_miss * max(0, blaster.misses - 1)
        blaster.fired, blaster.ready = zone.tick, zone.tick + ticks(min(wait, rules.longest_cooldown))
        self.emit(
            ShotFired(
                zone.time, hunter.actor.id, 0, start, tuple((start + way * reach).tolist()), bool(struck)
            )
        )
        return struck

    def _distance(self, hider: Runner, ticks_back: int, start: Floats, way: Floats) -> float:
        bodies, trail = self.zone.system(BodySystem), hider.trail
        stance = trail[max(-len(trail), -1 - ticks_back)] if trail and ticks_back else hider.stance
        shape = bodies.anatomy.at_rest(stance.pose, stance.grip)
        frame = placing(*clear_of_walls(self.zone.terrain, shape, stance.place, bodies.anatomy.radius))
        origin, direction = (start - frame[:3, 3]) @ frame[:3, :3], way @ frame[:3, :3]
        return float(shape.distances(origin, direction[None], bodies.numbers.shots.margin).min())
