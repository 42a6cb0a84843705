import re
from pathlib import Path
from typing import get_args

import pytest
from pydantic import BaseModel

import mmo
from mmo.client.bindings import Bindings
from mmo.client.ui import quads
from mmo.client.ui.kit import Kit
from mmo.client.ui.typeface import break_lines, font_file
from mmo.content import load
from mmo.content.hud_values import PLACEHOLDER
from mmo.content.models.base import Translations
from mmo.content.models.combat import Effects, Percentages
from mmo.protocol.events import Refusal

CONTENT = load()


def all_text(value=CONTENT):
    """Wherever it stands: in text files, scenes, abilities, roles or anything that comes later."""
    if isinstance(value, Translations):
        yield value
    elif isinstance(value, BaseModel):
        yield from all_text([getattr(value, name) for name in value.model_fields_set])
    elif isinstance(value, dict | list | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from all_text(inner)


def test_all_text_is_in_german_too_with_the_same_values():
    worded = [text for text in all_text() if sum(map(str.isalpha, PLACEHOLDER.sub("", text.en))) > 1]
    assert len(worded) > 100
    assert [text.en for text in worded if not text.de] == []
    for text in worded:
        assert set(PLACEHOLDER.findall(text.de)) == set(PLACEHOLDER.findall(text.en)), text.en


def test_every_text_that_the_code_names_exists():
    source = "".join(file.read_text("utf-8") for file in Path(mmo.__file__).parent.rglob("*.py"))
    named = re.findall(r"""(?:\.say|Entry|toasts\.show)\(\s*"(\w+)\.(\w+)\"""", source)
    assert len(named) > 10
    assert [(file, key) for file, key in named if key not in CONTENT.text.get(file, {})] == []


def test_the_shipped_font_has_every_shipped_character():
    characters = {character for text in all_text() for character in text.en + text.de}
    assert {each for each in characters if font_file(each) != font_file("a")} == set()


def test_every_refusal_action_effect_and_percentage_has_words():
    assert set(get_args(Refusal)) <= CONTENT.text["refusals"].keys()
    assert {action for action in Bindings({}).chords if not action.startswith("role_")} <= CONTENT.text[
        "actions"
    ].keys()
    assert Effects.model_fields.keys() - {"status"} <= CONTENT.text["tooltips"].keys()
    assert {f"percent_{stat}" for stat in Percentages.model_fields} <= CONTENT.text["tooltips"].keys()


@pytest.mark.parametrize(
    "name", ["Zoë", "Łukasz", "Дмитрий", "Σοφία", "李小龍", "محمد", "🙂🔥", "a\x00\u202e\ud800\nb"]
)
def test_a_name_in_any_script_draws_a_glyph_for_each_letter(name):
    [line] = break_lines(name, 16, 500, False)
    glyphs = quads.rows(Kit(CONTENT).typeface.line(line, 16, quads.WHITE, False))
    assert len(glyphs) == sum(character.isprintable() for character in name)


@pytest.mark.parametrize(("language", "number", "time"), [("en", "4.5", "2:00.0"), ("de", "4,5", "2:00,0")])
def test_numbers_follow_the_language(language, number, time):
    kit = Kit(CONTENT, language)
    assert (kit.number(4.5), kit.number(30), kit.duration(119.97)) == (number, "30", time)
