import random
from typing import get_args

import numpy as np
import pytest
from pydantic import ValidationError

from mmo.client.audio.instruments import RATE
from mmo.client.audio.synth import PEAK, loudness, render
from mmo.content import load
from mmo.content.models.audio import Happening, Place, Sound, Wave

CONTENT = load()


def one_layer(sound=None, **layer):
    return Sound.model_validate({"layers": {"only": {"wave": "sine", **layer}}, **(sound or {})})


def spectrum(samples):
    return np.fft.rfftfreq(len(samples), 1 / RATE), np.abs(np.fft.rfft(samples[:, 0])) ** 2


def strongest(samples, start, end):
    hertz, power = spectrum(samples[round(start * RATE) : round(end * RATE)])
    return hertz[power.argmax()]


@pytest.mark.parametrize("name", CONTENT.sounds)
def test_a_shipped_sound_is_clean_and_as_loud_as_it_says(name):
    sound = CONTENT.sounds[name]
    samples = render(sound)
    hertz, power = spectrum(samples)
    assert loudness(samples) == pytest.approx(sound.loudness, abs=0.5)
    assert np.abs(samples).max() <= PEAK
    assert abs(samples.mean()) < 0.001
    assert power[hertz > 5000].sum() < 0.05 * power.sum()
    if sound.loop:
        bends = np.abs(np.diff(np.vstack([samples[-2:], samples]), 2, axis=0))
        assert len(samples) == round(sound.loop * RATE)
        assert bends[:2].max() < np.percentile(bends, 99)
    else:
        assert np.abs(samples[[0, -1]]).max() < 0.001


def test_every_ability_has_a_sound_of_its_own():
    sounds = [CONTENT.sounds[CONTENT.cues[ability.cue].sound] for ability in CONTENT.abilities.values()]
    assert len({sound.model_dump_json() for sound in sounds}) == len(sounds)


def test_every_trigger_has_one_general_sound():
    general = [sound.trigger for sound in CONTENT.sounds.values() if sound.trigger and not sound.scenes]
    assert sorted(general) == sorted(get_args(Place) + get_args(Happening))


@pytest.mark.parametrize("wave", sorted(set(get_args(Wave)) - {"noise"}))
def test_notes_sound_in_turn_at_their_pitch(wave):
    samples = render(one_layer(wave=wave, notes="A4 . | C#5 Bb3", step=0.5, hold=0.4, decay=0.05))
    heard = [strongest(samples, start, start + 0.4) for start in (0, 1, 1.5)]
    assert heard == pytest.approx([440, 554.4, 233.1], abs=2.5)
    assert not samples[RATE // 2 : RATE].any()


def test_a_dash_holds_a_note_for_another_step():
    short, held = (render(one_layer(notes=notes, step=0.5)) for notes in ("A4", "A4 - -"))
    assert (len(held) - len(short)) / RATE == pytest.approx(1, abs=0.01)


def test_a_pitch_glides_evenly_through_the_octaves():
    samples = render(one_layer(pitch=[200, 800], hold=2, decay=0.01))
    assert strongest(samples, 0.95, 1.05) == pytest.approx(400, abs=15)


@pytest.mark.parametrize(("kind", "kept", "cut"), [("lowpass", 250, 4000), ("highpass", 4000, 250)])
def test_a_filter_takes_six_decibels_at_its_frequency_and_thirty_six_two_octaves_on(kind, kept, cut):
    hertz, power = spectrum(render(one_layer(wave="noise", hold=9, **{kind: 1000})))
    levels = np.array([10 * np.log10(power[abs(hertz - at) < 20].mean()) for at in (kept, 1000, cut)])
    assert levels - levels[0] == pytest.approx([0, -6, -36], abs=2)


def test_a_high_saw_does_not_fold_back_below_its_pitch():
    hertz, power = spectrum(render(one_layer(wave="saw", pitch=3100, hold=0.5)))
    assert power[hertz < 2900].sum() < 1e-4 * power.sum()


def test_an_echo_repeats_the_sound_more_softly():
    samples = render(one_layer({"echo": {"delay": 0.5, "feedback": 0.5}}, decay=0.2))
    assert samples[RATE // 2 :][:4000] == pytest.approx(samples[:4000] / 2, abs=1e-4)


def test_what_rings_past_the_end_of_a_loop_is_heard_at_its_start():
    music = one_layer({"loop": 2, "trigger": "title"}, notes=". . . A4", step=0.5, hold=1)
    assert loudness(render(music)[: RATE // 4]) == pytest.approx(music.loudness, abs=0.5)


def test_a_short_loud_sound_is_turned_down_rather_than_clipped():
    assert np.abs(render(one_layer({"loudness": -12}, decay=0.01))).max() == pytest.approx(PEAK, abs=1e-3)


@pytest.mark.parametrize(
    ("sound", "layer", "complaint"),
    [
        ({}, {"notes": "C4 H4"}, "'H4' is not a note"),
        ({}, {"notes": ". -"}, "no note to play"),
        ({}, {"notes": "C4 - - -", "step": 5}, "more than 10 s"),
        ({"loop": 4}, {}, "music needs both"),
        ({"trigger": "tavern"}, {}, "music needs both"),
        ({"scenes": ["world"]}, {}, "needs a `trigger`"),
        ({"loop": 4, "trigger": "boss"}, {"notes": "C4 D4 E4", "step": 1}, "must divide"),
        ({"loop": 120, "trigger": "boss"}, {"step": 0.02, "decay": 10}, "is the most"),
    ],
)
def test_a_sound_that_cannot_work_is_refused_with_the_reason(sound, layer, complaint):
    with pytest.raises(ValidationError, match=complaint):
        one_layer(sound, **layer)


def test_any_accepted_extremes_render_to_finite_samples_below_the_peak():
    chance = random.Random(1)
    sweeps, wobbles = [20, 12_000, [20, 12_000, 20]], [None, {"rate": 200, "depth": 1}]
    layer = {
        "wave": get_args(Wave),
        "pitch": sweeps,
        "notes": ["x", "- . C0+B7 -"],
        "attack": [0.002, 0.3],
        "decay": [0.01, 0.3],
        "start": [0, 2.5],
        "level": [-60, 0],
        "pan": [-1, 1],
        "lowpass": [None, *sweeps],
        "highpass": [None, *sweeps],
        "vibrato": wobbles,
        "tremolo": wobbles,
    }
    for _ in range(80):
        sound = {
            "echo": chance.choice([None, {"delay": 0.01, "feedback": 1e-9}, {"delay": 0.2, "feedback": 0.6}]),
            "reverb": chance.choice([None, {"seconds": 0.05, "level": 6}]),
            **chance.choice([{}, {"loop": 1, "trigger": "title"}]),
        }
        samples = render(one_layer(sound, step=0.25, **{key: chance.choice(layer[key]) for key in layer}))
        assert 0 < np.abs(samples).max() < PEAK + 1e-3
