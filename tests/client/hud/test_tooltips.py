import pytest

from mmo.client.hud.tooltips import Tooltips
from mmo.client.ui.kit import Kit
from mmo.content import load

FIREBALL = {
    "abilities.damage_single.steps.hit.effects.damage": 20,
    "abilities.damage_single.cooldown": 2.5,
    "abilities.damage_single.range": 12,
    "statuses.burning.effects.damage": 3,
    "statuses.burning.duration": 4,
    "statuses.damage_passive.percent.damage": 50,
}


def test_a_tooltip_follows_the_content_and_includes_the_passive():
    tooltip = Tooltips(Kit(load(overrides=FIREBALL))).ability("damage", "single")
    assert tooltip["facts"] == "2.5 s cooldown  •  12 m range"
    assert tooltip["lines"] == [
        {"head": "Your target", "text": "30 damage, Burning"},
        {"head": "Burning", "text": "4.5 damage every 1 s for 4 s"},
    ]


@pytest.mark.parametrize("language", ["en", "de"])
def test_everything_shipped_is_put_into_words(language):
    content = load()
    tooltips = Tooltips(Kit(content, language))
    every = [
        *(tooltips.ability(name, slot) for name, role in content.roles.items() for slot, _ in role.abilities),
        *(tooltips.role(role) for role in content.roles),
        *(tooltips.status(status, "") for status in content.statuses),
        *(tooltips.tier(tier, False) for tier in content.tiers),
    ]
    for tooltip in every:
        assert tooltip["lines"] and all(line["text"] for line in tooltip["lines"]), tooltip
        assert "tooltips." not in str(tooltip)
