"""Bodies as jointed capsules. What is drawn, what is painted and what a shot hits are the same shapes."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mmo.content.placement import Matrix, transform
from mmo.games.chameleon.models import TRUNK, Build, Chameleon, Joints, Motion
from mmo.geometry.shapes import Floats
from mmo.physics.climbing import Grip

TWIN = np.array([1.0, -1.0, -1.0])  # mirrors a turn at x = 0


@dataclass(frozen=True, eq=False)
class Capsules:
    """A posed body. Its space has the feet at the origin and faces +z."""

    frames: Floats  # a matrix for each part
    lengths: Floats
    radii: Floats

    @cached_property
    def ends(self) -> Floats:
        """Both ends of each axis: `[end, part, xyz]`."""
        starts = self.frames[:, :3, 3]
        return np.stack([starts, starts + self.frames[:, :3, 1] * self.lengths[:, None]])

    @cached_property
    def bounds(self) -> Floats:
        reach = self.radii[:, None]
        return np.stack([(self.ends - reach).min(axis=(0, 1)), (self.ends + reach).max(axis=(0, 1))])

    @property
    def centre(self) -> Floats:
        return np.asarray(self.bounds.mean(axis=0))

    def distances(self, origin: Floats, directions: Floats, margin: float = 0.0) -> Floats:
        """How far each ray of unit length runs to each part, or infinity: `[ray, part]`."""
        axes, radii = self.frames[:, :3, 1], self.radii + margin
        with np.errstate(invalid="ignore", divide="ignore"):
            offsets = origin - self.ends
            closest = -np.einsum("rx,epx->erp", directions, offsets)
            balls = closest - np.sqrt(closest**2 - ((offsets**2).sum(axis=2) - radii**2)[:, None])
            lean, height = directions @ axes.T, (offsets[0] * axes).sum(axis=1)
            across, half = 1 - lean**2, closest[0] + lean * height
            beside = (offsets[0] ** 2).sum(axis=1) - height**2 - radii**2
            tube = (half - np.sqrt(half**2 - across * beside)) / across
            along = height + tube * lean
            found = np.stack([*balls, np.where((along >= 0) & (along <= self.lengths), tube, np.nan)])
            return np.asarray(np.where(found >= 0, found, np.inf).min(axis=0))

    def gaps(self, points: Floats) -> Floats:
        """From each point to the surface of each part: `[point, part]`."""
        offsets, axes = points[:, None] - self.ends[0], self.frames[:, :3, 1]
        along = np.clip((offsets * axes).sum(axis=2), 0, self.lengths)
        return np.asarray(np.linalg.norm(offsets - along[..., None] * axes, axis=2) - self.radii)


class Anatomy:
    """Turns are rows of degrees: the whole body's first, then one for each part."""

    def __init__(self, numbers: Chameleon, build: Build) -> None:
        self._numbers, self._build = numbers, build
        self.radius = numbers.radius * build.scale  # against walls
        parts = numbers.parts | build.gear
        sides = [(name, side) for name, part in parts.items() for side in (1, -1)[: 1 + part.mirror]]
        rows = {key: row for row, key in enumerate(sides, 1)}
        self.names = [name for name, _ in sides]
        self.lengths = np.array([parts[name].length for name in self.names]) * build.scale
        self.radii = np.array([parts[name].radius for name in self.names]) * build.scale
        self._sides = np.array([1, *(side for _, side in sides)])[:, None]
        self._bones: list[tuple[int, tuple[float, float, float], Matrix]] = []
        for name, side in sides:
            part, scale = parts[name], build.scale
            (x, y, z), (pitch, yaw, roll), on = part.at, part.turn, part.parent or ""
            rest = transform((0, 0, 0), (pitch, yaw * side, roll * side))
            parent = rows.get((on, side)) or rows.get((on, 1), 0)
            self._bones.append((parent, (x * side * scale, y * scale, z * scale), rest))
        self._resting: dict[tuple[str, int], Capsules] = {}

    def at_rest(self, pose: str, grip: int) -> Capsules:
        """The body as it is painted and shot at."""
        if (pose, grip) not in self._resting:
            self._resting[pose, grip] = self.arrange(self.turns(pose, grip), pose, grip)
        return self._resting[pose, grip]

    def turns(self, pose: str, grip: int, motion: Motion = "idle", walked: float = 0.0) -> Floats:
        posed = self._numbers.poses[pose]
        animation = posed.animations.get(motion)
        carried = self._build.joints if pose == self._numbers.first_pose else {}
        held = {Grip.NONE: carried, Grip.CEILING: posed.ceiling}.get(Grip(grip), posed.wall)
        if not animation:
            return self._rows(posed.joints | held)
        swing: Floats = np.sin(walked / self._build.scale / animation.stride * 2 * np.pi) * self._sides
        return self._rows(posed.joints | animation.joints | held) + self._rows(animation.swing) * swing

    def arrange(self, turns: Floats, pose: str, grip: int) -> Capsules:
        """The body is moved until it touches the floor, wall or ceiling that it rests on."""
        angles = turns.tolist()
        joints = [transform((0, 0, 0), angles[0])]
        for (parent, at, _), turn in zip(self._bones, angles[1:], strict=True):
            joints.append(joints[parent] @ transform(at, turn))
        frames = np.array(joints[1:]) @ np.array([rest for _, _, rest in self._bones])
        low, high = Capsules(frames, self.lengths, self.radii).bounds
        height = self._numbers.poses[pose].height * self._build.scale
        trunk = frames[0, :3, 3] + frames[0, :3, 1] * self.lengths[0] / 2
        shift = -trunk
        if grip == Grip.NONE:
            shift[1] = -low[1]
        elif grip == Grip.CEILING:
            shift[1] = height - high[1]
        else:
            shift[1:] = (height - low[1] - high[1]) / 2, self.radius - high[2]
        frames[:, :3, 3] += shift
        return Capsules(frames, self.lengths, self.radii)

    def _rows(self, joints: Joints) -> Floats:
        rows = np.array([joints.get(name, (0.0, 0.0, 0.0)) for name in (TRUNK, *self.names)], float)
        return np.where(self._sides < 0, rows * TWIN, rows)


def placing(x: float, y: float, z: float, yaw: float) -> Matrix:
    """From a body's space to the scene's."""
    return transform((x, y, z), (0, np.degrees(yaw), 0))
