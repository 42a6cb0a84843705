"""Finds the actors that a dungeon places where no player can get to them."""

from collections.abc import Iterator

from mmo.content import Content
from mmo.content.models.scene import Node
from mmo.content.placement import Placed, lay_out
from mmo.physics.routes import Routes, obstacles
from mmo.physics.terrain import terrain_of

_SLIM = 0.1  # metres of radius, so that standing in clutter is no fault: a spell gets there


def stranded(dungeon: Node, content: Content) -> Iterator[Placed]:
    """The first such copy of each node. Ramps, and walls that a jump clears, are taken to be no obstacle."""
    movement = content.rules.movement
    leap = movement.jump_speed**2 / (2 * movement.gravity) + movement.step_height
    walls = [solid for solid in obstacles(terrain_of(dungeon), leap, hostile=False) if not any(solid.slope)]
    routes = Routes(walls, _SLIM)
    reached = routes.standing_room(next(lay_out(dungeon, "arrival")).position[::2])
    told = set()
    for placed in lay_out(dungeon, "actor"):
        if placed.path in told:
            continue
        spot = routes.standing_room(placed.position[::2])
        if routes.clear(reached, spot) or routes.find(reached, spot):
            reached = spot  # the next one is likely to stand near
        else:
            told.add(placed.path)
            yield placed
