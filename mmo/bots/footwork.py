"""Where a bot walks: around walls, out of ground marks, and not back into them."""

from collections.abc import Sequence
from math import atan2, cos, dist, sin, tau
from random import Random

from mmo.bots.situation import Situation
from mmo.content.models.bots import Skill
from mmo.physics.areas import touches
from mmo.physics.routes import Routes, Trail, routes_over
from mmo.physics.solid import Point
from mmo.protocol.clock import THOUGHT
from mmo.protocol.intentions import Move
from mmo.protocol.view import ActorState, Mark

MARGIN = 0.4  # metres kept from the edge of a mark
ARENA = 9.0  # metres from where a fight began; further off lie other packs and the end of the leash
FLANK = 2.2  # metres between a leader and those at their side
BEARINGS = tuple((sin(turn * tau / 16), cos(turn * tau / 16)) for turn in range(16))


class Footwork:
    def __init__(self, skill: Skill, luck: Random) -> None:
        self._skill, self._luck = skill, luck
        self._trail = Trail()
        self._noticed: dict[Mark, bool] = {}
        self._dangers: Sequence[Mark] = ()
        self.arena: Point | None = None

    def escape(self, now: Situation) -> Point | None:
        """The nearest safe spot, if the bot has noticed that it stands on a mark."""
        self._notice_marks(now)
        if self._is_safe(now, now.x, now.z):
            return None
        routes = self._routes(now)
        here = routes.standing_room((now.x, now.z))
        for metres in range(1, 16):
            for dx, dz in BEARINGS:
                spot = now.x + dx * metres, now.z + dz * metres
                if self._is_safe(now, *spot) and routes.clear(here, spot):
                    return spot
        return None

    def sidestep(self, now: Situation, target: ActorState, metres: float) -> Point:
        """Where to dash or back off to: safe ground that keeps the target at fighting distance."""
        routes = self._routes(now)
        here = routes.standing_room((now.x, now.z))
        foe, wanted, arena = (target.x, target.z), now.style.distance, self.arena

        def drawback(spot: Point) -> float:
            astray = dist(spot, arena) - ARENA if arena else 0.0
            return abs(dist(spot, foe) - wanted) + (2 * astray if astray > 0 else 0.0)

        spots = sorted([(now.x + dx * metres, now.z + dz * metres) for dx, dz in BEARINGS], key=drawback)
        return next(
            (spot for spot in spots if self._is_safe(now, *spot) and routes.clear(here, spot)), spots[0]
        )

    def sees(self, now: Situation, other: ActorState) -> bool:
        terrain = now.terrain
        return now.view.sheltered == terrain.shelters(other.x, other.z) and terrain.sight(now.me, other)

    def approach(self, now: Situation, other: ActorState, short: float) -> Move | None:
        """A step towards an actor that ends `short` metres before it. None to stand still."""
        here, there = (now.x, now.z), (other.x, other.z)
        stop = self._trail.next_stop(self._routes(now), here, there)
        if stop is None:
            return None
        move = head_for(now, stop, short if stop is there else -0.5)
        ahead = now.x + move.dx * _stride(now), now.z + move.dz * _stride(now)
        return move if self._is_safe(now, *ahead) else None

    def escort(self, now: Situation, leader: ActorState, under_way: bool) -> Move | None:
        """Keeps to the leader's side, where it hides them neither from the camera nor from what is ahead."""
        if not self.sees(now, leader):
            return self.approach(now, leader, 0.0)
        rank = sum(it.id < now.me.id and it.id != leader.id for it in now.allies)
        aside, back = FLANK * (1 if rank % 2 else -1), FLANK * (0.2 + rank // 2 * 0.7)
        ahead_x, ahead_z = sin(leader.yaw), cos(leader.yaw)
        post = leader.x + ahead_z * aside - ahead_x * back, leader.z - ahead_x * aside - ahead_z * back
        here, routes, gap = (now.x, now.z), self._routes(now), now.gap(leader)
        if dist(here, post) < 0.6 or (not under_way and 0.7 < gap < FLANK + back + 1):
            return None
        if self._is_safe(now, *post) and routes.clear(routes.standing_room(here), post):
            return head_for(now, post, 0.0)
        return self.approach(now, leader, FLANK) if gap > FLANK else None

    def _notice_marks(self, now: Situation) -> None:
        marks = now.view.marks
        if marks or self._noticed:
            self._noticed = {mark: self._notices(mark) for mark in marks if mark.hostile}
            since = now.view.time - self._skill.reaction
            self._dangers = [
                mark for mark, noticed in self._noticed.items() if noticed and mark.starts <= since
            ]

    def _notices(self, mark: Mark) -> bool:
        known = self._noticed.get(mark)
        return self._luck.random() * 100 >= self._skill.missed_dodges if known is None else known

    def _is_safe(self, now: Situation, x: float, z: float) -> bool:
        radius = now.me.radius + MARGIN
        for mark in self._dangers:  # noqa: SIM110 - an escape tries hundreds of spots
            if touches(mark, x, z, radius):
                return False
        return True

    def _routes(self, now: Situation) -> Routes:
        return routes_over(now.terrain, now.me.radius, now.content.rules.movement.step_height, hostile=False)


def head_for(now: Situation, spot: Point, short: float) -> Move:
    """At full speed, or just fast enough to be there by the next thought."""
    dx, dz = spot[0] - now.x, spot[1] - now.z
    distance = dist(spot, (now.x, now.z)) or 1.0
    scale = min(1.0, max(0.4, (distance - short) / (_stride(now) or 1.0))) / distance
    return Move(dx * scale, dz * scale, atan2(dx, dz), sprint=True)


def _stride(now: Situation) -> float:
    return now.content.stats[now.content.player_stats].speed * THOUGHT
