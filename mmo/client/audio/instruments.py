"""One note of one layer: a wave, its filters and its envelope."""

from functools import cache
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from mmo.content.models.audio import Layer, Note, Wave, Wobble

RATE = 32_000  # samples a second
Samples = NDArray[np.floating[Any]]  # float32 throughout, which numpy's stubs lose track of

_CEILING = 12_000  # hertz; no overtone above it is made, so none folds back as a whistle
_TABLE = 4096
_HOP = 256

# Steady waves: the strength of each harmonic.
_HARMONICS: dict[Wave, list[float]] = {
    "sine": [1],
    "flute": [1, 0.3, 0.14, 0.04, 0.02],
    "triangle": [(0, 1, 0, -1)[n % 4] / n**2 for n in range(1, 16)],
    "square": [n % 2 / n for n in range(1, 48)],
    "saw": [1 / n for n in range(1, 48)],
}
# Struck waves: each overtone's ratio to the pitch, its strength, and how fast it fades a second.
_OVERTONES: dict[Wave, list[tuple[float, float, float]]] = {
    "pluck": [(n, n**-1.2, 2.2 * (n - 1)) for n in range(1, 9)],
    "bell": [(1, 1, 0), (2, 0.35, 2), (3.01, 0.16, 5), (4.17, 0.1, 9), (5.43, 0.05, 14)],
    "metal": [(1, 1, 0), (1.48, 0.8, 3), (2.09, 0.6, 5), (2.76, 0.5, 8), (3.93, 0.3, 12), (5.4, 0.2, 18)],
}


def sound_note(layer: Layer, note: Note, chance: np.random.Generator) -> Samples:
    """Begins and ends in silence. Every wave and filter comes out equally strong, so `level` is the mix."""
    time = np.arange(round(layer.seconds(note) * RATE), dtype=np.float32) / RATE
    if layer.wave == "noise":
        wave = chance.standard_normal(len(time), dtype=np.float32)
    else:
        hertz = _glide((note.hertz,) if note.hertz else layer.pitch, len(time))
        if layer.vibrato:
            hertz *= np.exp2(layer.vibrato.depth * _swing(layer.vibrato, time))
        wave = _tone(layer.wave, hertz, time)
    if layer.lowpass or layer.highpass:
        wave = _filtered(wave, layer)
    wave *= 10 ** (layer.level / 20) / (wave.std() + 1e-9)
    if layer.tremolo:
        wave *= 1 - layer.tremolo.depth * (1 - _swing(layer.tremolo, time)) / 2
    return wave * _envelope(layer, time)


def _glide(points: tuple[float, ...], count: int) -> Samples:
    if len(points) == 1:
        return np.full(count, points[0], np.float32)
    octaves = np.interp(np.linspace(0, len(points) - 1, count), range(len(points)), np.log2(points))
    return np.exp2(octaves, dtype=np.float32)


def _swing(wobble: Wobble, time: Samples) -> Samples:
    return np.asarray(np.sin(2 * np.pi * wobble.rate * time))


def _tone(wave: Wave, hertz: Samples, time: Samples) -> Samples:
    turns = np.cumsum(hertz, dtype=np.float64) / RATE
    highest = max(1.0, _CEILING / float(hertz.max()))
    if wave in _HARMONICS:
        return _cycle(wave, int(highest))[(turns * _TABLE).astype(np.int64) % _TABLE]
    tone = np.zeros_like(time)
    for ratio, strength, fading in _OVERTONES[wave]:
        if ratio <= highest:
            tone += strength * np.exp(-fading * time) * np.sin(2 * np.pi * ratio * turns, dtype=np.float32)
    return tone


@cache
def _cycle(wave: Wave, harmonics: int) -> Samples:
    spectrum = -1j * np.array([0, *_HARMONICS[wave][:harmonics]])
    return np.fft.irfft(spectrum, _TABLE, norm="forward").astype(np.float32)


def _filtered(wave: Samples, layer: Layer) -> Samples:
    """Shapes the spectra of overlapping frames, since numpy has no recursive filter to sweep."""
    window = np.sin(np.linspace(0, np.pi, 2 * _HOP, endpoint=False, dtype=np.float32))
    frames = sliding_window_view(np.pad(wave, (_HOP, 2 * _HOP)), 2 * _HOP)[::_HOP]
    spectra = np.fft.rfft(frames * window)
    hertz = np.fft.rfftfreq(2 * _HOP, 1 / RATE).astype(np.float32) + 1
    if layer.lowpass:
        spectra /= 1 + (hertz / _glide(layer.lowpass, len(frames))[:, None]) ** 3
    if layer.highpass:
        spectra /= 1 + (_glide(layer.highpass, len(frames))[:, None] / hertz) ** 3
    frames = np.fft.irfft(spectra) * window
    return np.ravel(frames[:-1, _HOP:] + frames[1:, :_HOP])[: len(wave)]


def _envelope(layer: Layer, time: Samples) -> Samples:
    risen = np.minimum(time / layer.attack, 1)
    left = np.minimum((time[-1] - time) / layer.decay, 1)
    return np.asarray(risen * risen * (3 - 2 * risen) * left * left * left)
