"""Small pictures, made of shapes."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from mmo.content.models.base import WHOLE, Colour, Model

Grid = Annotated[float, Field(ge=-200, le=300)]
Spot = tuple[Grid, Grid]
Span = Annotated[float, Field(gt=0, le=200)]


class Stroke(Model):
    """One shape of an icon, on a grid of 100 × 100 with y down."""

    colour: Colour
    shade: Colour | None = None
    """The colour at the bottom."""
    polygon: Annotated[tuple[Spot, ...], Field(min_length=3, max_length=200)] | None = None
    line: Annotated[tuple[Spot, ...], Field(min_length=2, max_length=200)] | None = None
    circle: tuple[Grid, Grid, Span] | None = None
    """Its centre and radius."""
    star: tuple[Grid, Grid, Span, Span, Annotated[int, Field(ge=2, le=64), WHOLE]] | None = None
    """Its centre, outer and inner radius, and number of points."""
    width: Span | None = None
    """The thickness of a line. It makes any other shape hollow."""
    smooth: bool = False
    """Rounds the corners, but for those that are written twice."""
    mirror: bool = False
    """Adds a copy that is flipped from left to right."""
    turn: Annotated[float, Field(ge=-360, le=360)] = 0
    """Degrees clockwise about the middle of the icon."""
    copies: Annotated[int, Field(ge=1, le=64), WHOLE] = 1
    """Spread evenly around the middle of the icon."""

    @model_validator(mode="after")
    def _is_one_shape(self) -> Self:
        if sum(map(bool, (self.polygon, self.line, self.circle, self.star))) != 1:
            raise ValueError("a shape needs exactly one of `polygon`, `line`, `circle` and `star`")
        if self.line and not self.width:
            raise ValueError("a `line` needs a `width`")
        return self


class Icon(Model):
    """A small picture for an ability, a status or a role."""

    background: tuple[Colour, Colour] | None = None
    """The colours in the middle and at the corners."""
    rim: Annotated[float, Field(ge=0, le=20)] = 3
    """The width of the dark line around the shapes."""
    shapes: dict[str, Stroke] = {}
    """Painted in order."""
