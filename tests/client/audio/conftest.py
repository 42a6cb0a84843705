from types import SimpleNamespace

import numpy as np
import pytest

from mmo.content import load
from mmo.protocol.view import POSE


@pytest.fixture(scope="session")
def content():
    return load()


@pytest.fixture
def staged():
    """Makes the view of player 1 at the origin. `others` are actors 2, 3 and so on."""

    def view(*events, me=None, others=(), **place):
        usual = {"kind": "enemy", "scene": "enemy/enemy", "x": 0, "z": 0, "shield": 0, "flags": 0}
        cast = [{"kind": "player", "scene": "player/player", **(me or {})}, *others]
        actors = {id: SimpleNamespace(id=id, **usual | actor) for id, actor in enumerate(cast, 1)}
        poses = np.zeros(len(actors), POSE)
        poses["id"], poses["flags"] = list(actors), [actor.flags for actor in actors.values()]
        place = {"scene": "world", "tier": "", "sheltered": False} | place
        return SimpleNamespace(me=actors[1], actors=actors, poses=poses, events=events, **place)

    return view
