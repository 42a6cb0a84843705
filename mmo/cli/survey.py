from typing import Annotated

import typer

from mmo.cli.options import AllowCode, Mods, Settings, one_of, recipe_from
from mmo.cli.terminal import say


def survey(
    name: Annotated[str, typer.Argument(metavar="MAP", help="A scene in chameleon/maps/.")],
    mods: Mods = None,
    settings: Settings = None,
    allow_code: AllowCode = False,
) -> None:
    """Search a Chameleon map for ways out, stray spawn areas and places that no hunter can shoot at."""
    from mmo.games.chameleon.models import MAPS, maps_among
    from mmo.games.chameleon.survey import Survey

    content = recipe_from(mods, settings, allow_code).load().content
    walk = Survey(content, MAPS + one_of(name, maps_among(content.scenes), "map"))
    flaws = list(walk.flaws())
    for line in flaws or [f"No flaws in {len(walk.places):,} places."]:
        say(line)
    raise typer.Exit(1 if flaws else 0)
