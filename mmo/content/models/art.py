"""How scenery and models look."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from mmo.content.models.base import (
    WHOLE,
    Colour,
    Coordinate,
    Extent,
    Fraction,
    Ground,
    Metres,
    Model,
    Size,
    Turn,
    Vector,
)

Limb = Literal["torso", "head", "arm", "hand", "leg", "tail", "float"]
Sprite = Literal[
    "glow", "orb", "puff", "star", "ring", "bubble", "plus", "flame", "shard", "slash", "claw", "streak"
]
Strength = Annotated[float, Field(ge=0, le=20)]
Lifetime = Annotated[float, Field(ge=0.02, le=60)]
Tile = Annotated[float, Field(ge=0.1, le=10_000)]

MOST_TUFTS = 2000


class Mesh(Model):
    """A coloured shape. `ball` and `ring` are centred on the node, and the others stand on it."""

    shape: Literal["box", "cylinder", "cone", "ball", "dome", "ring", "gable", "panel", "floor", "grass"] = (
        "box"
    )
    size: Size
    """Width, height and depth."""
    colour: Colour
    top: Colour | None = None
    """The colour shades into this towards the top."""
    vary: Fraction = 0
    """How much copies and tiles differ in tone."""
    glow: Fraction = 0
    """At 1 it shines in its own colour, whatever the light."""
    sides: Annotated[int, Field(ge=3, le=64), WHOLE] = 8
    profile: Annotated[tuple[Strength, ...], Field(min_length=2, max_length=32)] = (1, 1)
    """The width of a box or cylinder at even steps from bottom to top, as a share of `size`."""
    arc: Annotated[float, Field(gt=0, le=360)] = 360
    """The degrees that a ring spans, centred on its top."""
    smooth: bool = False
    rough: Fraction = 0
    """Dents it, for rocks and leaves."""
    tiles: tuple[Tile, Tile] | None = None
    """Covers a box, panel or floor with bricks or planks of this length and height."""
    gap: Metres = 0.05
    """The joint between tiles."""
    sway: Metres = 0
    """How far the wind moves its top."""
    reach: Literal["near", "scene", "horizon"] = "scene"
    """`near` is trim that is left out at a distance, and `horizon` is backdrop. Neither casts a shadow."""
    wild: bool = False
    """Left out wherever the ground has a `patch`."""
    veil: bool = False
    """Opens up where it would hide the player. For leaves and whatever else the camera passes through."""

    @model_validator(mode="after")
    def _tiles_fit(self) -> Self:
        if self.tiles and self.shape not in ("box", "panel", "floor"):
            raise ValueError("only a box, a panel and a floor take `tiles`")
        return self

    @property
    def faces(self) -> float:
        """About how many it has, at the most."""
        width, _, depth = self.size
        if self.shape == "grass":
            return 3 * min(width * depth + 1, MOST_TUFTS)
        if self.tiles:
            _, middle, longest = sorted(self.size)
            return (
                (longest / min(self.tiles) + 1)
                * (middle / min(self.tiles) + 1)
                * (6 if self.shape == "box" else 1)
            )
        return self.sides * (self.sides / 2 if self.shape in ("ball", "dome") else len(self.profile) + 2)


class Light(Model):
    """A lamp that is baked into the scenery and tints the actors near it."""

    colour: Colour = "ffa550"
    reach: Extent = 8
    strength: Strength = 1


class Particles(Model):
    """A handful of sprites that fly and fade."""

    sprite: Sprite = "glow"
    colour: Colour = "ffffff"
    fade: Colour | None = None
    """The colour at the end of their life."""
    count: Annotated[int, Field(ge=0, le=500), WHOLE] = 1
    size: Extent = 0.4
    grow: Strength = 1
    """The size at the end of their life, as a factor."""
    life: Lifetime = 0.5
    spread: Metres = 0
    """They start within this distance of the centre."""
    offset: Vector = (0, 0, 0)
    """Moves the centre; +z is forwards."""
    speed: Coordinate = 0
    """Metres a second away from the centre."""
    rise: Coordinate = 0
    """Metres a second upwards."""
    gravity: Coordinate = 0
    orbit: Coordinate = 0
    """Degrees a second around the centre."""
    spin: Coordinate = 0
    """Degrees a second around themselves."""
    shine: Fraction = 0.25
    """0 covers what lies behind, like smoke, and 1 only adds light."""
    facing: Literal["eye", "up", "motion"] = "eye"


class Swirl(Model):
    """A whirling sheet of light in a model, centred on the node. It cracks as its actor loses health."""

    size: tuple[Extent, Extent]
    colour: Colour
    deep: Colour
    doorway: bool = False
    """An arch with a passage behind it, in place of a whirlpool."""


class Lawn(Model):
    """Endless flat ground at height 0, mottled in two colours."""

    colour: Colour
    mottle: Colour


class Patch(Model):
    """Paints the lawn around the node, and on along a path."""

    colour: Colour
    width: Extent
    path: tuple[Ground, ...] = ()


class Atmosphere(Model):
    """The sky and the daylight of a scene."""

    zenith: Colour = "3f8fe0"
    horizon: Colour = "d6e6ee"
    """The colour of the haze too."""
    haze: Extent = 170
    """The distance at which things are mostly haze."""
    sunlight: Colour = "ffe6b8"
    skylight: Colour = "a8b6d6"
    bounce: Colour = "a8946c"
    """Light from below."""
    bearing: Coordinate = 40
    """Degrees from +z towards +x at which the sun stands."""
    elevation: Annotated[float, Field(ge=10, le=90)] = 42


class Looks(Model):
    """The scene components that the renderer reads."""

    mesh: Mesh | None = None
    light: Light | None = None
    emitters: dict[str, Particles] = {}
    """Particles that never stop, such as flames and smoke."""
    swirl: Swirl | None = None
    limb: Limb | None = None
    """In a model, the node and its children move as this limb, jointed at the node."""
    mirror: bool = False
    """Draws the node and its children again at the parent's -x. Solids and actors are not mirrored."""
    spin: Turn | None = None
    """In scenery, the degrees a second that the node and its meshes turn about its own X, Y and Z."""
    loose: bool = False
    """Keeps the node and its children out of the scenery, for a tavern game to draw where it wants."""
    lawn: Lawn | None = None
    patch: Patch | None = None
    atmosphere: Atmosphere | None = None
