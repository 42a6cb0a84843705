"""How things sound."""

from mmo.content.models.base import Model


class Sound(Model):
    """A synthesised sound."""
