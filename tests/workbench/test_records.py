import pytest

from mmo.content import load
from mmo.protocol.commands import Heal
from mmo.protocol.intentions import SwitchRole
from mmo.solo import SoloConnection


@pytest.fixture
def is_saved_after(tmp_path, monkeypatch):
    monkeypatch.setenv("MMO_HOME", str(tmp_path))

    def play(meddle):
        game = SoloConnection(load(), seed=1, saved=True)
        game.tick()
        meddle(game)
        game.send(SwitchRole("tank"))
        game.tick()
        game.close()
        later = SoloConnection(load(), saved=True)
        later.close()
        return later.look().me.role == "tank"

    return play


def test_new_words_and_looks_cost_no_record(is_saved_after):
    assert is_saved_after(lambda game: game.reload(load(overrides={"abilities.tank_auto.name.en": "Chop"})))


def test_a_staged_command_ends_the_saving(is_saved_after):
    assert not is_saved_after(lambda game: game.stage(Heal(game.player, 1)))


def test_changed_rules_end_the_saving_even_if_they_are_undone_before_the_next_tick(is_saved_after):
    def there_and_back(game):
        game.reload(load(overrides={"stats.enemy.health": 1}))
        game.reload(load())

    assert not is_saved_after(there_and_back)
