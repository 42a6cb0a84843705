"""The content that Last One Out adds."""

from typing import Annotated, cast

from pydantic import Field, StringConstraints, ValidationInfo, field_validator

from mmo.content.models.actors import Marker
from mmo.content.models.base import WHOLE, Colour, Fraction, Model, SceneId, Seconds, SoundId, Text

TUTORIAL = 0
START = "Challenge Start"
FOLDER_NAME = r"^([0-9]{1,9}) - ([^/\\.]+)$"


class Sign(Model):
    """Large words that a challenge shows with `context.show`. `{jump}` and the like stand for keys."""

    text: Text
    colour: Colour = "fff4dc"
    sound: SoundId | None = None


class Challenge(Model):
    """A folder's `challenge.yaml`."""

    name: Text
    """By default the folder's."""
    description: Text
    round_time: Seconds
    """0 is no timer."""
    decisive: bool = False
    """Whether it is sure to put someone out. After a run of draws these are preferred."""
    training: Text | None = None
    """The description in training, if the goal is another."""
    music: SoundId | None = None
    pitch: Annotated[float, Field(ge=0, le=80)] = 30
    """Degrees that the camera looks down at first."""
    distance: Annotated[float, Field(ge=2.5, le=20)] = 12
    """Metres that the camera is away at first."""
    numbers: dict[str, float] = {}
    """For the logic, as `context.numbers`."""
    signs: dict[str, Sign] = {}
    folder: Annotated[str, StringConstraints(pattern=FOLDER_NAME)]
    """Set by the game, like `map`."""
    map: SceneId


class GameplaceRules(Model):
    countdown: Seconds = 6
    pause: Seconds = 3
    """After each round."""
    celebration: Seconds = 9
    podium: SceneId | None = None
    music: SoundId | None = None
    stalemate: Annotated[int, Field(ge=0), WHOLE] = 3
    """Drawn or void rounds in a row after which decisive challenges are preferred."""
    test_challenge: Annotated[int, Field(ge=0), WHOLE] = 0
    """Forces this challenge in matches. 0 is off."""
    unlock_all: bool = False
    bot_names: Annotated[tuple[str, ...], Field(min_length=1)] = ("Bot",)
    bot_skill: tuple[Fraction, Fraction] = (0.3, 0.9)
    """Each bot's lies between these."""

    @field_validator("test_challenge")
    @classmethod
    def _is_known(cls, number: int, info: ValidationInfo) -> int:
        if number and info.context and ("challenges", str(number), "") not in info.context:
            raise ValueError(f"no challenge has the ID {number}")
        return number


class Sections(Model):
    last_one_out: GameplaceRules = GameplaceRules()
    challenges: dict[Annotated[str, StringConstraints(pattern=r"^(0|[1-9][0-9]{0,8})$")], Challenge] = {}


class Components(Model):
    leaderboard: Marker | None = None
    """Where Last One Out's best players are shown."""


def rules_in(content: Model) -> GameplaceRules:
    return cast(Sections, content).last_one_out


def challenges_in(content: Model) -> dict[int, Challenge]:
    """In the order of their IDs."""
    challenges = cast(Sections, content).challenges
    return {number: challenges[str(number)] for number in sorted(map(int, challenges))}
