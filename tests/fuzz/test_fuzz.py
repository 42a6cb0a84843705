"""The first seeds of each target. `python -m tests.fuzz.campaign` goes on from there."""

from itertools import product
from random import Random

import pytest

from tests.fuzz.targets import TARGETS


@pytest.mark.parametrize(("target", "seed"), [*product(TARGETS, range(8))])
def test_damaged_input_is_refused_with_a_clear_error_or_borne(target, seed, tmp_path):
    target(Random(seed), tmp_path)
