import numpy as np
import pytest

from mmo.content import ContentError, Recipe, load
from mmo.content.models.scene import Node
from mmo.geometry.assembly import assemble
from mmo.geometry.burial import buried
from mmo.geometry.parts import parts_of
from mmo.geometry.shapes import Detail


def parts(**children):
    return list(parts_of(Node.model_validate({"children": children})))


def mesh(**keys):
    return {"size": 1, "colour": "808080", **keys}


def volume(assembly):
    """Negative if the triangles face inwards."""
    return np.linalg.det(assembly.vertices["position"][assembly.triangles].astype(float)).sum() / 6


@pytest.mark.parametrize("smooth", [False, True])
@pytest.mark.parametrize(
    ("shape", "share"),
    [
        ("box", 1),
        ("gable", 1 / 2),
        ("cylinder", np.pi / 4),
        ("cone", np.pi / 12),
        ("ball", np.pi / 6),
        ("dome", np.pi / 6),
    ],
)
def test_a_shape_is_closed_faces_outwards_and_fills_its_size(shape, share, smooth):
    node = {"at": (5, 6, 7), "mesh": mesh(shape=shape, size=(2, 3, 4), sides=48, smooth=smooth)}
    assert volume(assemble(parts(it=node))) == pytest.approx(24 * share, rel=0.02)


def test_a_mirror_image_stands_opposite_and_faces_outwards_too():
    assembly = assemble(parts(it={"at": (2, 0, 0), "turn": (10, 20, 30), "mirror": True, "mesh": mesh()}))
    assert volume(assembly) == pytest.approx(2)
    assert assembly.vertices["position"][:, 0].mean() == pytest.approx(0, abs=1e-5)


@pytest.mark.parametrize(("limb", "hidden"), [(None, 12), ("arm", 0)])
def test_a_part_inside_another_is_buried_unless_it_can_move_out(limb, hidden):
    both = parts(body={"mesh": mesh(size=3)}, heart={"at": (0, 1, 0), "limb": limb, "mesh": mesh()})
    assert buried(both, assemble(both)).sum() == hidden


def test_two_parts_in_one_place_do_not_bury_each_other():
    twins = parts(twins={"repeat": {"count": 2}, "mesh": mesh()})
    assert not buried(twins, assemble(twins)).any()


@pytest.mark.parametrize("model", ["tank", "damage", "healer", "grunt", "archer", "shaman", "brute", "boss"])
def test_each_step_down_in_detail_has_fewer_triangles_and_nearly_the_same_height(model):
    body = list(parts_of(load().scenes[f"models/{model}"]))
    fine, coarse, distant = (assemble(body, detail) for detail in Detail)
    assert len(fine.triangles) > len(coarse.triangles) > len(distant.triangles)
    assert distant.vertices["position"][:, 1].max() > 0.7 * fine.vertices["position"][:, 1].max()


@pytest.mark.parametrize(
    "model", ["tank", "damage", "healer", "grunt", "archer", "shaman", "brute", "boss", "dummy"]
)
def test_a_distant_model_is_in_one_piece_from_the_ground_up(model):
    distant = assemble(list(parts_of(load().scenes[f"models/{model}"])), Detail.DISTANT)
    heights = distant.vertices["position"][distant.triangles, 1]
    for level in np.arange(0.1, 0.8 * heights.max(), 0.02):
        assert ((heights.min(axis=1) <= level) & (level <= heights.max(axis=1))).any()


@pytest.mark.parametrize("width", [0.2, 1])
def test_a_limb_looks_as_wide_in_each_detail(width):
    limb = parts(it={"mesh": mesh(shape="cylinder", size=(width, 2, width), sides=10)})
    bearings = np.linspace(0, np.pi, 60)
    for detail in Detail:
        across = assemble(limb, detail).vertices["position"][:, ::2] @ [np.sin(bearings), np.cos(bearings)]
        assert np.ptp(across, axis=0).mean() == pytest.approx(width, rel=0.03)


@pytest.mark.parametrize(
    ("node", "things"),
    [
        ("{mesh: {size: 5000, tiles: [0.1, 0.1], colour: ffffff}}", "faces"),
        ("{repeat: {count: 9000}, mesh: {shape: ball, size: 1, sides: 64, colour: ffffff}}", "faces"),
        ("{repeat: {count: 9000}, emitters: {smoke: {count: 500}}}", "particles"),
        ("{repeat: {count: 600}, mirror: true, light: {}}", "lights"),
    ],
)
def test_a_scene_too_heavy_to_draw_is_a_fault(tmp_path, node, things):
    (tmp_path / "scenes").mkdir()
    (tmp_path / "scenes" / "heavy.yaml").write_text(f"children: {{it: {node}}}")
    with pytest.raises(ContentError, match=rf"heavy\.yaml:1: .* more than [\d,]+ {things}"):
        Recipe.of([tmp_path], None).load()
