"""`data/chameleon.yaml`, and the scene component for spawn areas."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, cast

from pydantic import Field, model_validator

from mmo.content.models.base import (
    WHOLE,
    Amount,
    Colour,
    Fraction,
    Metres,
    Model,
    Period,
    Seconds,
    Size,
    Speed,
    Text,
    Vector,
)
from mmo.content.models.rules import ClimbingRules

if TYPE_CHECKING:
    from mmo.content import Content

Motion = Literal["idle", "run", "climb", "jump", "fall"]
Joints = dict[str, Vector]  # degrees about X, Y and Z, by part; a mirrored part's twin mirrors them
Length = Annotated[float, Field(ge=0.01, le=5)]

MAPS = "chameleon/maps/"  # in scenes/
MOST_PARTS = 32  # with twins and gear; a dab names the parts that it touches in 32 bits
TRUNK = "body"  # among joints, it turns the whole body


class Part(Model):
    """A capsule that runs from its joint along its own +y."""

    parent: str | None = None
    """The part that carries it, which must come earlier."""
    at: Vector = (0, 0, 0)
    turn: Vector = (0, 0, 0)
    length: Annotated[float, Field(ge=0, le=5)] = 0
    radius: Length
    mirror: bool = False
    """Adds a twin at -x."""


class Animation(Model):
    joints: Joints = {}
    """Replace those of the pose."""
    swing: Joints = {}
    """How far joints swing to either side. Twins swing in turn."""
    stride: Length = 1
    """Metres moved in one swing there and back."""


class Pose(Model):
    name: Text
    height: Annotated[float, Field(ge=0.26, le=5)]
    """The room that a hider needs."""
    pace: Fraction = 1
    joints: Joints = {}
    wall: Joints = {}
    """Replace `joints` on a wall."""
    ceiling: Joints = {}
    animations: dict[Motion, Animation] = {}
    """A motion that has none shows the pose at rest."""


class Build(Model):
    """The body of a hider or a hunter."""

    scale: Annotated[float, Field(ge=1, le=5)]
    speed: Speed
    sprint: Annotated[float, Field(ge=1, le=10)]
    jump_speed: Speed
    climbing: ClimbingRules
    gear: dict[str, Part] = {}
    joints: Joints = {}
    """Held in the first pose, but not while climbing."""
    colours: dict[str, Colour] = {}
    """By part, for a body that is not painted."""


class Paint(Model):
    resolution: Annotated[Literal[256, 512], WHOLE]
    """Texels along a side of a body's texture."""
    base_colour: Colour
    palette: Annotated[tuple[Colour, ...], Field(max_length=12)]
    """The swatches, until the player's own colours push them out."""


class Shots(Model):
    range: Metres
    cooldown: Seconds
    per_miss: Seconds
    """Added to the cooldown for each miss in a row."""
    longest_cooldown: Seconds
    rewind: Annotated[float, Field(ge=0, le=1)]
    """The most seconds by which the host goes back to what the hunter saw."""
    margin: Metres
    """Around a hider's parts."""


class Chameleon(Model):
    hide_seconds: Seconds
    seek_seconds: Period
    resolve_seconds: Seconds
    players_per_hunter: Annotated[int, Field(ge=2, le=64), WHOLE]
    reveal_seconds: Seconds
    """From a hit until the hider is a hunter, in the mode `conversion`."""
    grace_seconds: Seconds
    """How long a body waits for a player who has lost the connection."""
    paint_wait_seconds: Seconds = 0
    """The most by which the seeking is lengthened for a hunter's wait for the paint."""
    whistle_cooldown: Seconds
    ring: Amount
    """The radius of the ring around a map's arrival on which players start if it has no spawn area."""
    shots: Shots
    paint: Paint
    radius: Length
    """Of a hider against walls."""
    step_height: Annotated[float, Field(ge=0, le=0.25)]
    hider: Build
    hunter: Build
    parts: Annotated[dict[str, Part], Field(min_length=1)]
    poses: Annotated[dict[str, Pose], Field(min_length=1)]
    """The first is the one that everybody starts in."""

    @model_validator(mode="after")
    def _parts_fit_together(self) -> Self:
        for build in (self.hider, self.hunter):
            parts, earlier = self.parts | build.gear, {None, TRUNK}
            for name, part in parts.items():
                if part.parent not in earlier:
                    raise ValueError(f"the part `{name}` is on `{part.parent}`, which must come before it")
                earlier.add(name)
            if sum(1 + part.mirror for part in parts.values()) > MOST_PARTS:
                raise ValueError(f"a body has at most {MOST_PARTS} parts, counting twins and gear")
            if unknown := sorted({*build.joints, *build.colours} - earlier):
                raise ValueError(f"there is no part `{unknown[0]}`")
        for name, pose in self.poses.items():
            moved = (joints for it in pose.animations.values() for joints in (it.joints, it.swing))
            if unknown := sorted(
                set().union(pose.joints, pose.wall, pose.ceiling, *moved) - {TRUNK, *self.parts}
            ):
                raise ValueError(f"the pose `{name}` turns `{unknown[0]}`, which is no part")
        return self

    @property
    def first_pose(self) -> str:
        return next(iter(self.poses))

    @property
    def canvas(self) -> object:
        """All that the picture of a stroke depends on."""
        return self.paint.resolution, self.paint.base_colour, self.radius, self.hider, self.parts, self.poses

    def build(self, role: str) -> Build:
        return self.hunter if role == "hunter" else self.hider


class SpawnArea(Model):
    """A convex shape that stands on the node. Players start on the highest floor inside it."""

    role: Literal["hider", "hunter"] | None = None
    """Without one it serves a role that has no area of its own."""
    shape: Literal["box", "cylinder"] = "box"
    size: Size


class Sections(Model):
    chameleon: Chameleon


class Components(Model):
    spawn_area: SpawnArea | None = None


def maps_among(scenes: Iterable[str]) -> list[str]:
    return [scene.removeprefix(MAPS) for scene in scenes if scene.startswith(MAPS)]


def numbers_of(content: "Content") -> Chameleon:
    numbers: Chameleon = cast(Any, content).chameleon
    return numbers
