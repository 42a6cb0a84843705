"""The widget set, through scenes written here. No window is needed."""

import random

import pytest
import yaml
from pydantic import ValidationError

from mmo.client.inputs import KeyDown, PointerDown, PointerMoved, PointerUp, Scrolled, Stepped, Typed
from mmo.client.ui import quads
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Kit
from mmo.client.ui.sheet import Sheet
from mmo.content import load
from mmo.content.models.scene import Node

CONTENT = load()
LIST = """
list:
  layout: {size: [200, 100], anchor: top_left, flow: column, scroll: true}
  bind: {each: towns}
  children:
    town:
      layout: {size: [fill, 40]}
      panel: {}
      button: {action: visit, enabled: not full}
      label: {text: "{id}"}
"""
TOWNS = [{"id": name} for name in ("Ash", "Birch", "Cedar", "Dale", "Elm")]


class Screen:
    """A sheet that stores what its controls ask for, as a real screen would."""

    def __init__(self, children, size=(1280, 720), **values):
        scene = Node.model_validate({"children": yaml.safe_load(children)})
        self.kit = Kit(CONTENT.model_copy(update={"scenes": CONTENT.scenes | {"test": scene}}), "en", size)
        self.values, self.actions = values, []
        self.sheet = Sheet(self.kit, "test", self.act, navigable=True)
        self.do()

    def act(self, action):
        self.actions.append(action)
        self.values[action.name] = action.value

    def do(self, *events):
        for event in events:
            self.sheet.handle(event)
            self.sheet.draw(self.values)
        return self.sheet.draw(self.values)

    def rect(self, name):
        return self.sheet.find(name)[0].rect


@pytest.mark.parametrize(
    ("size", "rect"),
    [
        ((1280, 720), (1170, 660, 100, 40)),
        ((2560, 1440), (2340, 1320, 200, 80)),
        ((2000, 720), (1890, 660, 100, 40)),
    ],
)
def test_a_widget_keeps_to_its_anchor_and_grows_with_the_window(size, rect):
    screen = Screen("box: {layout: {size: [100, 40], anchor: bottom_right, offset: [-10, -20]}}", size)
    assert screen.rect("box") == rect


def test_filling_children_share_what_a_row_has_left_and_hidden_ones_take_no_room():
    screen = Screen("""
    row:
      layout: {size: [340, 50], anchor: top_left, flow: row, gap: 10, padding: [10, 5]}
      children:
        fixed: {layout: {size: [100, 20]}}
        hidden: {layout: {size: [100, 20]}, bind: {shown: never}}
        left: {layout: {size: [fill, fill]}}
        right: {layout: {size: [fill, 20], anchor: bottom}}
    """)
    rects = [screen.rect(name) for name in ("fixed", "left", "right")]
    assert rects == [(10, 15, 100, 20), (120, 5, 100, 40), (230, 25, 100, 20)]


@pytest.mark.parametrize("text", ["several short words " * 9, "W" * 200, "Привет, мир! " * 12])
@pytest.mark.parametrize("wrap", [True, False])
def test_text_stays_within_its_width(text, wrap):
    children = (
        f"text: {{layout: {{size: [150, fit], anchor: top_left}}, label: {{text: '{{text}}', wrap: {wrap}}}}}"
    )
    screen = Screen(children, text=text)
    glyphs = quads.rows(screen.do())
    assert 100 < (glyphs[:, 0] + glyphs[:, 2]).max() <= 153
    assert (screen.rect("text").height > 20) == wrap


def test_a_value_is_never_read_as_a_template():
    screen = Screen("text: {label: {text: 'Hello {name}'}}", name="{secret} {0} %s {", secret="leaked")
    assert screen.sheet.find("text")[0].face.text == "Hello {secret} {0} %s {"


def test_a_click_names_the_item_of_the_list():
    screen = Screen(LIST, towns=TOWNS)
    screen.do(PointerDown(50, 60))
    assert screen.actions == [Action("visit", "Birch")]


def test_a_list_scrolls_no_further_than_its_end_and_hides_the_rest():
    screen = Screen(LIST, towns=TOWNS)
    screen.do(PointerDown(50, 150))
    assert not screen.actions
    shapes = quads.rows(screen.do(Scrolled(50, 50, -99), PointerDown(50, 99)))
    assert screen.actions == [Action("visit", "Elm")]
    assert (shapes[:-1, -4:] == (0, 0, 200, 100)).all()


def test_the_keyboard_skips_disabled_controls_and_scrolls_to_the_focus():
    screen = Screen(LIST, towns=[town | {"full": town["id"] == "Birch"} for town in TOWNS])
    screen.do(Stepped("down"), KeyDown("tab"), KeyDown("enter"))
    assert screen.actions == [Action("visit", "Dale")]
    assert screen.rect("list").holds(1, screen.sheet.focus.rect.y + 39)


def test_a_slider_follows_a_drag_within_its_range_and_steps_by_key():
    slider = "slider: {action: volume, value: volume, low: 1, high: 3, step: 0.5}"
    screen = Screen(f"volume: {{layout: {{size: [220, 20], anchor: top_left}}, {slider}}}", volume=1)
    screen.do(PointerDown(112, 10), PointerMoved(900, 400), PointerUp(), PointerMoved(5, 5), Stepped("left"))
    assert [action.value for action in screen.actions] == [2, 3, 2.5]


def test_a_field_edits_at_its_caret_and_cuts_a_long_paste():
    field = "field: {action: name, value: name, submit: send, longest: 8}"
    screen = Screen(f"name: {{layout: {{size: [40, 20]}}, label: {{text: Name}}, {field}}}", name="Ada")
    screen.do(Stepped("left"), Stepped("backspace"), Typed("nn"), Stepped("end"), Typed("\n\x1bbelle"))
    assert screen.sheet.handle(KeyDown("w")), "typing must not walk"
    screen.do(KeyDown("enter"))
    assert screen.actions[-1] == Action("send", None, "Annabell")


def test_what_is_kept_from_frame_to_frame_equals_a_fresh_layout():
    scene = """
    column:
      layout: {flow: column, gap: 3}
      panel: {colour: "{colour}"}
      children:
        title: {label: {text: "{title}"}, bind: {shown: title, opacity: opacity}}
        rows:
          layout: {flow: row}
          bind: {each: rows}
          children:
            row: {layout: {size: [fit, 20]}, label: {text: "{text}"}, bar: {value: share, colour: ffffff}}
    """
    rng, kept = random.Random(1), Screen(scene)
    for _ in range(100):
        rows = [
            {"text": "x" * rng.randrange(3), "share": rng.choice([0, 0.5])} for _ in range(rng.randrange(4))
        ]
        options = {
            "title": ["", "A", "Longer"],
            "colour": ["ff0000", "00ff00"],
            "opacity": [1, 0.5],
            "rows": [rows],
        }
        name = rng.choice(list(options))
        kept.values[name] = rng.choice(options[name])
        assert kept.do() == Sheet(kept.kit, "test").draw(kept.values)


def test_a_full_atlas_starts_afresh():
    screen = Screen("text: {label: {text: Hello}}")
    before = screen.do()
    for number in range(70):
        screen.kit.icon(f"icon {number}", 256)
    assert screen.kit.atlas.full
    screen.kit.fit(screen.kit.content, "en", (1280, 720))
    assert screen.do() == before
    assert not screen.kit.atlas.full


@pytest.mark.parametrize(
    "node",
    [
        {"button": {"action": "a"}, "choice": {"action": "b"}},
        {"field": {"action": "a", "value": "b"}},
        {"icon": {}},
        {"slider": {"action": "a", "value": "b", "low": 1, "high": 1}},
        {"panel": {"colour": "red"}},
    ],
)
def test_a_widget_that_cannot_work_is_a_content_fault(node):
    with pytest.raises(ValidationError):
        Node.model_validate(node)


def test_a_following_list_shows_its_newest_line_until_it_is_scrolled_back():
    screen = Screen(LIST.replace("scroll: true", "scroll: true, follow: true"), towns=TOWNS[:4])
    screen.values["towns"] = TOWNS
    screen.do()
    assert screen.sheet.find("town")[-1].rect.y == 60
    screen.do(Scrolled(5, 5, 9))
    screen.values["towns"] = TOWNS * 2
    screen.do()
    assert screen.rect("town").y == 0


def test_what_sticks_out_of_a_button_can_be_clicked():
    screen = Screen("""
    slot:
      layout: {size: [40, 40], anchor: top_left}
      button: {action: cast}
      children: {key: {layout: {size: [20, 20], offset: [0, 30]}}}
    """)
    screen.do(PointerDown(20, 55))
    assert screen.actions == [Action("cast")]


@pytest.mark.parametrize("value", ["Ada", 3, [1], [{"id": 1}], {"id": 1}, len])
@pytest.mark.parametrize(
    "widget",
    [
        "bar: {value: v, colour: ffffff}",
        "bind: {each: v}, children: {child: {label: {text: '{id}'}}}",
        "bind: {scope: v}, label: {text: '{id}'}",
        "bind: {opacity: v}",
        "icon: {value: v}",
        "panel: {colour: '{v}'}",
        "slider: {action: a, value: v}",
    ],
)
def test_a_widget_bound_to_any_value_shows_or_else_says_why_not(widget, value):
    screen, told = Screen(f"box: {{layout: {{size: [9, 9]}}, {widget}}}"), []
    screen.kit.on_complaint = told.append
    screen.values["v"] = value
    screen.do()
    assert len(told) == (not screen.sheet.find("box"))
    assert all(message.startswith("test > box: “v” is not") for message in told)
