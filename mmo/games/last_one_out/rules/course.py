"""The map of one round, as a challenge reads, moves and lights it. Its y = 0 is the start house's floor."""

from collections.abc import Callable, Sequence
from functools import cached_property
from math import cos, hypot, isfinite, radians, sin

from pydantic import TypeAdapter

from mmo.content.faults import did_you_mean
from mmo.content.models.base import Colour
from mmo.content.models.scene import Node
from mmo.content.per_scene import per_scene
from mmo.content.placement import Placed, lay_out
from mmo.engine.zone import Zone
from mmo.games.last_one_out.folders import FLOOR
from mmo.games.last_one_out.messages import Tint, TintBoard
from mmo.protocol.clock import TICKS_PER_SECOND, ticks
from mmo.protocol.tracks import AT_REST, Key, Track, Tracks

KEPT = TICKS_PER_SECOND  # ticks for which what is over stays published, for those who lag behind
FOREVER = 1e6  # seconds

_colour = TypeAdapter(Colour).validate_python


@per_scene
def nodes_of(scene: Node) -> dict[str, list[Placed]]:
    """Every copy of every node, by name."""
    nodes: dict[str, list[Placed]] = {}
    for placed in lay_out(scene):
        nodes.setdefault(placed.name, []).append(placed)
    return nodes


class Piece:
    """One copy of a node of the map. `x`, `y`, `z` and `yaw` are where it rests. Only a `mover` moves."""

    def __init__(self, course: "Course", placed: Placed) -> None:
        self.label, self.yaw = placed.label, placed.yaw
        self.x, y, self.z = placed.position
        body = placed.node.solid or placed.node.mesh
        self.width, height, self.depth = body.size if body else (0.0, 0.0, 0.0)
        self.y, self.top = y - FLOOR, y - FLOOR + height
        self._course, self._moves = course, bool(placed.node.mover)
        self._round = bool(body and body.shape == "cylinder")

    def where(self, after: float = 0.0) -> tuple[float, float, float, float]:
        """Its x, top, z and yaw in that many seconds."""
        track = self._course.tracks.get(self.label)
        dx, dy, dz, turn = track.at(self._course.zone.tick + after * TICKS_PER_SECOND) if track else AT_REST
        return self.x + dx, self.top + dy, self.z + dz, self.yaw + turn

    def covers(self, x: float, z: float, margin: float = 0.0, after: float = 0.0) -> bool:
        """Whether a spot lies on its footprint, grown by `margin`."""
        centre_x, _, centre_z, yaw = self.where(after)
        dx, dz = x - centre_x, z - centre_z
        if self._round:
            return hypot(dx, dz) <= self.width / 2 + margin
        across, along = dx * cos(yaw) - dz * sin(yaw), dx * sin(yaw) + dz * cos(yaw)
        return abs(across) <= self.width / 2 + margin and abs(along) <= self.depth / 2 + margin

    def follow(self, *keys: Sequence[float], loop: bool = False) -> None:
        """Each key is seconds from now, then metres from its rest along x, y and z, then perhaps degrees.

        It goes evenly from key to key and holds the first and the last. With no keys it is back at rest.
        """
        self._must_move()
        made = tuple(self._key(*key) for key in keys)
        if sorted(made, key=lambda key: key[0]) != list(made):
            raise ValueError(f"the keys of `{self.label}` are not in the order of their times")
        self._course.publish(Track(self.label, made, loop))

    def tint(self, colour: str, seconds: float = FOREVER, after: float = 0.0) -> None:
        """A colour like `ff4020`, or `ff402080` to let half the paint show."""
        self._must_move()
        starts = self._course.zone.tick + ticks(after)
        self._course.paint(Tint(self.label, _colour(colour), starts, starts + ticks(seconds)))

    def _key(self, seconds: float, dx: float, dy: float, dz: float, degrees: float = 0) -> Key:
        if not (isfinite(seconds + dx + dy + dz + degrees) and max(abs(dx), abs(dz)) <= 500):
            raise ValueError(f"`{self.label}` cannot move that far: a track is finite and within 500 m")
        x, y, z, turn = (float(it) or 0 for it in (dx, dy, dz, radians(degrees)))  # 0 takes one byte to send
        return self._course.zone.tick + ticks(seconds), x, y, z, turn

    def _must_move(self) -> None:
        if not self._moves:
            raise ValueError(f"the node `{self.label}` needs `mover: {{}}` in the map")


class Course:
    def __init__(self, zone: Zone) -> None:
        self.zone = zone
        self.tracks: dict[str, Track] = {}
        self._tints: list[Tint] = []
        self._nodes = nodes_of(zone.node)
        self._pieces: dict[str, list[Piece]] = {}
        self._moved = True

    @cached_property
    def track_board(self) -> Tracks:
        return Tracks(tuple(self.tracks.values()))

    @cached_property
    def tint_board(self) -> TintBoard:
        self._tints = [tint for tint in self._tints if tint.ends + KEPT > self.zone.tick]
        return TintBoard(tuple(self._tints))

    def pieces(self, name: str) -> list[Piece]:
        if name not in self._pieces:
            self._pieces[name] = [Piece(self, placed) for placed in self._nodes.get(name, ())]
        return list(self._pieces[name])

    def piece(self, name: str) -> Piece:
        if not (found := self.pieces(name)):
            raise LookupError(f"the map has no node `{name}`{did_you_mean(name, self._nodes)}")
        return found[0]

    def publish(self, track: Track) -> None:
        self.tracks[track.node] = track
        self._moved = True

    def paint(self, tint: Tint) -> None:
        self._tints.append(tint)
        vars(self).pop("tint_board", None)

    def hand_over(self, follow: Callable[[Sequence[Track]], None]) -> None:
        """Tells the motor of new tracks, and forgets those that have come back to rest."""
        if self._moved:
            self._moved, past = False, self.zone.tick - KEPT
            self.tracks = {
                label: it
                for label, it in self.tracks.items()
                if it.keys and (it.loop or it.keys[-1][0] > past or it.keys[-1][1:] != AT_REST)
            }
            vars(self).pop("track_board", None)
            follow(self.track_board.tracks)
