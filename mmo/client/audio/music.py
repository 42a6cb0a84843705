"""Looping music, and the cross-fade from one piece to the next."""

import math
from dataclasses import dataclass

from pyglet.media import Player

from mmo.client.audio import playback
from mmo.client.audio.bank import Bank, Pcm

FADE = 2.0  # seconds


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
            self._pieces.append(_Piece(wanted, playback.play(wanted, volume=0, endless=True)))
        change = min(seconds, 0.1) / FADE  # a stalled frame must not make the volume jump
        for piece in self._pieces:
            piece.presence = min(1, piece.presence + (change if piece.samples is wanted else -change))
            volume = self.volume * math.sin(piece.presence * math.pi / 2)
            if piece.presence < 0:
                piece.player.delete()
            elif volume != piece.player.volume:  # PulseAudio takes a round trip for each change
                piece.player.volume = volume
        self._pieces = [piece for piece in self._pieces if piece.presence >= 0]

    def close(self) -> None:
        while self._pieces:
            self._pieces.pop().player.delete()
