"""How awake enemies get about: along their routes, and in a crowd."""

from math import atan2, dist, hypot

from mmo.engine.actor import Actor
from mmo.engine.zone import Zone
from mmo.physics.crowd import Crowd
from mmo.physics.routes import Routes, obstacles, routes_over
from mmo.physics.solid import Point
from mmo.protocol.clock import THOUGHT
from mmo.systems.brain import Brain

CLOSE_IN = 0.7  # the share of its range that an enemy walks up to, so that a step back does not shake it off
ARRIVED = 0.3  # metres


class Legs:
    """For one zone, until its content changes. A pace is kept until the next thought."""

    def __init__(self, zone: Zone) -> None:
        self._terrain, self._foes = zone.terrain, zone.foes
        self._step_height = zone.rules.movement.step_height
        self.crowd = Crowd(obstacles(zone.terrain, self._step_height, hostile=True))

    def routes_for(self, enemy: Actor) -> Routes:
        return routes_over(self._terrain, enemy.radius, self._step_height, hostile=True)

    def pursue(self, enemy: Actor, brain: Brain, victim: Actor, speed: float) -> bool:
        """Sets off towards the victim. False if no route leads to a place from which to strike."""
        here, there, reach = (enemy.x, enemy.z), (victim.x, victim.z), brain.repertoire.reach
        stop = brain.trail.next_stop(brain.routes, here, there)
        if stop is there:
            distance = dist(here, there) - victim.radius
            enough = (distance - reach * CLOSE_IN) / THOUGHT
            self._walk(enemy, stop, enough if distance > reach and enough < speed else speed)
            return True
        if stop is None:
            return False
        end = brain.trail.waypoints[0]
        if dist(end, there) - victim.radius > reach or dist(end, here) < ARRIVED:  # up on something high
            return False
        self._walk(enemy, stop, min(speed, dist(here, stop) / THOUGHT + 1))
        return True

    def head_home(self, enemy: Actor, brain: Brain, speed: float) -> None:
        here = enemy.x, enemy.z
        if stop := brain.trail.next_stop(brain.routes, here, brain.home):
            self._walk(enemy, stop, min(speed, dist(here, stop) / THOUGHT + (stop is not brain.home)))
        else:
            self.halt(enemy, facing=enemy)

    def halt(self, enemy: Actor, facing: Actor) -> None:
        if facing is not enemy:
            enemy.yaw = atan2(facing.x - enemy.x, facing.z - enemy.z)
        if enemy.vx or enemy.vz:
            self.crowd.steer(enemy, 0.0, 0.0)
        self._foes.file(enemy)  # the crowd may have pushed it

    def _walk(self, enemy: Actor, stop: Point, speed: float) -> None:
        dx, dz = stop[0] - enemy.x, stop[1] - enemy.z
        scale = speed / (hypot(dx, dz) or 1.0)
        enemy.yaw = atan2(dx, dz)
        enemy.y = self._terrain.floor(enemy.x, enemy.z, self._step_height)
        self.crowd.steer(enemy, dx * scale, dz * scale)
        self._foes.file(enemy, speed)
