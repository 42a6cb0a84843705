"""Turns how actors move and what befalls them into the angles of their joints."""

from typing import get_args

import numpy as np
from numpy.typing import NDArray

from mmo.content.models.cues import Gesture, Joint
from mmo.geometry.shapes import Floats

JOINTS: tuple[Joint, ...] = get_args(Joint)
KEYS = 24
FLINCH_SECONDS = 0.25
FALL_SECONDS = 0.45
FULL_RUN = 4.0  # metres a second at which limbs swing their widest

MOTION = np.dtype(
    [
        ("place", "f4", 4),  # as last shown, with a yaw that eases after the real one
        ("speed", "f4"),
        ("climb", "f4"),
        ("footing", "f4"),  # the height at which it last stood
        ("stride", "f4"),  # radians
        ("airborne", "f4"),  # eases between 0 and 1
        ("dead", "f4"),  # likewise
        ("born", "f8"),
        ("hurt", "f8"),
        ("warded", "f8"),
        ("gestured", "f8"),
        ("gesture", "i4"),
        ("gesture_seconds", "f4"),
    ]
)


def _stance(**degrees: float) -> Floats:
    return np.radians([degrees.get(joint, 0.0) for joint in JOINTS])


# A pose is the sum of these, each with the weight that `Animator.angles` gives it.
STANCES = np.array(
    [
        _stance(
            right_arm=10, left_arm=10, right_spread=9, left_spread=9, right_hand=10, left_hand=10, tail=6
        ),
        _stance(right_spread=2.5, left_spread=2.5, lean=1.5, nod=-2.5, tail=3, right_arm=2),  # breathing
        _stance(lean=11, nod=-8, tail=30, right_arm=8, left_arm=8, right_hand=15, left_hand=15),  # running
        _stance(
            right_leg=48, left_leg=-48, right_arm=-34, left_arm=34, twist=-8, right_hand=-20, left_hand=20
        ),
        _stance(hop=9, tail=10),  # the bounce of each step
        _stance(right_leg=50, left_leg=-28, right_arm=-30, left_arm=65, left_spread=15, lean=6),  # jumping
        _stance(right_leg=18, left_leg=-14, right_spread=65, left_spread=65, tail=70, nod=12),  # falling
        _stance(lean=-15, nod=-14, right_spread=14, left_spread=14),  # flinching
        _stance(
            topple=88, hop=20, right_spread=60, left_spread=45, right_leg=14, right_hand=-25, left_hand=-20
        ),
    ],
    np.float32,
)


class Animator:
    def __init__(self) -> None:
        self._numbers: dict[int, tuple[int, Gesture]] = {}
        self._keys = np.zeros((1, KEYS + 1, len(JOINTS)), np.float32)

    def number(self, gesture: Gesture) -> int:
        """What stands for this gesture in a `MOTION` record."""
        if id(gesture) not in self._numbers:
            keys = np.zeros_like(self._keys[:1])
            for joint, degrees in gesture.joints.items():
                steps = np.linspace(0, len(degrees) + 1, KEYS + 1)
                curve = np.interp(steps, range(len(degrees) + 2), [0, *degrees, 0])
                keys[0, :, JOINTS.index(joint)] = np.radians(curve)
            self._numbers[id(gesture)] = len(self._keys), gesture
            self._keys = np.vstack([self._keys, keys])
        return self._numbers[id(gesture)][0]

    def angles(self, motions: NDArray[np.void], ids: NDArray[np.integer], time: float) -> Floats:
        """A row of `JOINTS` in radians for each actor."""
        alive, air = 1 - motions["dead"], motions["airborne"]
        running = np.minimum(motions["speed"] / FULL_RUN, 1) * (1 - air)
        swing = np.sin(motions["stride"])
        rising = np.clip(motions["climb"] / 4 + 0.5, 0, 1)
        weights = np.array(
            [
                alive,
                np.sin(time * 2.2 + ids),
                running,
                running * swing,
                running * swing * swing,
                air * rising,
                air * (1 - rising),
                fading(time - motions["hurt"], FLINCH_SECONDS),
                motions["dead"] ** 2,
            ],
            np.float32,
        )
        weights[1:-1] *= alive
        angles: Floats = weights.T @ STANCES

        progress = (time - motions["gestured"]) / motions["gesture_seconds"]
        busy = np.flatnonzero((progress >= 0) & (progress < 1))
        key, between = np.divmod(progress[busy] * KEYS, 1)
        before, after = (self._keys[motions["gesture"][busy], key.astype(int) + step] for step in (0, 1))
        angles[busy] += (before + (after - before) * between[:, None]) * alive[busy, None]
        return angles


def fading(age: Floats, seconds: float) -> Floats:
    """1 when something happens, 0 before it, and 0 again after `seconds`."""
    return np.maximum(1 - age / seconds, 0) * (age >= 0)
