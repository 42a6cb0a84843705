"""Plays what the ear hears, on a limited number of voices."""

import random
import time
from typing import NamedTuple

import numpy as np
import pyglet
from pyglet.media import Player

from mmo.client.audio import playback
from mmo.client.audio.bank import Bank
from mmo.client.audio.ear import Ear, Heard
from mmo.client.audio.instruments import RATE
from mmo.client.audio.music import Music
from mmo.client.audio.synth import balance
from mmo.content.models.audio import Place
from mmo.content.models.content import Content
from mmo.protocol.view import View

VOICES = 16
VOICES_FOR_OTHERS = 10  # the rest stay free for the player's own sounds
SOONEST_REPEAT = 0.07  # seconds
_LATENCY = 0.25  # seconds by which a device may lag behind


class _Voice(NamedTuple):
    heard: Heard
    player: Player
    starts: float
    ends: float


class Speakers:
    """Runs on pyglet's clock. Nothing is rendered before its first tick, so the first frame does not wait."""

    def __init__(self, content: Content) -> None:
        self._bank = Bank()
        self._music = Music(self._bank)
        self._voices: list[_Voice] = []
        self._volume = 1.0
        self.set_content(content)
        pyglet.clock.schedule_interval(self._advance, 1 / 30)

    def set_content(self, content: Content) -> None:
        self._sounds = content.sounds
        self._ear = Ear(content)
        self._stocked = False

    def set_volumes(self, master: float, effects: float, music: float) -> None:
        self._volume = master * effects
        self._music.volume = master * music

    def hear(self, view: View, camera_yaw: float) -> None:
        """The camera looks along `(sin camera_yaw, cos camera_yaw)`."""
        self._music.wanted = self._ear.music(view)
        for heard in self._ear.listen(view, camera_yaw):
            self._start(heard)

    def play(self, sound_id: str) -> None:
        self._start(Heard(sound_id))

    def play_from(self, sound_id: str, east: float, south: float, camera_yaw: float) -> None:
        if sound_id in self._sounds and (heard := self._ear.place(sound_id, east, south, camera_yaw, False)):
            self._start(heard)

    def play_music(self, place: Place) -> None:
        """Until the next view chooses otherwise."""
        self._music.wanted = self._ear.sound_for(place)

    def play_tune(self, sound_id: str | None) -> None:
        """This music or none, in place of what the last view has chosen."""
        self._music.wanted = sound_id

    def close(self) -> None:
        pyglet.clock.unschedule(self._advance)
        while self._voices:
            self._voices.pop().player.delete()
        self._music.close()
        self._bank.close()

    def _advance(self, seconds: float) -> None:
        if not self._stocked:
            self._bank.stock(self._sounds)
            self._stocked = True
        self._music.advance(seconds)
        now = time.monotonic()
        for voice in self._voices:
            if voice.ends <= now:
                voice.player.delete()
        self._voices = [voice for voice in self._voices if voice.ends > now]

    def _start(self, heard: Heard) -> None:
        now = time.monotonic()
        sound, samples = self._sounds.get(heard.sound), self._bank.samples(heard.sound)
        if sound is None or samples is None or not self._volume or not self._has_room(heard, now):
            return
        # Panned here, since not every driver can place a sound.
        panned = (samples * balance(heard.pan)).astype(np.int16) if heard.pan else samples
        volume = self._volume * heard.gain * random.uniform(0.85 if sound.vary else 1, 1)
        pitch = 2 ** (random.uniform(-sound.vary, sound.vary) / 12)
        player = playback.play(panned, volume, pitch)
        self._voices.append(_Voice(heard, player, now, now + len(samples) / RATE / min(pitch, 1) + _LATENCY))

    def _has_room(self, heard: Heard, now: float) -> bool:
        rivals = [voice for voice in self._voices if voice.heard.own == heard.own]
        return (
            len(self._voices) < VOICES
            and (heard.own or len(rivals) < VOICES_FOR_OTHERS)
            and not any(
                voice.heard.sound == heard.sound and now - voice.starts < SOONEST_REPEAT for voice in rivals
            )
        )
