"""The first seeds of each target. `python -m tests.fuzz.campaign` goes on from there."""

from itertools import product
from random import Random

import pytest

from tests.fuzz import files, network


@pytest.mark.parametrize(
    ("target", "seed"), [*product(files.TARGETS, range(8)), *product(network.HEADLESS, range(3))]
)
def test_damaged_input_is_refused_with_a_clear_error_or_borne(target, seed, tmp_path):
    target(Random(seed), tmp_path)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")  # numpy's, on a server's absurd numbers
@pytest.mark.parametrize("target", network.IN_A_WINDOW)
def test_damaged_messages_close_no_window(target, tmp_path, real_input):
    target(Random(1), tmp_path)
