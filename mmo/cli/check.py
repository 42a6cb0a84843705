from collections.abc import Iterator

import typer

from mmo.cli.options import AllowCode, AsJson, Mods, Settings, recipe_from
from mmo.cli.terminal import print_faults_as_json, say
from mmo.content import ContentError
from mmo.content.faults import Fault
from mmo.content.recipe import Edition


def check(
    mods: Mods = None, settings: Settings = None, allow_code: AllowCode = False, as_json: AsJson = False
) -> None:
    """Validate all content. Each fault is a line `file:line: message`."""
    try:
        edition = recipe_from(mods, settings, allow_code).load()
        if faults := list(_out_of_reach(edition)):
            raise ContentError(faults)
    except ContentError as error:
        if as_json:
            print_faults_as_json(error.faults)
        else:
            typer.echo(str(error))
        raise typer.Exit(1) from None
    if as_json:
        print_faults_as_json(())
    else:
        roles, abilities, scenes = edition.content.roles, edition.content.abilities, edition.content.scenes
        say(f"No faults in {len(roles)} roles, {len(abilities)} abilities, {len(scenes)} scenes.")


def _out_of_reach(edition: Edition) -> Iterator[Fault]:
    from mmo.physics.stranded import stranded

    for name, scene in edition.content.scenes.items():
        for placed in stranded(scene, edition.content) if scene.dungeon else ():
            x, _, z = placed.position
            where = f"`{placed.label}` stands at x {x:.4g}, z {z:.4g}"
            origin = edition.tree.nearest(("scenes", name, *placed.path, "at")).origin
            yield Fault(origin, f"{where}, and no way leads there from the dungeon's arrival")
