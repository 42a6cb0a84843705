from functools import partial

import pytest

from tests.games.last_one_out.stand_ins import Table, write_mod


@pytest.fixture(scope="session")
def stand_ins(tmp_path_factory):
    return write_mod(tmp_path_factory.mktemp("stand_ins"))


@pytest.fixture
def table(stand_ins):
    return partial(Table, stand_ins)
