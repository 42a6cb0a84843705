"""Hands samples to pyglet."""

import numpy as np
from pyglet.media import Player, StreamingSource
from pyglet.media.codecs.base import AudioData, AudioFormat

from mmo.client.audio.bank import Pcm
from mmo.client.audio.instruments import RATE

_STEREO = AudioFormat(channels=2, sample_size=16, sample_rate=RATE)


class _Tape(StreamingSource):
    """Loops by itself, because pyglet's looping waits for the next frame and leaves a gap."""

    def __init__(self, samples: Pcm, endless: bool) -> None:
        self.audio_format = _STEREO  # type: ignore[assignment]  # pyglet declares it as None
        self._samples, self._endless = samples, endless
        self._played = 0

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        self._played = round(timestamp * RATE)

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        start, self._played = self._played, self._played + num_bytes // _STEREO.bytes_per_frame
        if self._endless:
            data = self._samples.take(np.arange(start, self._played) % len(self._samples), axis=0).tobytes()
        else:
            data = self._samples[start : self._played].tobytes()
        return AudioData(data, len(data)) if data else None


def play(samples: Pcm, volume: float, pitch: float = 1.0, endless: bool = False) -> Player:
    """The caller deletes the player."""
    player = Player()
    player.volume, player.pitch = volume, pitch
    player.queue(_Tape(samples, endless))
    player.play()
    return player
