"""From a `Sound` to stereo samples: the notes, the room and the loudness."""

import math

import numpy as np

from mmo.client.audio.instruments import RATE, Samples, sound_note
from mmo.content.models.audio import Sound

PEAK = 0.7  # leaves room for other sounds on top
_MOMENT = RATE // 5  # about as long as the ear adds up loudness
_BLOCK = 1 << 17  # samples convolved at once


def render(sound: Sound) -> Samples:
    """Rows of left and right. The same sound always gives the same samples."""
    chance = np.random.default_rng(0)
    mix = _perform(sound, chance)
    if sound.echo or sound.reverb:
        mix = _convolve(mix, _room(sound, chance))
    mix = _wrapped(mix, round(sound.loop * RATE)) if sound.loop else _trimmed(mix)
    wanted = 10 ** ((sound.loudness - loudness(mix.T)) / 20)
    return (mix * min(wanted, PEAK / (float(np.abs(mix).max()) + 1e-9))).T


def loudness(samples: Samples) -> float:
    """Decibels below full scale of the loudest fifth of a second, with deep bass counted less."""
    middle = np.pad((samples[:, 0] + samples[:, 1]) / 2, (0, _MOMENT - len(samples) % _MOMENT))
    moments = np.lib.stride_tricks.sliding_window_view(middle, _MOMENT)[:: _MOMENT // 4]
    hertz = np.fft.rfftfreq(_MOMENT, 1 / RATE).astype(np.float32)
    heard = np.abs(np.fft.rfft(moments, norm="forward")) * (hertz / np.hypot(hertz, 150))
    return 10 * math.log10(2 * float(np.square(heard).sum(axis=1).max()) + 1e-12)


def balance(pan: float) -> Samples:
    """The gains of left and right, at equal power."""
    return np.sqrt([1 - pan, 1 + pan], dtype=np.float32)


def _perform(sound: Sound, chance: np.random.Generator) -> Samples:
    placed: list[tuple[int, Samples]] = []
    for layer in sound.layers.values():
        takes = {
            note: balance(layer.pan)[:, None] * sound_note(layer, note, chance)
            for note in dict.fromkeys(note._replace(start=0) for note in layer.score)
        }
        for repeat in range(sound.repeats(layer)):
            for note in layer.score:
                start = round((note.start + repeat * layer.period) * RATE)
                placed.append((start, takes[note._replace(start=0)]))
    mix = np.zeros((2, max(start + take.shape[1] for start, take in placed)), np.float32)
    for start, take in placed:
        touch = chance.uniform(0.8, 1) if sound.loop else 1  # nobody strikes two notes alike
        mix[:, start : start + take.shape[1]] += take * touch
    return mix


def _room(sound: Sound, chance: np.random.Generator) -> Samples:
    """What each ear hears of a single click."""
    room = np.zeros((2, 1), np.float32)
    if reverb := sound.reverb:
        count = round(reverb.seconds * RATE)
        muffled = np.fft.rfft(chance.standard_normal((2, count), dtype=np.float32))
        hertz = np.fft.rfftfreq(count, 1 / RATE)
        # Bass is kept out of the tail, where it would only boom.
        muffled *= hertz**2 / (hertz**2 + 200**2) / (1 + (hertz / 3500) ** 2)
        fading = np.logspace(0, -3, count)
        room = np.fft.irfft(muffled, count) * fading * 10 ** (reverb.level / 20) / np.linalg.norm(fading)
    room[:, 0] = 1
    if echo := sound.echo:
        repeats = np.arange(1, math.ceil(math.log(0.01, echo.feedback)) + 1)
        places = repeats * round(echo.delay * RATE)
        room = np.pad(room, ((0, 0), (0, max(0, places[-1] + 1 - room.shape[1]))))
        room[:, places] += echo.feedback**repeats
    return room.astype(np.float32)


def _convolve(mix: Samples, room: Samples) -> Samples:
    size = 1 << (min(mix.shape[1], _BLOCK) + room.shape[1]).bit_length()
    block, response = size - room.shape[1], np.fft.rfft(room, size)
    wet = np.zeros((2, mix.shape[1] + size), np.float32)
    for start in range(0, mix.shape[1], block):
        wet[:, start : start + size] += np.fft.irfft(
            np.fft.rfft(mix[:, start : start + block], size) * response
        )
    return wet


def _wrapped(mix: Samples, count: int) -> Samples:
    """Lays what rings on past the end over the beginning, so that the loop has no seam."""
    laps = np.pad(mix, ((0, 0), (0, -mix.shape[1] % count))).reshape(2, -1, count)
    return np.asarray(laps.sum(axis=1))


def _trimmed(mix: Samples) -> Samples:
    """Drops the inaudible tail, which would hold a voice for nothing."""
    strength = np.abs(mix).max(axis=0)
    mix = mix[:, : np.flatnonzero(strength >= strength.max() / 500)[-1] + 1]
    return mix * np.minimum(np.arange(mix.shape[1], dtype=np.float32)[::-1] / (RATE // 200), 1)
