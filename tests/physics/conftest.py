import pytest

from mmo.content.models.rules import ClimbingRules, MovementRules
from mmo.content.models.scene import Node
from mmo.physics.terrain import terrain_of


@pytest.fixture(scope="session")
def movement():
    return MovementRules(
        sprint=2,
        acceleration=30,
        air_acceleration=10,
        gravity=20,
        jump_speed=6,
        step_height=0.25,
        steepest_slope=45,
        winded=0,
    )


@pytest.fixture(scope="session")
def climbing():
    return ClimbingRules(pace=0.5, grab_after=0.2, reach=0.2, mantle_speed=3, push=1.5)


@pytest.fixture(scope="session")
def build():
    """A terrain of solids, each given as its place, its size and optionally further keys."""

    def solid(at, size, shape="box", more=None):
        return {"at": at, "solid": {"size": size, "shape": shape}, **(more or {})}

    def build(*solids):
        return terrain_of(Node(children={str(n): solid(*given) for n, given in enumerate(solids)}))

    return build
