"""Solo play and replays: a host in the window's own process."""

from mmo.solo.connection import SoloConnection
from mmo.solo.local import LocalConnection
from mmo.solo.replaying import ReplayConnection

__all__ = ["LocalConnection", "ReplayConnection", "SoloConnection"]
