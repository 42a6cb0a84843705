"""A run as seed, content and commands: recording it, storing it and playing it again."""

from mmo.replay.file import Replay, ReplayError, read_replay, write_replay
from mmo.replay.playback import Divergence, Playback
from mmo.replay.recorder import Recorder

__all__ = ["Divergence", "Playback", "Recorder", "Replay", "ReplayError", "read_replay", "write_replay"]
