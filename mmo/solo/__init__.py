"""Solo play: a host in the window's own process."""

from mmo.solo.connection import SoloConnection

__all__ = ["SoloConnection"]
