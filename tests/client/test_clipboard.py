"""The clipboard between two programs."""

import subprocess
import sys
from contextlib import closing
from select import select

import pytest

NEIGHBOUR = """
from mmo.client.window import Window

window = Window((64, 64))
window.clipboard.copy(window.clipboard.paste() + " and Björn")
print(flush=True)
while True:
    window.poll()
"""


@pytest.fixture
def window(real_input):
    from mmo.client.window import Window

    with closing(Window((64, 64))) as window:
        yield window


def test_text_goes_to_another_program_and_comes_back(window):
    window.clipboard.copy("Zoë")
    with subprocess.Popen([sys.executable, "-c", NEIGHBOUR], stdout=subprocess.PIPE) as neighbour:
        try:
            while not select([neighbour.stdout], [], [], 0.01)[0]:
                window.poll()
            assert window.clipboard.paste() == "Zoë and Björn"
        finally:
            neighbour.kill()


def test_a_program_that_never_answers_does_not_hang_the_window(window):
    from mmo.client.window import Window

    with closing(Window((64, 64))) as frozen:
        frozen.clipboard.copy("never handed over")
        assert window.clipboard.paste() == ""
