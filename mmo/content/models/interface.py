"""The HUD and the menus."""

from mmo.content.models.base import Model


class Widgets(Model):
    """The scene components that the interface reads."""


class Icon(Model):
    """A small picture for an ability, a status or a role."""
