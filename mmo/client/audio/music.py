"""Looping music, and the cross-fade from one piece to the next."""

import math
from dataclasses import dataclass

import numpy as np
from pyglet.media import Player, StreamingSource
from pyglet.media.codecs.base import AudioData, AudioFormat

from mmo.client.audio.bank import Bank, Pcm
from mmo.client.audio.instruments import RATE

STEREO = AudioFormat(channels=2, sample_size=16, sample_rate=RATE)
FADE = 2.0  # seconds


class _Endless(StreamingSource):
    """pyglet's own looping waits for the next frame, which leaves a gap."""

    def __init__(self, samples: Pcm) -> None:
        self.audio_format = STEREO  # type: ignore[assignment]  # pyglet declares it as None
        self._samples = samples
        self._played = 0

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        start = self._played % len(self._samples)
        self._played = start + num_bytes // STEREO.bytes_per_frame
        data = self._samples.take(np.arange(start, self._played), axis=0, mode="wrap").tobytes()
        return AudioData(data, len(data))


@dataclass
class _Piece:
    samples: Pcm
    player: Player
    presence: float = 0.0


class Music:
    def __init__(self, bank: Bank) -> None:
        self.wanted: str | None = None
        self.volume = 1.0
        self._bank = bank
        self._pieces: list[_Piece] = []

    def advance(self, seconds: float) -> None:
        wanted = self._bank.samples(self.wanted) if self.wanted and self.volume else None
        if wanted is not None and not any(piece.samples is wanted for piece in self._pieces):
            player = Player()
            player.volume = 0
            player.queue(_Endless(wanted))
            player.play()
            self._pieces.append(_Piece(wanted, player))
        change = min(seconds, 0.1) / FADE  # a stalled frame must not make the volume jump
        for piece in self._pieces:
            piece.presence = min(1, piece.presence + (change if piece.samples is wanted else -change))
            piece.player.volume = self.volume * math.sin(max(0, piece.presence) * math.pi / 2)
            if piece.presence < 0:
                piece.player.delete()
        self._pieces = [piece for piece in self._pieces if piece.presence >= 0]

    def close(self) -> None:
        while self._pieces:
            self._pieces.pop().player.delete()
