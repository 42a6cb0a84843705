"""The player's own body, moved at once by the host's motor and put right by each view."""

from collections import deque
from math import hypot

from msgspec.structs import replace

from mmo.content import Content
from mmo.net.remote import RemoteView
from mmo.physics.body import Body
from mmo.physics.motor import Motor
from mmo.physics.terrain import terrain_of
from mmo.physics.traffic import Traffic
from mmo.protocol.boards import find
from mmo.protocol.clock import TICKS_PER_SECOND
from mmo.protocol.gait import Gait
from mmo.protocol.intentions import Move
from mmo.protocol.tracks import Tracks

Place = tuple[float, float, float, float]  # x, y, z, yaw

MOST_UNANSWERED = 2 * TICKS_PER_SECOND  # frames; then the body waits for the host
LONG_QUEUE = 6  # frames waiting at the host, above which they are only delay
JOLT = 3.0  # metres; a larger correction is a dash or a journey, and is shown at once
FADE = 0.8  # the share of a correction that is still hidden a tick later


class Prediction:
    def __init__(self, content: Content) -> None:
        self.unanswered: deque[Move] = deque()
        self.acknowledged = 0  # by the numbers that the frames came with, which on the wire have others
        self._numbers: deque[int] = deque()
        self.correction = 0.0  # metres that the last view has moved the body
        self._content = content
        self._body, self._gait = Body(), Gait(0.0)
        self._motor: Motor | None = None
        self._whereabouts = (0, "")
        self._tracks: Tracks | None = None
        self._hidden = (0.0, 0.0, 0.0)
        self._last = Move(0.0, 0.0)
        self._tick = self._owed = self._queued = self._offered = 0

    @property
    def place(self) -> Place:
        body, (dx, dy, dz) = self._body, self._hidden
        return body.x + dx, body.y + dy, body.z + dz, body.yaw

    @property
    def tick(self) -> int:
        """At which the newest frame will count. Among movers, that is the tick whose movers it will meet."""
        return self._tick if self._tracks else self._tick + self._owed

    @property
    def traffic(self) -> Traffic | None:
        return self._motor.traffic if self._motor else None

    @property
    def grounded(self) -> bool:
        return self._body.grounded

    def take(self, move: Move) -> Move | None:
        """Moves the body by one tick's input. Returns the frame to send, unless it is better left out."""
        self._offered += 1
        self._hidden = (self._hidden[0] * FADE, self._hidden[1] * FADE, self._hidden[2] * FADE)
        if not self._motor or len(self.unanswered) >= MOST_UNANSWERED:
            return None
        if self._queued > LONG_QUEUE and self._offered % 4 == 0 and not move.jump:
            return None
        self._last = frame = replace(move, frame=self._last.frame + 1)
        self.unanswered.append(frame)
        self._numbers.append(move.frame)
        self._tick += 1
        self._motor.obey(self._body, frame, self._gait, self._tick)
        return frame

    def reconcile(self, view: RemoteView) -> None:
        """Starts from the host's body, and plays again the frames that the host has yet to apply."""
        arrived = self._whereabouts != (view.zone, view.scene)
        motor = self._motor_for(view, arrived)
        while self.unanswered and self.unanswered[0].frame <= view.acknowledged:
            self.unanswered.popleft()
            self.acknowledged = self._numbers.popleft()
        before, (x, y, z, _) = self._body, self.place
        self._body, self._gait, self._tick = view.body(), view.snapshot.gait, view.tick - view.snapshot.owed
        self._queued, self._owed = view.snapshot.waiting, view.snapshot.owed
        for frame in self.unanswered:
            self._tick += 1
            motor.obey(self._body, frame, self._gait, self._tick)
        body = self._body
        self.correction = hypot(body.x - before.x, body.y - before.y, body.z - before.z)
        gap = (x - body.x, y - body.y, z - body.z)
        self._hidden = (0.0, 0.0, 0.0) if arrived or hypot(*gap) > JOLT else gap

    def _motor_for(self, view: RemoteView, arrived: bool) -> Motor:
        if not self._motor:  # count on from the frames of an earlier connection, which may still be waiting
            self._last = Move(0.0, 0.0, frame=view.acknowledged + MOST_UNANSWERED)
        if arrived or not self._motor:
            content, self._whereabouts, self._tracks = self._content, (view.zone, view.scene), None
            terrain, radius = (
                terrain_of(content.scenes[view.scene]),
                content.stats[content.player_stats].radius,
            )
            self._motor = Motor(terrain, content.rules.movement, radius)
        if (tracks := find(view.boards, Tracks)) is not self._tracks:
            self._tracks = tracks
            self._motor.follow(tracks.tracks if tracks else ())
        return self._motor
