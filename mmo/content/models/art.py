"""How things look."""

from mmo.content.models.base import Model, SoundId


class Looks(Model):
    """The scene components that the renderer reads."""


class Cue(Model):
    """How an ability looks and sounds."""

    sound: SoundId | None = None
    """Played when the ability is used."""
    impact_sound: SoundId | None = None
    """Played when its ground mark lands."""
