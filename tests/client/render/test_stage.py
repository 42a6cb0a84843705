"""The picture, in a real window."""

import re
from pathlib import Path

import numpy as np
import pytest

from mmo.content import Recipe, load
from mmo.content.models.art import Mesh
from mmo.content.models.scene import Node
from mmo.content.placement import transform
from mmo.protocol.commands import Hurt, Place
from mmo.protocol.intentions import Jump, Move, Select, Use

BLIND = {f"stats.{name}.sight": 0 for name in ("enemy", "archer", "shaman", "brute", "boss")}


@pytest.fixture(scope="module")
def calm():
    """Enemies stand still until they are hurt."""
    return Recipe.of((), BLIND).load().content


def with_scene(content, name, **children):
    scene = content.scenes[name]
    keys = {key: getattr(scene, key) for key in scene.model_fields_set}
    scene = Node(**keys | {"children": scene.children | children})
    return content.model_copy(update={"scenes": content.scenes | {name: scene}})


def live_gl_objects():
    """Asks the driver, so that it also counts what Python has forgotten."""
    from pyglet import gl

    kinds = ("Buffer", "Texture", "VertexArray", "Framebuffer", "Renderbuffer", "Program", "Shader")
    return {kind: sum(map(getattr(gl, f"glIs{kind}"), range(1, 3000))) for kind in kinds}


@pytest.mark.parametrize("quality", ["low", "medium", "high"])
def test_each_quality_shows_grass_below_and_sky_above(studio, quality):
    take = studio("world", at=(0, 14), quality=quality)
    take.look((-14, 2, 24), (-14, 6, 0))
    take.run(0.5)
    picture = take.picture()
    assert np.median(picture[-10:], axis=(0, 1)).argmax() == 2
    assert np.median(picture[:10], axis=(0, 1)).argmax() == 1


@pytest.mark.parametrize("size", [(480, 270), (200, 270), (480, 120)])
def test_a_click_on_a_drawn_body_picks_it_at_any_size(studio, calm, size):
    take = studio(at=(0, -30), content=calm)
    take.look((0, 3, -9), (0, 1, 0))
    take.run(1)
    before = take.picture(size)
    for scene, x in (("enemy/enemy", -2.2), ("enemy/brute", 1.2)):
        enemy = take.spawn(scene, (x, 0))
        take.run(1)
        after = take.picture(size)
        rows, columns = np.nonzero(take.changed(before, after))
        picked = [take.stage.pick(take.eye, size, x, y) for x, y in zip(columns[::5], rows[::5], strict=True)]
        assert picked.count(enemy) > 0.85 * len(picked) > 10
        before = after
    assert take.stage.pick(take.eye, size, 2, 2) == 0


def test_a_click_picks_the_nearer_body_and_never_one_behind_the_eye(studio, calm):
    take = studio(at=(30, 0), content=calm)
    _, near, far = (take.spawn("enemy/enemy", (0, z)) for z in (-9, 0, 4))
    take.look((0, 0.8, -6), (0, 0.8, 0))
    take.run(1)
    assert take.stage.pick(take.eye, (480, 270), 240, 135) == near
    take.host.submit(Hurt(near, 1e6))
    take.run(0.2)
    assert take.stage.pick(take.eye, (480, 270), 240, 135) == far


def test_a_click_goes_through_the_own_body_to_a_foe(studio, calm):
    take = studio(content=calm)
    enemy = take.spawn("enemy/enemy", (0, 20))
    take.look((0, 0.8, -6), (0, 0.8, 0))
    take.run(1)
    assert take.stage.pick(take.eye, (480, 270), 240, 135) == enemy


def test_zone_changes_reloads_resizes_and_quality_changes_leak_no_gl_object(studio):
    take = studio()
    content, counts = take.content, []
    for lap in range(1, 5):
        for trip in range(20):
            take.stage.show_scene(("dungeon/dungeon", "props/camp")[trip % 2])
            take.picture((100 + trip, 80))
        rock = Node(mesh=Mesh(size=(lap, 1, 1), colour="808080"))
        take.stage.set_content(with_scene(content, "field", rock=rock))
        for quality in ("medium", "low") if lap % 2 == 0 else ("low",):
            take.stage.set_quality(quality)
            take.run(0.1)
            take.picture()
        counts.append(live_gl_objects())
    assert counts[1]["Buffer"] > 0
    assert counts[3] == counts[1]


def test_a_reload_shows_changed_scenery_and_models(studio):
    take = studio()
    take.run(1.5)
    wall = Node(at=(0, 0, 5), mesh=Mesh(size=(2, 2, 2), colour="0000ff", glow=1))
    hat = Node(at=(0, 2.4, 0), mesh=Mesh(shape="ball", size=(1, 1, 1), colour="ff00ff", glow=1))
    take.picture()
    take.stage.set_content(with_scene(with_scene(take.content, "field", wall=wall), "models/damage", hat=hat))
    take.run(0.1)
    picture = take.picture()
    for point, colour in (((0, 1, 5), (0, 0, 255)), ((0, 2.4, 0), (255, 0, 255))):
        assert picture[take.pixel_of(point)[::-1]] == pytest.approx(colour, abs=8)


EDITS = [
    {"post": {"at": (4, 0, 1), "mesh": {"size": (1, 9, 1), "colour": "806040", "vary": 0.5}}},  # moved
    {"cloud": {"at": (-6, 7, -3), "mesh": {"size": (5, 1, 3), "colour": "ffffff"}}},
    {"post": {}},
    {"wall": {"at": (0, 0, 2), "solid": {"size": (6, 3, 0.5)}}},  # stops the lamp
    {"lamp": {"at": (-9, 1, 9), "light": {"colour": "ff0000", "reach": 9, "strength": 4}}},
    {"path": {"patch": {"colour": "d0ac74", "width": 3, "path": [(9, 9)]}}},
    {"sky": {"atmosphere": {"elevation": 12, "bearing": 200}}},
    {"post": {"at": (3, 0, 8), "mesh": {"size": (1, 5, 1), "colour": "806040"}}},  # under the low sun
    {"tower": {"at": (45, 0, 0), "mesh": {"size": (3, 30, 3), "colour": "808080"}}},  # widens the plot
]


def test_scenery_that_is_edited_step_by_step_looks_as_if_built_at_once(studio):
    post = Node(at=(-3, 0, 4), mesh=Mesh(size=(1, 9, 1), colour="806040", vary=0.5))
    lamp = Node.model_validate({"at": (0, 1, 0), "light": {"colour": "ff8000", "reach": 9, "strength": 4}})
    content = with_scene(load(), "field", post=post, lamp=lamp)

    def filmed(take):
        take.stage.show_scene("field")
        take.look((0, 45, -12), (0, 0, 0))
        return take.picture()

    edited = studio(content=content)
    before = filmed(edited)
    for edit in EDITS:
        content = with_scene(content, "field", **{name: Node.model_validate(it) for name, it in edit.items()})
        edited.stage.set_content(content)
        after = filmed(edited)
        assert (after != before).any()
        assert (after == filmed(studio(content=content))).all(), edit
        edited.stage.show_scene("")  # the other stage has taken over the context's textures
        edited.picture()
        before = after


def test_a_body_moves_smoothly_between_ticks_but_never_slides_through_a_teleport(studio):
    take = studio()
    take.intend(Move(1, 0, 0))
    take.run(1)

    def halfway():
        take.stage.advance(take.view.time)
        before = take.stage.place_of(take.me)[0]
        take.run(1 / 30)
        take.stage.advance(take.view.time - 1 / 60)
        return before, take.stage.place_of(take.me)[0], take.view.me.x

    before, shown, after = halfway()
    assert before < after
    assert shown == pytest.approx((before + after) / 2, abs=1e-4)
    take.host.submit(Place(take.me, (40, 0)))
    before, shown, _ = halfway()
    assert shown == pytest.approx(before, abs=1e-4)


def test_running_jumping_falling_and_dying_each_have_a_pose(studio):
    take = studio(role="tank")

    def pose(seconds):
        take.run(seconds)
        x, y, z, _ = take.stage.place_of(take.me)
        take.look((x + 3, y + 3, z), (x, y + 0.9, z))
        red, green, blue = take.picture().transpose(2, 0, 1)
        return (green < red + 10) | (green < blue + 10)  # all that is not lawn

    poses = [pose(1.5)]
    take.intend(Move(0, 1, 0))
    poses.append(pose(0.5))
    take.intend(Move(0, 0, 0))
    take.intend(Jump())
    poses += [pose(0.15), pose(0.4)]
    take.host.submit(Hurt(take.me, 1e6))
    poses.append(pose(1.8))
    for number, one in enumerate(poses):
        for other in poses[:number]:
            assert (one & other).sum() < 0.8 * (one | other).sum()


@pytest.mark.parametrize("role", ["tank", "damage", "healer"])
def test_each_key_of_a_role_has_an_effect_of_its_own(studio, calm, role):
    take, pictures = studio(role=role, content=calm), []
    for slot in (None, "single", "aoe", "utility", "ult"):
        take.start(role=role)
        take.intend(Select(take.spawn("enemy/brute", (0, 2.5))))
        take.run(0.6)
        if slot:
            take.intend(Use(slot))
        take.run(0.2)
        pictures.append(take.picture())
    for number, one in enumerate(pictures):
        assert all(take.changed(one, other).sum() > 200 for other in pictures[:number])


def test_a_ground_warning_covers_its_area_and_goes_when_its_caster_dies(studio):
    take = studio(role="tank")
    brute = take.spawn("enemy/brute", (0, 3))
    while not take.host.view(take.me).marks:
        assert take.host.time < 20
        take.run(1 / 30)
    take.run(0.5)
    [mark] = take.view.marks
    take.look((mark.x, 14, mark.z - 1), (mark.x, 0, mark.z))

    def redness(ahead):
        x, y = take.pixel_of((mark.x + np.sin(mark.yaw) * ahead, 0, mark.z + np.cos(mark.yaw) * ahead))
        red, green, _ = take.picture()[y - 6 : y + 6, x - 6 : x + 6].mean(axis=(0, 1))
        return red - green

    inside = redness(mark.radius * 0.8)
    assert inside > max(redness(-mark.radius * 0.8), redness(mark.radius * 1.2)) + 20
    take.host.submit(Hurt(brute, 1e6))
    take.run(0.1)
    assert redness(mark.radius * 0.8) < inside - 20


def test_a_portal_cracks_as_it_weakens(studio):
    pictures = []
    for share in (0, 0.1, 0.9):
        take = studio(at=(0, -40))
        portal = take.spawn("portal/portal", (0, 0))
        take.run(0.1)
        take.host.submit(Hurt(portal, take.view.actors[portal].max_health * share))
        take.run(2)
        take.look((0, 2.3, 2.5), (0, 2.3, 0))
        pictures.append(take.picture())
    whole, scratched, broken = pictures
    assert take.changed(whole, broken).sum() > 2 * take.changed(whole, scratched).sum() + 500


@pytest.mark.parametrize("veil", [False, True])
def test_a_veil_opens_in_front_of_the_player(studio, veil):
    leaves = Node(at=(0, 0, -4), mesh=Mesh(size=(9, 9, 0.1), colour="0000ff", glow=1, veil=veil))
    take = studio(content=with_scene(load(), "field", leaves=leaves))
    take.look((0, 1, -9), (0, 1, 0))
    take.run(1.5)
    red, _, blue = take.picture()[135, 240]
    assert (red > blue) == veil


def test_a_loose_node_is_seen_only_where_it_is_drawn_as_a_prop(studio):
    from mmo.client.render.stage import Prop

    crate = Node(at=(0, 0, 6), loose=True, mesh=Mesh(size=(2, 2, 2), colour="0000ff", glow=1))
    take = studio(at=(0, -40), content=with_scene(load(), "field", crate=crate))
    take.run(0.1)
    picture = take.picture(props=[Prop(crate, transform((0, 0, 0)), tint=(1, 0, 0, 1))])
    assert picture[take.pixel_of((0, 1, 0))[::-1]].argmax() == 0
    assert picture[take.pixel_of((0, 1, 6))[::-1]].argmax() == 1


def test_under_a_roof_live_shadows_give_the_same_colours_and_a_body_still_has_its_blob(studio):
    floor = {
        "at": (0, 0.02, 0),
        "mesh": {"shape": "floor", "size": (9, 1, 9), "tiles": (0.5, 0.5), "gap": 0, "colour": "b08050"},
    }
    roof = {"at": (0, 6, 0), "mesh": {"size": (40, 1, 40), "colour": "808080"}}
    lamp = {"at": (2, 2, 0), "light": {"colour": "ff8030", "reach": 12, "strength": 2}}
    hall = Node.model_validate({"children": {"floor": floor, "roof": roof, "lamp": lamp}})
    colours = []
    for quality in ("low", "medium"):
        take = studio(quality=quality, content=with_scene(load(), "field", hall=hall))
        take.look((0, 2, -3), (0, 0, 0))
        take.run(2)
        picture = take.picture()
        colours.append([picture[take.pixel_of(spot)[::-1]] for spot in ((2, 0, 0), (0, 0.05, -0.3))])
    assert np.abs(np.subtract(*colours)).max() <= 3


def test_the_sun_reaches_who_stands_on_a_deck_and_not_who_stands_below_it(studio):
    deck = Node(at=(0, 4, 0), mesh=Mesh(size=(30, 0.5, 30), colour="808080"))
    take = studio(content=with_scene(load(), "field", deck=deck))
    take.run(0.1)
    places = np.array([(0, 4.5, 0), (0, 0, 0), (25, 0, 25), (500, 0, 500), (-500, 0, -500)])
    assert take.stage.scenery.lighting.at(places)[:, 3] == pytest.approx([1, 0, 1, 1, 1])


def test_the_last_of_hundreds_of_lamps_still_gives_light(studio):
    far = Node.model_validate({"at": (-25, 1, -25), "repeat": {"count": 200}, "light": {"reach": 1}})
    lamp = Node.model_validate({"at": (0, 1, 3), "light": {"colour": "ff0000", "strength": 10}})
    take = studio(at=(0, -40), content=with_scene(load(), "field", far=far, lamp=lamp))
    take.run(0.1)
    assert take.picture()[135, 240].argmax() == 0


@pytest.mark.parametrize("turn", [0, 100, 215, 290])
@pytest.mark.parametrize(("height", "stops"), [(3, True), (0.8, False)])
def test_a_wall_stops_the_light_of_a_lamp_and_a_table_does_not(studio, turn, height, stops):
    lamp = {"at": (0, 1, 0), "light": {"colour": "ff0000", "reach": 12, "strength": 10}}
    housing, wall = {"solid": {"size": (0.6, 3, 0.6)}}, {"at": (0, 0, 2), "solid": {"size": (6, height, 0.5)}}
    corner = Node.model_validate({"turn": turn, "children": {"lamp": lamp, "housing": housing, "wall": wall}})
    take = studio(at=(0, -40), content=with_scene(load(), "field", corner=corner))
    take.look((0, 20, -1), (0, 0, 0))
    take.run(0.1)
    picture = take.picture()
    behind, before = (transform((0, 0, 0), (0, turn, 0))[:3, 2] * way for way in (4, -4))
    assert picture[take.pixel_of(before)[::-1]].argmax() == 0
    assert picture[take.pixel_of(behind)[::-1]].argmax() == (1 if stops else 0)


def test_an_actor_whose_model_has_no_mesh_gets_a_stand_in(studio):
    content = load()
    take = studio(content=content.model_copy(update={"scenes": content.scenes | {"models/damage": Node()}}))
    take.run(1.5)
    red, green, _ = take.picture()[take.pixel_of((0, 0.4, 0))[::-1]]
    assert red > green


def test_a_window_without_area_draws_and_picks_nothing(studio):
    take = studio()
    take.run(0.1)
    before = take.picture()
    take.stage.draw(take.eye, (0, 0))
    assert take.stage.pick(take.eye, (0, 0), 0, 0) == 0
    assert not take.changed(before, take.picture()).any()


def test_the_examples_of_the_manual_load_and_show(studio, tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "art.md").read_text("utf-8")
    for name, text in re.findall(r"```yaml\n# my-mod/(\S+)\n(.*?)```", manual, re.DOTALL):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    pictures = []
    for mods in ([], [tmp_path]):
        take = studio("world", at=(0, 14), content=Recipe.of(mods, None).load().content)
        take.look((0, 4, 24), (0, 1, 14))
        take.run(1.5)
        pictures.append(take.picture())
    assert take.changed(*pictures).sum() > 500


def test_a_hit_flashes_but_a_hail_of_hits_leaves_the_body_its_colours(studio):
    take = studio(role="tank")
    take.look((0, 1, -2.5), (0, 0.8, 0))
    take.run(1.5)

    def redness():
        return take.picture()[100:125, 225:255, 0].mean()  # of the blue cape

    unhurt, flashed = redness(), []
    for _ in range(40):
        take.host.submit(Hurt(take.me, take.view.me.shield + 1))
        take.run(1 / 30)
        flashed.append(redness() > unhurt + 40)
    assert 0 < sum(flashed) < len(flashed) / 2


def test_the_player_shows_through_a_boss_who_stands_before_the_camera(studio, calm):
    take = studio(content=calm)
    take.look((0, 4.6, -8.5), (0, 1.7, 0))
    take.run(1)
    alone = take.picture()
    hero = take.changed(alone, take.picture(actors=False))
    take.spawn("enemy/boss", (0, -2))
    take.run(1)
    assert 0.1 < take.changed(alone, take.picture())[hero].mean() < 0.6


@pytest.mark.parametrize("shakes", [True, False])
def test_heavy_blows_move_the_picture_only_if_the_player_wants_it(studio, calm, shakes):
    tremor = calm.cues["plain"].model_copy(update={"shake": 0.5, "cast": {}, "hit": {}, "gesture": None})
    take = studio(
        "world", at=(0, 14), content=calm.model_copy(update={"cues": calm.cues | {"plain": tremor}})
    )
    take.stage.shakes = shakes
    take.look((0, 4, 22), (0, 1, 14))
    take.run(1)
    still = take.picture()
    take.stage.show_cue("plain", take.me)
    take.run(1 / 30)
    assert (take.changed(still, take.picture()).mean() > 0.05) == shakes


@pytest.mark.parametrize("aside", [0, 1, 2])
def test_the_way_out_does_not_fill_the_picture_of_who_has_just_arrived(studio, calm, aside):
    take = studio("dungeon/dungeon", at=(0, 6), content=calm)
    take.look((aside, 3.5, 0.5), (0, 1.7, 6))
    take.run(1)
    assert take.changed(take.picture(), take.picture(actors=False)).mean() < 0.05
