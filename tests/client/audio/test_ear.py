import math

import pytest

from mmo.client.audio.ear import Ear
from mmo.content import load
from mmo.protocol import events
from mmo.protocol.view import Flag
from mmo.solo import SoloConnection


@pytest.fixture
def ear(content):
    return Ear(content)


def sounds(ear, view):
    return [heard.sound for heard in ear.listen(view, 0)]


def claw(source):
    return events.AbilityUsed(0, source, 1, "enemy_attack")


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (events.AbilityUsed(0, 1, 2, "damage_ult"), ["damage_ult"]),
        (events.AreaStruck(0, 1, 0, "damage_ult", 3, 3, 0, 5, math.tau), ["damage_ult_impact"]),
        (events.AbilityUsed(0, 1, 2, "removed_by_a_reload"), []),
        (events.AbilityUsed(0, 99, 1, "enemy_attack"), []),
        (events.AbilityRefused(0, 1, 0, "out_of_range"), ["refused"]),
        (events.AbilityRefused(0, 1, 0, "global_cooldown"), []),
        (events.Damaged(0, 2, 1, 7, "enemy_attack"), ["hurt"]),
        (events.Damaged(0, 1, 2, 7, "tank_auto"), []),
        (events.Died(0, 2, 1), ["player_died"]),
        (events.Died(0, 1, 2), ["enemy_died"]),
        (events.Died(0, 1, 3), ["boss_died"]),
        (events.Travelled(0, 0, 1, "world"), ["travelled"]),
        (events.Travelled(0, 0, 2, "world"), []),
        (events.PhaseChanged(0, 3, 0, "enraged"), ["phase_changed"]),
    ],
)
def test_an_event_plays_its_sound(ear, staged, event, expected):
    assert sounds(ear, staged(event, others=[{}, {"scene": "enemy/boss"}])) == expected


def test_the_hit_that_empties_the_shield_sounds_different(ear, staged):
    hit = events.Damaged(0, 2, 1, 7, "enemy_attack", absorbed=5)
    assert sounds(ear, staged(hit, me={"shield": 3})) == ["shield_hit"]
    assert sounds(ear, staged(hit, me={"shield": 0})) == ["shield_broken"]


def test_a_sound_fades_with_distance_and_ends_at_its_reach(ear, staged):
    heard = [ear.listen(staged(claw(2), others=[{"z": metres}]), 0) for metres in (2, 10, 24, 26)]
    assert heard[0][0].gain > heard[1][0].gain > heard[2][0].gain > 0
    assert heard[3] == []


def test_a_sound_comes_from_its_side_of_the_picture(ear, staged):
    view = staged(claw(2), others=[{"x": 8}])
    facing_minus_z, facing_it, facing_z = (ear.listen(view, yaw)[0].pan for yaw in (math.pi, math.pi / 2, 0))
    assert facing_minus_z > 0.5
    assert facing_it == pytest.approx(0)
    assert facing_z < -0.5


def test_a_crowd_is_heard_once_from_its_nearest_and_after_the_player(ear, staged):
    crowd = [{"z": metres} for metres in range(20, 1, -1)]
    mine = events.AbilityUsed(0, 1, 2, "tank_auto")
    heard = ear.listen(staged(*map(claw, range(2, 21)), mine, others=crowd), 0)
    assert [one.sound for one in heard] == ["tank_auto", "enemy_attack"]
    assert heard[1:] == ear.listen(staged(claw(20), others=crowd), 0)


def test_footsteps_follow_the_distance_walked_but_not_a_blink(ear, staged):
    assert [sound for tick in range(51) for sound in sounds(ear, staged(me={"x": tick / 5}))] == ["step"] * 5
    assert sounds(ear, staged(me={"x": 16})) == []


def test_a_jump_is_heard_at_both_ends_and_has_no_footsteps(ear, staged):
    flight = [staged(me={"x": x, "flags": Flag.AIRBORNE if x < 6 else 0}) for x in range(7)]
    assert [sound for view in flight for sound in sounds(ear, view)] == ["jump", "land"]


def test_music_follows_the_place_and_the_boss(ear, staged):
    def music_with_boss(flags):
        return ear.music(staged(tier="normal", others=[{"flags": Flag.BOSS | flags}]))

    assert ear.music(staged()) == "music_world"
    assert ear.music(staged(sheltered=True)) == "music_tavern"
    assert music_with_boss(0) == music_with_boss(Flag.FIGHTING | Flag.DEAD) == "music_dungeon"
    assert music_with_boss(Flag.FIGHTING) == "music_boss"


def test_a_mod_gives_one_dungeon_its_own_music(tmp_path, staged):
    (tmp_path / "data/sounds").mkdir(parents=True)
    (tmp_path / "data/sounds/crypt.yaml").write_text(
        "{trigger: dungeon, scenes: [dungeon/dungeon], loop: 2, layers: {bell: {wave: bell, step: 2}}}"
    )
    ear = Ear(load([tmp_path]))
    assert ear.music(staged(scene="dungeon/dungeon", tier="normal")) == "crypt"
    assert ear.music(staged(scene="dungeon/another", tier="normal")) == "music_dungeon"


@pytest.mark.parametrize("role", ["tank", "healer"])
def test_each_ability_of_a_role_is_heard_in_play(role):
    content = load()
    ear, game = Ear(content), SoloConnection(content, role, seed=1, autoplay=True)
    cues = [content.cues[content.abilities[ability].cue] for _, ability in content.roles[role].abilities]
    silent = {sound for cue in cues for sound in (cue.sound, cue.impact_sound) if sound}
    assert len(silent) >= 5
    silent |= {"shaman_mend", "cleared"}
    while silent:
        [view] = game.tick()
        silent -= {heard.sound for heard in ear.listen(view, 0)}
        assert view.time < 600, silent
