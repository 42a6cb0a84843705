"""What the tavern knows of a game, and what the games add to the content."""

from typing import TYPE_CHECKING, Annotated, Self

from pydantic import Field, model_validator

from mmo.content.models.base import WHOLE, IconId, Model, SceneId, Text
from mmo.plugins import GAMES, offered

Seats = Annotated[int, Field(ge=0, le=64), WHOLE]


class Option(Model):
    """A setting that a room's owner chooses. The first choice is the default."""

    name: Text
    choices: Annotated[dict[str, Text], Field(min_length=1)]
    """A text may name a number of `data/<game>.yaml`, such as `{hide_seconds}`."""


class TavernGame(Model):
    name: Text
    description: Text
    advice: Text | None = None
    """Shown in the room, under the options."""
    icon: IconId | None = None
    lobby: SceneId
    """Where a room's members wait."""
    fewest: Seats
    most: Seats
    spectators: Seats = 8
    """How many more may watch."""
    options: dict[str, Option] = {}

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if not 1 <= self.fewest <= self.most:
            raise ValueError("`fewest` must be at least 1, and no more than `most`")
        return self


class Station(Model):
    """A place in the tavern that stands for a game."""

    game: str

    @model_validator(mode="after")
    def _is_installed(self) -> Self:
        if self.game not in GAMES:
            raise ValueError(f"there is no tavern game `{self.game}`; known here: {', '.join(GAMES)}")
        return self


if TYPE_CHECKING:

    class GameSections(Model): ...

    class GameComponents(Model): ...

else:

    class GameSections(*offered("models", "Sections"), Model):
        """The folders of `data/` that the games add."""

    class GameComponents(*offered("models", "Components"), Model):
        """The scene components that the games add."""
