import pytest

from mmo.content import Recipe
from tests.staging import write_files


class Mod:
    """A mod's folder. It starts out with one value that changes nothing."""

    def __init__(self, folder):
        self.folder, self.recipe = folder, Recipe.of([folder])
        self.write("data/stats/dummy.yaml", "height: 2\n")

    def write(self, name, text):
        return write_files(self.folder, {name: text}) / name


@pytest.fixture
def mod(tmp_path):
    return Mod(tmp_path / "mod")
