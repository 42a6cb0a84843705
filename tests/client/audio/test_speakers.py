import ctypes.util
import os
import subprocess
import sys
import time
from typing import ClassVar

import numpy as np
import pyglet
import pytest

pyglet.options.shadow_window = False  # sound needs no display

from mmo.client.audio.speakers import VOICES, VOICES_FOR_OTHERS, Speakers  # noqa: E402
from mmo.content.models.audio import Sound  # noqa: E402
from mmo.protocol.events import AbilityUsed  # noqa: E402

RECORDING = """
import time
import pyglet
pyglet.options.shadow_window = False
pyglet.options.audio = ("openal",)
from mmo.client.audio.speakers import Speakers
from mmo.content import load
from mmo.content.models.audio import Sound

def tone(hertz, pan, **rest):
    return Sound(layers={"tone": {"wave": "sine", "pitch": hertz, "pan": pan, "step": 1, "hold": 1}}, **rest)

sounds = {"beep": tone(1000, 1), "hum": tone(300, -1, loop=1, trigger="title")}
speakers = Speakers(load().model_copy(update={"sounds": sounds}))
speakers.play_music("title")
for frame in range(90):
    pyglet.clock.tick()
    time.sleep(1 / 30)
    if frame == 60:
        speakers.play("beep")
speakers.close()
"""


def tone(seconds, **rest):
    return Sound(layers={"tone": {"wave": "sine", "step": 1, "decay": seconds}}, loudness=-60, **rest)


class NotedPlayer(pyglet.media.Player):
    """The real player, which is on a list from its making until it gives its voice back to the driver."""

    open: ClassVar[list] = []

    def __init__(self):
        super().__init__()
        self.open.append(self)

    def delete(self):
        super().delete()
        if self in self.open:
            self.open.remove(self)


def players():
    return list(NotedPlayer.open)


def run_until(done):
    deadline = time.monotonic() + 30
    while not done():
        assert time.monotonic() < deadline
        pyglet.clock.tick()
        pyglet.app.platform_event_loop.dispatch_posted_events()
        time.sleep(0.02)


@pytest.fixture
def speakers_with(content, monkeypatch):
    """Speakers that have rendered these sounds, and are silent."""
    monkeypatch.setattr("mmo.client.audio.playback.Player", NotedPlayer)
    speakers = Speakers(content.model_copy(update={"sounds": {}}))

    def stocked(sounds):
        speakers.set_content(content.model_copy(update={"sounds": sounds | {"last": tone(0.01)}}))
        run_until(lambda: speakers.play("last") or players())
        run_until(lambda: not players())
        time.sleep(0.4)  # a voice stays taken for a moment after its sound, as a device may lag
        pyglet.clock.tick()
        return speakers

    yield stocked
    speakers.close()


def test_a_crowd_leaves_voices_for_the_player_and_no_more_than_the_cap(content, speakers_with, staged):
    speakers = speakers_with({name: tone(9) for name in content.abilities})
    speakers.hear(staged(*(AbilityUsed(0, 2, 1, name) for name in content.abilities), others=[{}]), 0)
    assert len(players()) == VOICES_FOR_OTHERS
    for name in content.abilities:
        speakers.play(name)
    assert len(players()) == VOICES
    speakers.close()
    run_until(lambda: not players())


def test_a_sound_asked_for_twice_at_once_plays_once_at_the_set_volume(speakers_with):
    speakers = speakers_with({"beep": tone(1)})
    speakers.set_volumes(0.5, 0.4, 1)
    for name in ("beep", "beep", "unknown"):
        speakers.play(name)
    assert [player.volume for player in players()] == [0.2]


def test_music_crosses_over_to_the_new_place_and_ends_when_muted(speakers_with, staged):
    speakers = speakers_with({place: tone(1, loop=1, trigger=place) for place in ("title", "world")})
    speakers.set_volumes(1, 1, 0.5)
    speakers.play_music("title")
    run_until(lambda: any(player.volume > 0.2 for player in players()))
    speakers.hear(staged(), 0)
    run_until(lambda: len(players()) == 2)
    run_until(lambda: [player.volume for player in players()] == [0.5])
    speakers.set_volumes(1, 1, 0)
    run_until(lambda: not players())


def test_a_reload_replaces_the_music_that_is_playing(content, speakers_with):
    speakers = speakers_with({"tune": tone(1, loop=1, trigger="title")})
    speakers.play_music("title")
    run_until(lambda: any(player.volume > 0.5 for player in players()))
    speakers.set_content(content.model_copy(update={"sounds": {"tune": tone(2, loop=1, trigger="title")}}))
    run_until(lambda: len(players()) == 2)


@pytest.mark.skipif(
    sys.platform != "linux" or not ctypes.util.find_library("openal"), reason="records with OpenAL Soft"
)
def test_a_real_driver_puts_out_music_and_effects_each_on_its_side(tmp_path):
    (tmp_path / "alsoft.conf").write_text(
        "drivers=wave\nchannels=stereo\nsample-type=int16\nfrequency=32000\n"
        f"[wave]\nfile={tmp_path / 'out.wav'}\n"
    )
    environment = os.environ | {"ALSOFT_CONF": str(tmp_path / "alsoft.conf")}
    subprocess.run([sys.executable, "-c", RECORDING], env=environment, check=True)
    recording = np.frombuffer((tmp_path / "out.wav").read_bytes().partition(b"data")[2][4:], "<i2")
    strongest = np.abs(np.fft.rfft(recording.reshape(-1, 2), axis=0)).argmax(axis=0)
    assert np.fft.rfftfreq(len(recording) // 2, 1 / 32000)[strongest] == pytest.approx([300, 1000], abs=3)
