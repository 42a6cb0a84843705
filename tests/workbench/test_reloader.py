import shutil

import pytest

from mmo.content import ContentError, Recipe
from mmo.content.faults import Fault, Origin
from mmo.content.folders import SHIPPED
from mmo.workbench.reloader import Reloader
from tests.staging import eventually

ENEMY = "data/stats/enemy.yaml"


@pytest.fixture
def reloader(mod):
    """Its watch is up."""
    mod.write(ENEMY, "health: 111\n")
    reloader, offered = Reloader(mod.recipe), []
    eventually(lambda: offered, lambda: reloader.poll(offered.append))
    yield reloader
    reloader.close()


@pytest.fixture
def until(reloader):
    return lambda condition: eventually(condition, lambda: reloader.poll(lambda edition: None))


def health(reloader):
    return reloader.edition.content.stats["enemy"].health


def test_a_save_in_place_is_loaded(mod, reloader, until):
    mod.write(ENEMY, "health: 222\n")
    until(lambda: health(reloader) == 222)


def test_editors_that_save_by_renaming_work_every_time(mod, reloader, until):
    file = mod.folder / ENEMY
    mod.write(f"{ENEMY}.tmp", "health: 222\n").replace(file)
    until(lambda: health(reloader) == 222)
    file.rename(f"{file}~")
    mod.write(ENEMY, "health: 333\n")
    until(lambda: health(reloader) == 333)


def test_a_fault_keeps_the_old_values_until_it_is_mended(mod, reloader, until):
    file = mod.write(ENEMY, "health: 222\nspeed: [")
    until(lambda: reloader.faults)
    assert (reloader.faults[0].origin.file, health(reloader)) == (str(file), 111)
    mod.write(ENEMY, "health: 222\n")
    until(lambda: health(reloader) == 222)
    assert reloader.faults == []


def test_an_emptied_file_counts_as_half_written_and_a_deleted_one_as_gone(mod, reloader, until):
    file = mod.write(ENEMY, "")
    until(lambda: reloader.faults)
    assert "is empty" in reloader.faults[0].message
    assert health(reloader) == 111
    file.unlink()
    until(lambda: health(reloader) == Recipe().load().content.stats["enemy"].health)


def test_new_folders_and_a_replaced_mod_are_watched(mod, reloader, until):
    mod.write("scenes/enemy/enemy.yaml", "enemy: {leash: 7}\n")
    until(lambda: reloader.edition.content.scenes["enemy/enemy"].enemy.leash == 7)
    shutil.rmtree(mod.folder)
    until(lambda: reloader.faults)
    for value in (222, 333):
        mod.write(ENEMY, f"health: {value}\n")
        until(lambda value=value: health(reloader) == value)


def test_a_refused_edition_is_a_fault_and_not_taken(mod, reloader):
    def refuse(edition):
        raise ContentError([Fault(Origin("here", 1), "no")])

    mod.write(ENEMY, "health: 222\n")
    eventually(lambda: reloader.faults, lambda: reloader.poll(refuse))
    assert health(reloader) == 111


def test_the_shipped_folders_are_watched_too(tmp_path):
    for folder in ("data", "scenes"):
        shutil.copytree(SHIPPED / folder, tmp_path / folder)
    reloader, offered = Reloader(Recipe(base=tmp_path)), []
    eventually(lambda: offered, lambda: reloader.poll(offered.append))
    (tmp_path / ENEMY).write_text("health: 222\n")
    eventually(lambda: health(reloader) == 222, lambda: reloader.poll(offered.append))
    reloader.close()
