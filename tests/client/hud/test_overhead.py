from itertools import combinations
from types import SimpleNamespace

from mmo.client.hud.overhead import Overhead, stacked
from mmo.client.render.eye import Eye
from mmo.client.ui import quads
from mmo.client.ui.kit import Kit
from mmo.content import load
from mmo.protocol.events import Damaged


def test_names_that_would_cover_each_other_stack_upwards_and_the_rest_stay():
    huddle, aside, above = (
        [(100, 200, 30, 18), (120, 195, 30, 18), (90, 200, 30, 18)],
        (400, 200, 30, 18),
        (100, 20, 30, 18),
    )
    assert stacked([*huddle, aside, above]) == [200, 164, 182, 200, 20]


def test_numbers_that_rise_from_one_place_never_cover_each_other():
    overhead, foe = Overhead(Kit(load())), SimpleNamespace(x=0, y=0, z=0, height=2)
    hits = [Damaged(0, 1, 2, 8, "") for _ in range(10)]
    overhead.receive(SimpleNamespace(zone=1, me=SimpleNamespace(id=1), actors={2: foe}, events=hits))
    for _ in range(3):
        rows = quads.rows(overhead.draw(Eye((0, 3, -9), (0, 1, 0)), lambda actor: None, None))
        digits = rows[:: len(rows) // len(hits), :2]
        assert all(abs(one - other).max() >= 9 for one, other in combinations(digits, 2))
        overhead.update(0.3)
