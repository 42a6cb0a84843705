"""Where the map's movers are at one moment, and in which colour."""

from collections.abc import Sequence
from math import degrees

from mmo.client.render.stage import Prop
from mmo.content.models.base import rgba
from mmo.content.models.scene import Node
from mmo.content.placement import placed_with, transform
from mmo.games.last_one_out.messages import TintBoard
from mmo.protocol.boards import Board, find
from mmo.protocol.tracks import Tracks

UNTINTED = (1.0, 1.0, 1.0, 0.0)


def movers_at(scene: Node, boards: Sequence[Board], tick: float) -> list[Prop]:
    tracks = {track.node: track for track in (find(boards, Tracks) or Tracks()).tracks}
    tints = (find(boards, TintBoard) or TintBoard()).tints
    colours = {tint.node: tint.colour for tint in tints if tint.starts <= tick < tint.ends}
    props = []
    for placed in placed_with(scene, "mover"):
        label, matrix = placed.label, placed.matrix
        if track := tracks.get(label):
            *shift, yaw = track.at(tick)
            matrix = transform((0, 0, 0), (0, degrees(yaw), 0)) @ matrix if yaw else matrix.copy()
            matrix[:3, 3] = placed.matrix[:3, 3] + shift
        props.append(Prop(placed.node, matrix, rgba(colours[label]) if label in colours else UNTINTED))
    return props
