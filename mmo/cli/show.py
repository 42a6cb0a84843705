import json
import sys
from typing import Annotated, Any

import typer
import yaml

from mmo.cli.options import AllowCode, AsJson, Mods, Settings, recipe_from
from mmo.content.faults import printable
from mmo.content.paths import look_up


def show(
    path: Annotated[str, typer.Argument(help="Such as stats.enemy.health; everything if left out.")] = "",
    mods: Mods = None,
    settings: Settings = None,
    allow_code: AllowCode = False,
    as_json: AsJson = False,
) -> None:
    """Print content as the game sees it, after mods, settings and `extends`."""
    content = recipe_from(mods, settings, allow_code).load().content
    try:
        value = _whole_numbers(look_up(content, path))
    except LookupError as error:
        raise typer.BadParameter(printable(str(error))) from None
    if as_json:
        typer.echo(json.dumps(value))
    else:
        unicode = (
            sys.stdout.encoding or "utf-8"
        ).lower() == "utf-8"  # or else the game could not read it back
        text = yaml.dump(
            value, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=unicode, default_flow_style=None
        )
        typer.echo(text.removesuffix("...\n"), nl=False)


def _whole_numbers(value: Any) -> Any:
    """100.0 as a designer would write it."""
    if isinstance(value, dict):
        return {key: _whole_numbers(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_whole_numbers(inner) for inner in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
