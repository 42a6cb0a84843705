import sqlite3
from contextlib import closing

import pytest

from mmo.storage.save import Save


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE characters SET name = x'ff'",
        "UPDATE clears SET seconds = 'fast'",
        "UPDATE clears SET seconds = 9e999",
        "UPDATE clears SET date = 'yesterday'",
    ],
)
def test_a_save_with_a_cell_that_cannot_be_its_value_is_kept_aside(tmp_path, damage):
    Save(tmp_path).store_clear("dungeon/dungeon", "normal", "tank", 100.0, 0)
    with closing(sqlite3.connect(tmp_path / "save.sqlite")) as database, database:
        database.execute(damage)
    damaged, save = (tmp_path / "save.sqlite").read_bytes(), Save(tmp_path)
    assert (save.trouble.key, save.character().progress.clears) == ("save_damaged", 0)
    assert (tmp_path / save.trouble.detail).read_bytes() == damaged
