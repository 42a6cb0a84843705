"""The content's sounds as samples, rendered off the main thread."""

from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from mmo.client.audio.synth import render
from mmo.content.models.audio import Sound

Pcm = NDArray[np.int16]


def _pcm(sound: Sound) -> Pcm:
    return np.rint(render(sound) * 32767).astype(np.int16, order="C")


class Bank:
    def __init__(self) -> None:
        self._sounds: Mapping[str, Sound] = {}
        self._renders: dict[str, Future[Pcm]] = {}
        self._worker = ThreadPoolExecutor(1, "synth")

    def stock(self, sounds: Mapping[str, Sound]) -> None:
        """Keeps what has not changed, and starts on the effects. Music waits until it is asked for."""
        for name in list(self._renders):
            if sounds.get(name) != self._sounds[name]:
                self._renders.pop(name).cancel()
        self._sounds = sounds
        for name, sound in sounds.items():
            if not sound.loop:
                self.samples(name)

    def samples(self, name: str) -> Pcm | None:
        """Never waits: a sound that is unknown or not rendered yet gives None."""
        if name not in self._sounds:
            return None
        if name not in self._renders:
            self._renders[name] = self._worker.submit(_pcm, self._sounds[name])
        rendering = self._renders[name]
        return rendering.result() if rendering.done() else None

    def close(self) -> None:
        self._sounds = {}
        self._worker.shutdown(wait=False, cancel_futures=True)
