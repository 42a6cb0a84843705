"""Who is around, worked out on whole arrays so that a crowd costs no more than a few."""

import numpy as np
from numpy.typing import NDArray

from mmo.content import Content
from mmo.protocol.view import ActorState, Flag, View

Mask = NDArray[np.bool_]


class Survey:
    """Each mask has an entry for each row of `poses`."""

    def __init__(self, view: View, kinds: NDArray[np.str_]) -> None:
        self.poses = poses = view.poses
        self._view = view
        me, flags = view.me, poses["flags"].copy()
        self.distances = np.hypot(poses["x"] - me.x, poses["z"] - me.z)
        hostile = flags & int(Flag.HOSTILE | Flag.DEAD) == int(Flag.HOSTILE)
        self.gates: Mask = poses["health"] < 0
        self.portals: Mask = hostile & (kinds == "portal")[poses["model"]]
        self.enemies: Mask = hostile & (kinds == "enemy")[poses["model"]]
        self.bosses: Mask = hostile & (flags & int(Flag.BOSS) > 0)
        self.players: Mask = (flags & int(Flag.HOSTILE) == 0) & ~self.gates & (poses["id"] != me.id)

    def nearest(self, mask: Mask, most: int, within: float = np.inf) -> NDArray[np.intp]:
        """Rows of `poses`, in no order."""
        rows = np.flatnonzero(mask if within == np.inf else mask & (self.distances < within))
        return rows if len(rows) <= most else rows[np.argpartition(self.distances[rows], most)[:most]]

    def closest(self, mask: Mask) -> ActorState | None:
        rows = self.nearest(mask, 1)
        return self._view.actors.get(int(self.poses["id"][rows[0]])) if len(rows) else None


def kinds_by_model(content: Content) -> NDArray[np.str_]:
    """What a hostile actor is, for each scene that may be its model."""
    bodies = [(node, node.actor.model) for node in content.scenes.values() if node.actor]
    kinds = {model: "dummy" for node, model in bodies if node.dummy}
    kinds |= {model: "enemy" for node, model in bodies if node.enemy}
    kinds |= {model: "portal" for node, model in bodies if node.portal}
    return np.array([kinds.get(scene, "enemy") for scene in content.scene_ids])
