from math import dist, inf, nan, pi

import msgspec
import pytest

from mmo import ContentError, Game
from mmo.content import load
from mmo.games.chameleon.anatomy import placing
from mmo.games.chameleon.elbow_room import clear_of_walls
from mmo.games.chameleon.messages import (
    FireShot,
    HuntBoard,
    OpenEyes,
    OwnBodyBoard,
    PaintBody,
    TakePose,
    Whistle,
)
from mmo.physics.climbing import Grip
from mmo.physics.terrain import terrain_of
from mmo.protocol.clock import TICK
from mmo.protocol.intentions import Move
from mmo.protocol.rooms import JoinRoom, LeaveRoom, OpenRoom, RoomBoard, RoomList, SetReady, StartRoom
from tests.games.chameleon.hunts import (
    ANATOMY,
    NUMBERS,
    body,
    fates,
    figure,
    hunt,
    role,
    seeking,
    shoot,
    stroke,
)
from tests.staging import until

ROOM = "scenes.chameleon/maps/room.children"
SKY = (0.0, 4.0, 4.1)


def speed(game, player, sprint):
    player.place((0, 8))
    player.move((0, -1), sprint)
    game.advance(0.6)
    return -body(player).vz


def test_rule_01_bodies_run_with_the_camera_accelerate_sprint_jump_and_fall():
    game, _, (_, hider, _) = seeking()
    hider.place((0, 3))
    hider.send(Move(0, -1, yaw=3.14))
    game.advance(TICK)
    assert 0 < -body(hider).vz < 3.2
    assert speed(game, hider, sprint=True) > speed(game, hider, sprint=False) == pytest.approx(3.2)
    hider.move((0, 0))
    hider.jump()
    game.advance(0.25)
    assert hider.elevation > 0.8
    game.advance(0.5)
    assert hider.elevation == 0


def test_rule_01_a_body_slides_off_the_lobbys_steep_slope():
    game = Game()
    player = game.join("Ada")
    player.send(OpenRoom("chameleon"))
    player.place((3, 2))
    player.move((1, 0))
    game.advance(2)
    player.move((0, 0))
    game.advance(1.5)
    assert (player.elevation, player.position[0] < 4.7) == (0, True)


def test_rule_02_a_hider_climbs_a_wall_crawls_along_the_ceiling_and_lets_go():
    game, _, (_, hider, _) = seeking()
    hider.place((-4, -6.5))
    hider.move((0, -1))
    until(game, lambda: body(hider).grip == Grip.CEILING)
    hider.move((0, 1))
    game.advance(1)
    assert (hider.elevation, hider.position[1] > -6) == (pytest.approx(4.5 - 0.9), True)
    hider.send(Move(0, -1, yaw=0))
    game.advance(TICK)
    assert body(hider).grip == Grip.NONE


def test_rule_02_a_hider_mantles_onto_the_icebox():
    game, _, (_, hider, _) = seeking()
    hider.place((-4.3, 5.2))
    hider.move((0, 1))
    until(game, lambda: body(hider).grounded and hider.elevation > 0)
    assert hider.elevation == pytest.approx(2.5)


def test_rule_03_a_pose_changes_the_silhouette_and_what_a_shot_hits():
    game, _, (hunter, hider, _) = seeking()
    hider.send(TakePose("lying"))
    shoot(game, hunter, hider, height=0.7)
    assert (figure(hunter, hider).pose, role(hider)) == ("lying", "hider")
    game.advance(1)
    shoot(game, hunter, hider, height=0.12)
    assert role(hider) == "spectator"


def test_rule_03_motions_are_animated_and_a_pose_without_a_fall_uses_its_rest():
    def moves(pose, motion):
        return (ANATOMY.turns(pose, 0, motion, 0.1) != ANATOMY.turns(pose, 0)).any()

    assert all(moves("standing", motion) for motion in ("run", "climb", "jump", "fall"))
    assert (moves("lying", "fall"), moves("curled", "fall")) == (True, False)


@pytest.mark.parametrize("yaw", [pi, 0])
@pytest.mark.parametrize("pose", NUMBERS.poses)
def test_no_pose_buries_a_head_or_a_foot_in_the_wall_that_a_body_stands_at(pose, yaw):
    terrain, shape = terrain_of(load().scenes["chameleon/lobby"]), ANATOMY.at_rest(pose, 0)
    frame = placing(*clear_of_walls(terrain, shape, (0, 0, -4.8, yaw), NUMBERS.radius))
    assert -5.001 < (shape.bounds @ frame[2, :3] + frame[2, 3]).min() < -4.9


def test_a_hider_under_the_bed_cannot_stand_up():
    game, _, (_, hider, _) = seeking()
    hider.place((6.5, -5))
    hider.send(TakePose("lying"))
    hider.move((1, 0))
    game.advance(1.2)
    hider.send(TakePose("standing"))
    hider.send(TakePose("no such pose"))
    game.advance(TICK)
    assert (hider.position[0] > 7.5, hider.board(OwnBodyBoard).pose) == (True, "lying")


def test_rule_04_hunters_are_large_and_sprint_at_twice_their_walk():
    game, _, (hunter, hider, _) = seeking()
    assert body(hunter).height > 2 * body(hider).height
    assert speed(game, hunter, sprint=True) == pytest.approx(2 * speed(game, hunter, sprint=False))


def test_rule_04_a_hunter_is_seen_to_face_their_aim_and_a_hider_keeps_still_while_looking_around():
    game, _, (hunter, hider, third) = seeking()
    before = third.view.actors[hider.id].yaw
    for player in hunter, hider:
        player.send(Move(0, 0, yaw=1.0))
    game.advance(0.1)
    assert [third.view.actors[it.id].yaw for it in (hunter, hider)] == pytest.approx([1.0, before])


def test_rule_11_the_phases_last_60_120_and_10_seconds_and_lead_back_to_the_lobby():
    game, match, people = hunt()
    until(game, lambda: match.phase == "lobby", 200)
    began = [(event.phase, round(event.time)) for event in game.events("HuntPhaseBegan")]
    assert began == [("hiding", 0), ("seeking", 60), ("resolving", 180), ("lobby", 190)]
    assert {(it.zone, role(it)) for it in people} == {("chameleon/lobby", "hider")}


@pytest.mark.parametrize(("waited", "given"), [(2, 2), (40, 5)])
def test_a_hunter_is_given_back_up_to_5_seconds_of_waiting_for_the_paint(waited, given):
    game, _, (hunter, hider, _) = hunt(hide_seconds=0)
    due = hunter.board(HuntBoard).ends
    game.advance(waited)
    hider.send(OpenEyes())
    assert hunter.board(HuntBoard).ends == due
    for _ in range(2):
        hunter.send(OpenEyes())
    assert hunter.board(HuntBoard).ends == pytest.approx(due + given)


@pytest.mark.parametrize(("players", "hunters"), [(2, 1), (5, 1), (6, 2), (10, 2)])
def test_rule_11_there_is_a_hunter_for_each_five_players_or_part_of_five(players, hunters):
    _, _, people = hunt(players, hunters=0)
    assert [role(it) for it in people].count("hunter") == hunters


@pytest.mark.parametrize("settings", [{"mode": "tag"}, {"map": "moon"}, {"hide_seconds": -1}, {"hunters": 3}])
def test_a_match_with_wrong_settings_is_refused(settings):
    with pytest.raises(ValueError, match=r"mode|map|hide_seconds|hunters"):
        hunt(**settings)


def test_rule_12_players_are_scattered_in_their_roles_area_or_the_general_one_or_on_a_ring():
    def hiders(**changes):
        _, _, (hunter, *others) = hunt(10, overrides={f"{ROOM}.{key}": it for key, it in changes.items()})
        assert dist(hunter.position, (0, 10.2)) < 1.5
        assert all(dist(a.position, b.position) > 0.4 for a in others for b in others if a != b)
        return [it.position for it in others]

    general = {"at": [0, 0, 5], "spawn_area": {"size": [3, 0.2, 2]}}
    assert all((x / 4.5) ** 2 + (z / 3.5) ** 2 <= 1 for x, z in hiders(anyone=general))
    assert all(abs(x) <= 1.5 and abs(z - 5) <= 1 for x, z in hiders(anyone=general, hiders=None))
    assert [dist(spot, (0, 2)) for spot in hiders(hiders=None)] == pytest.approx([2.5] * 9)


def test_rule_13_what_a_hunter_is_told_during_hiding_does_not_depend_on_the_hiders():
    def told(busy):
        game, _, (hunter, hider, other) = hunt()
        if busy:
            hider.move((1, 0), sprint=True)
            other.place((-8, 0))
            for intention in (TakePose("curled"), Whistle(), PaintBody(1, stroke((0, 0)))):
                hider.send(intention)
        views = []
        for _ in range(30):
            game.advance(TICK)
            view = hunter.view
            views.append((view.poses.tobytes(), list(view.actors), view.events, view.boards))
        assert (hunter.sees, figure(other, hider).revision) == ([hunter], busy)
        return msgspec.msgpack.encode(views)

    assert told(busy=True) == told(busy=False)


def test_rule_13_hunters_see_the_hiders_once_seeking_begins():
    _, _, people = seeking()
    assert people[0].sees == people


def test_rule_14_a_shot_through_a_wall_beyond_range_or_while_hiding_does_not_count():
    game, _, (hunter, hider, _) = seeking(overrides={"chameleon.shots.range": 5})
    for hunter_at, hider_at in (((1, 9), (3.5, 6)), ((0, 5.5), (0, 0)), ((0, 4.5), (0, 0))):
        hunter.place(hunter_at)
        hider.place(hider_at)
        shoot(game, hunter, hider)
        game.advance(2)
    assert [it.hit for it in game.events("ShotFired")] == [False, False, True]
    game, _, (hunter, hider, _) = hunt()
    hunter.place((0, 5))
    hider.place((0, 3))
    shoot(game, hunter, hider)
    assert game.events("ShotFired") == []


def test_rule_14_a_shot_inside_the_cooldown_does_not_count_and_misses_lengthen_it():
    game, _, (hunter, hider, _) = seeking()
    waits = []
    for target in (SKY, SKY, SKY, hider):
        shoot(game, hunter, target)
        board = hunter.board(OwnBodyBoard)
        waits.append(board.may_fire - board.fired)
        shoot(game, hunter, hider)
        game.advance(waits[-1])
    assert waits == pytest.approx([0.8, 1.4, 2.0, 0.8])
    assert [it.hit for it in game.events("ShotFired")] == [False, False, False, True]


@pytest.mark.parametrize(("delay", "hit"), [(0.4, True), (1.0, False)])
def test_rule_14_the_host_allows_for_a_little_delay(delay, hit):
    game, _, (hunter, hider, _) = seeking()
    hider.move((1, 0))
    game.advance(0.2)
    seen, (x, z) = game.time, hider.position
    game.advance(delay)
    shoot(game, hunter, (x, 0.45, z), seen=seen)
    assert game.events("ShotFired")[0].hit == hit


def test_a_hider_cannot_shoot_and_nonsense_is_ignored():
    game, _, (hunter, hider, other) = seeking()
    shoot(game, hider, other)
    for intention in (FireShot(nan, 0), FireShot(0, 0, inf), Move(nan, 0), Move(1e308, 1e308, 1.0)):
        hunter.send(intention)
    game.advance(TICK)
    assert (game.events("ShotFired"), dist(hunter.position, (0, 4)) < 0.2) == ([], True)


def test_rule_15_a_found_hider_vanishes_for_all_and_chats_with_the_spectators():
    game, match, (hunter, hider, other) = seeking()
    shoot(game, hunter, hider)
    assert (role(hider), fates(hunter)) == ("spectator", ["", "found", ""])
    assert hunter.sees == other.sees == [hunter, other]
    assert hider.sees == [hunter, hider, other]
    assert match.rules.channel(hider.id) != match.rules.channel(other.id) == match.rules.channel(hunter.id)


def test_rule_16_hiders_do_not_see_each_other_and_a_hit_one_becomes_a_hunter_after_the_reveal():
    game, match, (hunter, hider, other) = seeking(mode="conversion")
    assert hider.sees == [hunter, hider]
    spot = hider.position
    shoot(game, hunter, hider)
    hider.move((1, 0))
    game.advance(1.8)
    assert (role(hider), hider in other.sees) == ("revealed", True)
    game.advance(0.3)
    assert (role(hider), hider.position, body(hider).height) == ("hunter", spot, body(hunter).height)
    shoot(game, hider, other)
    assert match.result.winners == [hunter]


def test_rule_16_a_hider_converted_under_the_bed_is_moved_to_free_space():
    game, _, (hunter, hider, _) = seeking(mode="conversion")
    hider.place((6.5, -5))
    hunter.place((4.5, -5))
    for player in (hider, hunter):
        player.send(TakePose("lying"))
    hider.move((1, 0))
    game.advance(1.1)
    shoot(game, hunter, hider, height=0.12)
    game.advance(2.1)
    grown, terrain = body(hider), terrain_of(game.content.scenes[hider.zone])
    assert (role(hider), dist(hider.position, (8, -5)) < 2.5) == ("hunter", True)
    assert terrain.has_room(grown.x, grown.y, grown.z, grown.radius, grown.height)


def test_rule_17_hunters_win_early_when_no_hider_is_left_and_the_rest_win_on_time():
    game, match, (hunter, hider, other) = seeking()
    shoot(game, hunter, hider)
    game.advance(1)
    assert match.result is None
    shoot(game, hunter, other)
    assert (match.phase, match.result.winners) == ("resolving", [hunter])

    game, match, (hunter, hider, other) = seeking(seek_seconds=3)
    shoot(game, hunter, hider)
    game.advance(2.1)
    board = hider.board(HuntBoard)
    assert (match.result.winners, board.outcome, board.contestants[1].by) == ([other], "hiders", hunter.id)


def test_rule_18_a_whistle_comes_from_the_hider_and_is_forced_only_on_request():
    game, _, (hunter, hider, _) = seeking()
    for player in (hider, hider, hunter):
        player.send(Whistle())
    game.advance(TICK)
    assert [(it.source, it.at[::2]) for it in hunter.view.events] == [(hider.id, hider.position)]
    game.advance(35)
    assert len(game.events("Whistled")) == 1
    game, _, _ = seeking(whistle_every=15)
    game.advance(35)
    assert [round(it.time) for it in game.events("Whistled")] == [15, 15, 30, 30]


def test_rule_19_a_room_is_listed_and_joined_by_its_code_and_a_late_arrival_watches():
    game = Game()
    ada, ben, cy = (game.join(name) for name in ("Ada", "Ben", "Cy"))
    ada.send(OpenRoom("chameleon"))
    (listing,) = ben.board(RoomList).rooms
    ben.send(JoinRoom(listing.code))
    ben.send(SetReady(True))
    ada.send(StartRoom())
    cy.send(JoinRoom(listing.code))
    game.advance(TICK)
    assert (sorted(map(role, (ada, ben))), role(cy)) == (["hider", "hunter"], "spectator")
    assert cy not in ada.sees + ben.sees


def test_rule_19_a_body_waits_for_its_player_and_then_counts_as_found():
    game, _, (hunter, hider, other) = seeking()
    spot = hider.position
    hider.disconnect()
    other.disconnect()
    game.advance(25)
    assert hunter.sees == [hunter, hider, other]
    hider.reconnect()
    game.advance(10)
    assert (role(hider), hider.position, fates(hunter)) == ("hider", spot, ["", "", "found"])


def test_rule_19_the_round_is_void_without_a_hunter_and_goes_on_without_its_owner():
    game, match, (owner, second, hider) = hunt(hunters=2)
    owner.send(LeaveRoom())
    game.advance(1)
    assert (match.phase, hider.board(RoomBoard).owner) == ("hiding", second.id)
    second.leave()
    game.advance(TICK)
    assert (hider.board(HuntBoard).outcome, match.result.winners) == ("void", [])


def test_the_hunters_turn_goes_round():
    game, match, people = hunt(hide_seconds=0, seek_seconds=0, resolve_seconds=0)
    until(game, lambda: match.phase == "lobby")
    for player in people:
        player.send(SetReady(True))
    people[0].send(StartRoom())
    assert [role(it) for it in people].index("hunter") > 0


def test_a_pose_that_turns_an_unknown_part_is_a_content_fault():
    with pytest.raises(ContentError, match="`wing`, which is no part"):
        Game(overrides={"chameleon.poses.lying.joints.wing": [1, 2, 3]})
