import typer

from mmo.cli.options import AllowCode, AsJson, Mods, Settings, recipe_from
from mmo.cli.terminal import print_faults_as_json, say
from mmo.content import ContentError


def check(
    mods: Mods = None, settings: Settings = None, allow_code: AllowCode = False, as_json: AsJson = False
) -> None:
    """Validate all content. Each fault is a line `file:line: message`."""
    try:
        content = recipe_from(mods, settings, allow_code).load().content
    except ContentError as error:
        if as_json:
            print_faults_as_json(error.faults)
        else:
            typer.echo(str(error))
        raise typer.Exit(1) from None
    if as_json:
        print_faults_as_json(())
    else:
        counts = (
            f"{len(content.roles)} roles, {len(content.abilities)} abilities, {len(content.scenes)} scenes"
        )
        say(f"No faults in {counts}.")
