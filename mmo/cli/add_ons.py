"""The packages above the client that join in when a window opens."""

from mmo.client.add_ons import AddOn
from mmo.client.online.add_on import OnlineAddOn
from mmo.client.rooms.add_on import RoomsAddOn
from mmo.content import Recipe
from mmo.games.chameleon.client import Chameleon
from mmo.games.last_one_out.client import LastOneOut
from mmo.workbench.add_on import WorkbenchAddOn


def add_ons(recipe: Recipe) -> list[AddOn]:
    return [RoomsAddOn(), LastOneOut(), OnlineAddOn(recipe), WorkbenchAddOn(recipe), Chameleon()]
