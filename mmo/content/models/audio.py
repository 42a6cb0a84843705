"""How things sound."""

import re
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from mmo.content.models.base import Fraction, Model, SceneId

LONGEST_SOUND = 10.0  # seconds
MOST_SYNTHESIS = 1500.0  # seconds, summed over the notes of all layers

Wave = Literal["sine", "triangle", "square", "saw", "flute", "pluck", "bell", "metal", "noise"]
Place = Literal["title", "tavern", "world", "dungeon", "boss", "game"]
Happening = Literal[
    "step",
    "jump",
    "land",
    "hurt",
    "shield_hit",
    "shield_broken",
    "refused",
    "noticed",
    "player_died",
    "enemy_died",
    "respawned",
    "role_switched",
    "portal_opened",
    "wave_released",
    "gate_opened",
    "travelled",
    "phase_changed",
    "cleared",
    "notice",
]
Trigger = Place | Happening

_NOTE = re.compile(r"([A-G])([#b]?)([0-7])")


class Note(NamedTuple):
    start: float
    hold: float
    hertz: float | None  # None leaves the pitch to the layer


def _hertz(name: str) -> float | None:
    if name == "x":
        return None
    if not (note := _NOTE.fullmatch(name)):
        raise ValueError(f"{name!r} is not a note; write one like C4, F#3, Bb2 or C4+E4, or x, - or .")
    letter, accidental, octave = note.groups()
    semitone = "C D EF G A B".index(letter) + {"#": 1, "b": -1, "": 0}[accidental] + 12 * int(octave)
    return 440 * 2 ** ((semitone - 57) / 12)


def _steps(notes: str) -> list[str]:
    return notes.replace("|", " ").split()


def _playable(notes: str) -> str:
    chords = [step for step in _steps(notes) if step not in ("-", ".")]
    if not chords:
        raise ValueError("there is no note to play")
    for name in "+".join(chords).split("+"):
        _hertz(name)
    return notes


def _steady(value: Any) -> Any:
    return (value,) if isinstance(value, str | int | float) else value


_Hertz = Annotated[float, Field(ge=20, le=12_000)]
_Points = Annotated[tuple[_Hertz, ...], Field(min_length=1, max_length=8)]
Sweep = Annotated[_Points, BeforeValidator(_steady, json_schema_input_type=_Points | _Hertz)]
Moment = Annotated[float, Field(ge=0, le=LONGEST_SOUND)]


class Wobble(Model):
    rate: Annotated[float, Field(gt=0, le=200)]
    """Times a second."""
    depth: Fraction


class Layer(Model):
    """One instrument. A list of frequencies glides evenly through them during each note."""

    wave: Wave
    pitch: Sweep = (440,)
    """Hertz, for each `x` in `notes`."""
    notes: Annotated[str, StringConstraints(max_length=4000), AfterValidator(_playable)] = "x"
    """One word a step: a note (`F#4`), a chord (`D3+A3`), `x` for `pitch`, `-` to hold on, `.` to rest."""
    step: Annotated[float, Field(ge=0.02, le=LONGEST_SOUND)] = 0.1
    """Seconds from one word of `notes` to the next."""
    start: Moment = 0
    """Seconds before the first step."""
    attack: Annotated[float, Field(ge=0.002, le=LONGEST_SOUND)] = 0.004
    """Seconds in which a note rises."""
    hold: Moment = 0
    """Seconds for which it stays."""
    decay: Annotated[float, Field(ge=0.01, le=LONGEST_SOUND)] = 0.3
    """Seconds in which it dies away."""
    level: Annotated[float, Field(ge=-60, le=0)] = 0
    """Decibels, relative to the other layers."""
    pan: Annotated[float, Field(ge=-1, le=1)] = 0
    """From left to right."""
    lowpass: Sweep | None = None
    """Takes away what is above this many hertz."""
    highpass: Sweep | None = None
    """Takes away what is below this many hertz."""
    vibrato: Wobble | None = None
    """Wobbles the pitch. A depth of 1 is an octave."""
    tremolo: Wobble | None = None
    """Wobbles the volume. A depth of 1 reaches silence."""

    @cached_property
    def period(self) -> float:
        return len(_steps(self.notes)) * self.step

    @cached_property
    def score(self) -> tuple[Note, ...]:
        done: list[Note] = []
        sounding: list[Note] = []
        for number, word in enumerate(_steps(self.notes)):
            if word == "-":
                sounding = [note._replace(hold=note.hold + self.step) for note in sounding]
                continue
            done += sounding
            names = [] if word == "." else word.split("+")
            sounding = [Note(self.start + number * self.step, self.hold, _hertz(name)) for name in names]
        return (*done, *sounding)

    def seconds(self, note: Note) -> float:
        return self.attack + note.hold + self.decay


class Reverb(Model):
    seconds: Annotated[float, Field(ge=0.05, le=5)]
    level: Annotated[float, Field(ge=-60, le=6)] = -10
    """Decibels, relative to the dry sound."""


class Echo(Model):
    delay: Annotated[float, Field(ge=0.01, le=1)]
    """Seconds between repeats."""
    feedback: Annotated[float, Field(gt=0, le=0.6)] = 0.3
    """How much of each repeat is left in the next."""


class Sound(Model):
    """A synthesised sound, or with `loop` a piece of music."""

    layers: Annotated[dict[str, Layer], Field(min_length=1, max_length=16)]
    loudness: Annotated[float, Field(ge=-60, le=-12)] = -24
    """Decibels below full scale, at its loudest moment."""
    echo: Echo | None = None
    reverb: Reverb | None = None
    vary: Annotated[float, Field(ge=0, le=6)] = 0
    """Semitones by which each playing may be higher or lower."""
    reach: Annotated[float, Field(ge=1, le=1000)] = 35
    """Metres at which it has faded to nothing."""
    loop: Annotated[float, Field(ge=1, le=120)] | None = None
    """Seconds after which music starts over. Each layer repeats its notes to fill them."""
    trigger: Trigger | None = None
    """What plays it, or for music where. An ability's sound needs none, since its cue names it."""
    scenes: Annotated[tuple[SceneId, ...], Field(max_length=100)] = ()
    """Limits the trigger to these zones or actors, where it replaces the general sound."""

    def repeats(self, layer: Layer) -> int:
        return round(self.loop / layer.period) if self.loop else 1

    @model_validator(mode="after")
    def _trigger_fits(self) -> Self:
        if self.scenes and not self.trigger:
            raise ValueError("`scenes` needs a `trigger`")
        if bool(self.loop) != (self.trigger in get_args(Place)):
            raise ValueError(
                f"music needs both a `loop` and one of the triggers {', '.join(get_args(Place))}"
            )
        return self

    @model_validator(mode="after")
    def _layers_fit(self) -> Self:
        work = 0.0
        for name, layer in self.layers.items():
            if self.loop and abs(self.repeats(layer) * layer.period - self.loop) > 0.001:
                raise ValueError(
                    f"the notes of `{name}` last {layer.period:g} s, which must divide the `loop`"
                )
            if (
                not self.loop
                and max(note.start + layer.seconds(note) for note in layer.score) > LONGEST_SOUND
            ):
                raise ValueError(
                    f"`{name}` lasts more than {LONGEST_SOUND:g} s; only music with a `loop` may"
                )
            work += self.repeats(layer) * sum(map(layer.seconds, layer.score))
        if work > MOST_SYNTHESIS:
            raise ValueError(f"its notes add up to {work:.0f} s, and {MOST_SYNTHESIS:g} s is the most")
        return self
