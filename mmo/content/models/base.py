"""The value types that all content models are made of."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    StringConstraints,
    ValidationInfo,
)
from pydantic_core import CoreSchema, core_schema

from mmo.content.faults import did_you_mean

LANGUAGES = ("en", "de")

# What may be referred to: (section, id, ""), and for a scene (section, id, key) for each key of its root.
Catalogue = frozenset[tuple[str, str, str]]


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        use_attribute_docstrings=True,
        defer_build=True,
    )


@dataclass(frozen=True)
class Refers:
    """Marks text as the id of an entry in a section, and for a scene the component its root needs."""

    section: str
    having: str = ""

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_after_validator_function(self._check, handler(source))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return handler(schema) | {"refers": [self.section, self.having]}

    def _check(self, name: str, info: ValidationInfo) -> str:
        catalogue: Catalogue | None = info.context
        if catalogue is None or (self.section, name, self.having) in catalogue:
            return name
        if (self.section, name, "") in catalogue:
            raise ValueError(f"the scene `{name}` does not fit here: its root needs `{self.having}`")
        fitting = (
            other for section, other, key in catalogue if (section, key) == (self.section, self.having)
        )
        raise ValueError(f"{self.section} has no `{name}`{did_you_mean(name, fitting)}")


def _as_number(value: Any) -> Any:
    with suppress(ValueError):
        return float(value) if isinstance(value, str) else value  # an int field alone refuses `1e3`
    return value


def _in_english(value: Any) -> Any:
    return {"en": value} if isinstance(value, str) else value


def _on_all_axes(value: Any) -> Any:
    return (value,) * 3 if isinstance(value, str | int | float) else value


def _about_y(value: Any) -> Any:
    return (0, value, 0) if isinstance(value, str | int | float) else value


class Translations(Model):
    """Text for players. Plain text stands for `{en: text}`."""

    en: str
    de: str = ""
    """Falls back to English."""

    def say(self, language: str) -> str:
        return getattr(self, language) or self.en


Text = Annotated[Translations, BeforeValidator(_in_english, json_schema_input_type=Translations | str)]

WHOLE = BeforeValidator(_as_number)

Amount = Annotated[float, Field(ge=0, le=1e15)]
Positive = Annotated[float, Field(gt=0, le=1e15)]
Seconds = Annotated[float, Field(ge=0, le=1e9)]
Period = Annotated[float, Field(gt=0, le=1e9)]
Metres = Annotated[float, Field(ge=0, le=10_000)]
Speed = Annotated[float, Field(ge=0, le=100)]
Percent = Annotated[float, Field(ge=0, le=100)]
Fraction = Annotated[float, Field(ge=0, le=1)]
Coordinate = Annotated[float, Field(ge=-100_000, le=100_000)]
Extent = Annotated[float, Field(gt=0, le=10_000)]

Vector = tuple[Coordinate, Coordinate, Coordinate]
Ground = tuple[Coordinate, Coordinate]
_Extents = tuple[Extent, Extent, Extent]
Size = Annotated[_Extents, BeforeValidator(_on_all_axes, json_schema_input_type=_Extents | Extent)]
Turn = Annotated[Vector, BeforeValidator(_about_y, json_schema_input_type=Vector | Coordinate)]

# Without the "#", which would start a YAML comment unless quoted.
Colour = Annotated[str, StringConstraints(pattern=r"^#?[0-9a-fA-F]{6}([0-9a-fA-F]{2})?$")]


def rgba(colour: str) -> tuple[float, float, float, float]:
    red, green, blue, alpha = bytes.fromhex(colour.lstrip("#").ljust(8, "f"))
    return red / 255, green / 255, blue / 255, alpha / 255


AbilityId = Annotated[str, Refers("abilities")]
StatusId = Annotated[str, Refers("statuses")]
StatsId = Annotated[str, Refers("stats")]
RoleId = Annotated[str, Refers("roles")]
BotId = Annotated[str, Refers("bots")]
CueId = Annotated[str, Refers("cues")]
SoundId = Annotated[str, Refers("sounds")]
IconId = Annotated[str, Refers("icons")]
SceneId = Annotated[str, Refers("scenes")]
