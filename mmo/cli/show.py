import sys
from typing import Annotated, Any

import typer
import yaml

from mmo.cli.options import AllowCode, AsJson, Mods, Settings, recipe_from
from mmo.cli.terminal import print_json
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
        value = look_up(content, path)
    except LookupError as error:
        raise typer.BadParameter(printable(str(error))) from None
    if as_json:
        print_json(_whole_numbers(value))
    else:
        typer.echo(_as_yaml(_whole_numbers(value)), nl=False)


def _as_yaml(value: Any) -> str:
    """As a designer would write it: one key a line, with the innermost maps and lists in brackets."""
    unicode = (sys.stdout.encoding or "utf-8").lower() == "utf-8"  # or else the game could not read it back
    flat = isinstance(value, dict) and not any(isinstance(inner, dict | list) for inner in value.values())
    style = False if flat else None
    text = yaml.dump(
        value, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=unicode, default_flow_style=style
    )
    return text.removesuffix("...\n")


def _whole_numbers(value: Any) -> Any:
    """100.0 as a designer would write it."""
    if isinstance(value, dict):
        return {key: _whole_numbers(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_whole_numbers(inner) for inner in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
