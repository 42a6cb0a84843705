import json

import typer

from mmo.cli.options import AllowCode, AsJson, Mods, Settings, recipe_from
from mmo.content import ContentError


def check(
    mods: Mods = None, settings: Settings = None, allow_code: AllowCode = False, as_json: AsJson = False
) -> None:
    """Validate all content. Each fault is a line `file:line: message`."""
    try:
        content = recipe_from(mods, settings, allow_code).load().content
    except ContentError as error:
        faults = [{**fault.origin._asdict(), "message": fault.message} for fault in error.faults]
        typer.echo(json.dumps({"faults": faults}) if as_json else str(error))
        raise typer.Exit(1) from None
    counts = f"{len(content.roles)} roles, {len(content.abilities)} abilities, {len(content.scenes)} scenes"
    typer.echo(json.dumps({"faults": []}) if as_json else f"No faults in {counts}.")
