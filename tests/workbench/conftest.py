import time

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


@pytest.fixture
def eventually():
    """Repeats `step` until the condition holds. A save is noticed in real time, however slow the machine."""

    def wait(step, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.01)
            step()

    return wait
