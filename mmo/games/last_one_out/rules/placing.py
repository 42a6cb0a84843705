"""Puts players where the game wants them."""

from collections.abc import Iterable
from math import cos, isfinite, sin

from mmo.engine.actor import Actor
from mmo.engine.zone import Spot, Zone, spot_of
from mmo.games.last_one_out.rules.course import nodes_of
from mmo.protocol.events import Respawned

LINE_WIDTH = 8.0  # metres that a row of players takes at the most
ELBOW_ROOM = 1.3


def spot_named(zone: Zone, name: str) -> Spot | None:
    return next(map(spot_of, nodes_of(zone.node).get(name, ())), None)


def put(zone: Zone, actor: Actor, spot: Spot, turn_camera: bool = True) -> None:
    if not isfinite(sum(spot)):
        raise ValueError(f"a player cannot be put at {spot}")
    actor.x, actor.z, actor.yaw, actor.y = spot
    actor.vx = actor.vy = actor.vz = 0.0
    actor.grounded = False  # the next step finds the floor
    if turn_camera:
        zone.bus.emit(Respawned(zone.time, actor.id, actor.id))


def banish(zone: Zone, player: int) -> None:
    """To the gallery, from where the others are watched."""
    gallery, random = spot_named(zone, "gallery") or zone.arrival, zone.random("gallery")
    spot = gallery._replace(x=gallery.x + random.uniform(-2, 2), z=gallery.z + random.uniform(-3, 3))
    put(zone, zone.actors[player], spot, turn_camera=False)


def line_up(zone: Zone, players: Iterable[int], spot: Spot) -> None:
    """Side by side, so that nobody starts ahead, and by lot, so that nobody always has the edge."""
    actors = [zone.actors[player] for player in players]
    gap = min(ELBOW_ROOM, LINE_WIDTH / max(1, len(actors) - 1))
    for number, actor in enumerate(zone.random("line").sample(actors, len(actors))):
        aside = (number - (len(actors) - 1) / 2) * gap
        put(zone, actor, spot._replace(x=spot.x + cos(spot.yaw) * aside, z=spot.z - sin(spot.yaw) * aside))
