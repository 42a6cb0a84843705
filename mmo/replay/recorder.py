"""Writes down what a host is told."""

from array import array
from itertools import pairwise
from os import PathLike

import msgspec

from mmo.content import Content
from mmo.host.host import Host
from mmo.protocol.clock import TICKS_PER_SECOND
from mmo.protocol.commands import Command, Reload
from mmo.replay.file import MAX_AT_ONCE, MAX_BYTES, MAX_COMMANDS, MAX_TICKS, Replay, this_build, write_replay

_ROOM = MAX_BYTES - 20_000_000  # for content and commands; the rest is for stamps and digests


class Recorder:
    """Make it before the host's first command, and call `follow` after each tick.

    At the limits of the file it is `full`: the game goes on, and the recording ends there.
    """

    def __init__(self, host: Host, seed: int, scene: str = "world") -> None:
        self.full = False
        self._host, self._seed, self._scene = host, seed, scene
        self._content = host.content.to_json()
        self._ticks = 0
        self._stamps, self._ends = array("I"), array("I")  # packed, since every solo game is recorded
        self._commands = bytearray()
        self._digests: dict[int, str] = {}
        self._encode = msgspec.msgpack.Encoder().encode
        host.on_command = self._note

    def follow(self) -> None:
        tick = self._host.realm.tick
        self.full = self.full or tick > MAX_TICKS
        if not self.full:
            self._ticks = tick
            if tick % TICKS_PER_SECOND == 0:
                self._digests[tick] = self._host.digest()

    def note_reload(self, content: Content) -> None:
        """For content that goes to `Host.reload` as it is, rather than through a command."""
        self._note(self._host.realm.tick, Reload(content.to_json()))

    def replay(self) -> Replay:
        """The run so far."""
        digests, untouched = self._digests, not self._stamps or self._stamps[-1] < self._ticks
        if untouched and not self.full and self._ticks:
            digests = digests | {self._ticks: self._host.digest()}
        opening = this_build(), str(self._seed), self._scene, self._content
        packed = bytes(self._commands)
        commands = [msgspec.Raw(packed[start:end]) for start, end in pairwise([0, *self._ends])]
        return Replay(*opening, self._ticks, self._stamps.tolist(), commands, digests.copy())

    def save(self, path: str | PathLike[str]) -> None:
        """Raises ReplayError if the file cannot be written."""
        write_replay(self.replay(), path)

    def _note(self, tick: int, command: Command) -> None:
        encoded = self._encode(command)
        size = len(self._content) + len(self._commands) + len(encoded)
        flooded = len(self._stamps) >= MAX_AT_ONCE and self._stamps[-MAX_AT_ONCE] == tick
        self.full = self.full or flooded or size > _ROOM or len(self._stamps) >= MAX_COMMANDS
        if not self.full:
            self._commands += encoded
            self._stamps.append(tick)
            self._ends.append(len(self._commands))
