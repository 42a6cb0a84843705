"""The HUD and the menus. Lengths are points: pixels in a window of 1280 × 720."""

from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from mmo.content.models.base import WHOLE, IconId, Model, Text

Points = Annotated[float, Field(ge=0, le=4000)]
Shift = Annotated[float, Field(ge=-4000, le=4000)]
Length = Points | Literal["fit", "fill"]
Name = Annotated[str, StringConstraints(pattern=r"^\w+$")]
Condition = Annotated[str, StringConstraints(pattern=r"^(not )?\w+$")]
Paint = Annotated[str, StringConstraints(pattern=r"^(#?[0-9a-fA-F]{6}([0-9a-fA-F]{2})?|\{\w+\})$")]
Anchor = Literal[
    "top_left", "top", "top_right", "left", "centre", "right", "bottom_left", "bottom", "bottom_right"
]


class Layout(Model):
    """Where a widget lies in its parent, and how it arranges its children."""

    size: tuple[Length, Length] = ("fit", "fit")
    """Width and height. `fit` wraps the contents, and `fill` takes the room that the parent has left."""
    anchor: Anchor = "centre"
    """In a row or column it aligns the widget across the flow."""
    offset: tuple[Shift, Shift] = (0, 0)
    """To the right and down."""
    flow: Literal["stack", "row", "column"] = "stack"
    """A stack lays its children on top of each other."""
    gap: Points = 0
    padding: tuple[Points, Points] = (0, 0)
    scroll: bool = False
    """Whether the children of a column scroll when they are taller than it is."""
    follow: bool = False
    """A scrolling column starts at its end and stays there as it grows, until it is scrolled back."""


class Bind(Model):
    """Ties a widget to the values that the game supplies by name."""

    shown: Condition | None = None
    """Shown only while this value is set, or with `not` in front while it is not."""
    scope: Name | None = None
    """The widget and its children read the values inside this one, and hide without it."""
    each: Name | None = None
    """Repeats the children for each item of this list. They read that item's values."""
    opacity: Name | None = None
    tooltip: Name | None = None
    """The values for the scene `hud/tooltip`, which is shown under the pointer."""


class Panel(Model):
    """A rounded rectangle. Any colour of a widget may be a value, written `"{name}"`."""

    colour: Paint = "00000000"
    shade: Paint | None = None
    """The colour at the bottom."""
    border: Paint | None = None
    edge: Points = 2
    """The width of the border."""
    radius: Points = 8
    shadow: Points = 0
    lit: Paint = "ffe9a8"
    """The border of a control that is pointed at or has the keyboard."""
    sweep: Name | None = None
    """Draws only this fraction, like the time left on a clock."""


class Label(Model):
    text: Text
    """`{name}` stands for a value."""
    size: Annotated[float, Field(ge=4, le=200)] = 16
    colour: Paint = "fff4dc"
    outline: bool = False
    """A dark rim, for text that lies over the world."""
    align: Literal["left", "centre", "right"] = "left"
    wrap: bool = False
    """Without it, a line that is too long ends in an ellipsis."""


class Bar(Model):
    """Fills the widget from the left."""

    value: Name
    """A fraction."""
    colour: Paint
    shade: Paint | None = None
    radius: Points = 4


class Picture(Model):
    """Fills the widget with an icon."""

    name: IconId | None = None
    value: Name | None = None
    """Names the icon while the game runs. Text that names no icon is shown as its initials."""
    colour: Paint = "ffffff"
    """Multiplies the icon's colours."""
    radius: Points = 0
    turn: Name | None = None
    """Radians, clockwise."""

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.name is None) == (self.value is None):
            raise ValueError("an `icon` needs either `name` or `value`")
        return self


class Canvas(Model):
    """Room for something that the game draws, such as the minimap."""

    value: Name


class Button(Model):
    action: Name
    """What the screen is told when the control is used."""
    enabled: Condition | None = None


class Input(Button):
    """A control that shows a value and asks for another."""

    value: Name
    colour: Paint = "f2b544"


class Slider(Input):
    low: float = 0
    high: float = 1
    step: Annotated[float, Field(gt=0)] = 0.05

    @model_validator(mode="after")
    def _has_a_range(self) -> Self:
        if self.low >= self.high:
            raise ValueError("`low` must be below `high`")
        return self


class TextField(Input):
    """One line of text. The node's `label` gives its looks, and the hint shown while it is empty."""

    submit: Name | None = None
    """The action for Enter."""
    longest: Annotated[int, Field(ge=1, le=10_000), WHOLE] = 200


class Widgets(Model):
    """The scene components that the interface reads."""

    layout: Layout | None = None
    bind: Bind | None = None
    panel: Panel | None = None
    label: Label | None = None
    bar: Bar | None = None
    icon: Picture | None = None
    canvas: Canvas | None = None
    button: Button | None = None
    slider: Slider | None = None
    toggle: Input | None = None
    """On or off."""
    choice: Button | None = None
    """Steps back and forth through options: its action comes with -1 or 1."""
    field: TextField | None = None

    @model_validator(mode="after")
    def _is_one_control(self) -> Self:
        if sum(map(bool, (self.button, self.slider, self.toggle, self.choice, self.field))) > 1:
            raise ValueError("a node takes only one of `button`, `slider`, `toggle`, `choice` and `field`")
        if self.field and not self.label:
            raise ValueError("`field` needs a `label` beside it")
        return self
