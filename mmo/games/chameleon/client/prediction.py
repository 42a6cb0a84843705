"""The player's own body, ahead of the host by the frames that are still on their way."""

from collections import deque
from math import dist

import numpy as np

from mmo.client.camera import ease, toward
from mmo.client.render.stage import Place
from mmo.games.chameleon.footwork import Footwork, body_from
from mmo.games.chameleon.messages import ACTIVE, OwnBodyBoard
from mmo.games.chameleon.models import Motion
from mmo.protocol.clock import TICKS_PER_SECOND
from mmo.protocol.intentions import Move

LARGEST_GLIDE = 1.5  # metres; a larger correction is a cut


class Prediction:
    def __init__(self, footwork: Footwork, board: OwnBodyBoard) -> None:
        self.body, self.pose = body_from(board.state), board.pose
        self.motion: Motion = "idle"
        self._footwork, self._free = footwork, board.role in ACTIVE
        self._sent: deque[tuple[int, Move | str]] = deque(maxlen=2 * TICKS_PER_SECOND)  # frames and poses
        self._frame = 0
        self._before, self._yaw = self._position(), self.body.yaw
        self._error = np.zeros(3)

    def step(self, move: Move) -> None:
        self._before, self._frame = self._position(), move.frame
        self._sent.append((move.frame, move))
        self._apply(move)

    def take_pose(self, pose: str) -> bool:
        """The host takes it before the next frame."""
        self._sent.append((self._frame + 1, pose))
        self._apply(pose)
        return self.pose == pose

    def correct(self, board: OwnBodyBoard, acknowledged: int) -> None:
        while self._sent and self._sent[0][0] <= acknowledged:
            self._sent.popleft()
        believed = self._position()
        self.body, self.pose = body_from(board.state), board.pose
        for _, sent in self._sent:
            self._apply(sent)
        shift = self._position() - believed
        self._before = self._before + shift
        self._error = self._error - shift if dist(shift, self._error) < LARGEST_GLIDE else np.zeros(3)

    def place(self, share: float, seconds: float) -> Place:
        """Where to draw it, `share` of a tick after the last frame."""
        self._error = self._error * (1 - ease(seconds, 12))
        self._yaw += toward(self._yaw, self.body.yaw) * ease(seconds, 18)
        x, y, z = (self._before + (self._position() - self._before) * share + self._error).tolist()
        return x, y, z, self._yaw

    def _apply(self, sent: Move | str) -> None:
        if self._free and isinstance(sent, Move):
            self.motion = self._footwork.step(self.body, self.pose, sent)
        elif self._free and isinstance(sent, str) and self._footwork.take_pose(self.body, sent):
            self.pose = sent

    def _position(self) -> np.ndarray:
        return np.array([self.body.x, self.body.y, self.body.z])
