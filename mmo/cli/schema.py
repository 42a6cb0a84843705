import json
from pathlib import Path
from typing import Annotated

import typer

from mmo.cli.options import AllowCode, Mods, Settings, recipe_from
from mmo.cli.terminal import say, writing
from mmo.content import Content
from mmo.content.folders import TOPS


def schema(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A checkout or a mod.", file_okay=False)
    ] = Path(),
    mods: Mods = None,
    settings: Settings = None,
    allow_code: AllowCode = False,
) -> None:
    """Write JSON Schemas, so that editors complete and check content files."""
    if any((folder / top).is_dir() for top in TOPS) and not (folder / "mmo").is_dir():
        mods = list(dict.fromkeys((*(mods or ()), folder)))  # a mod's own ids are the ones it needs most
    set_up_editor(recipe_from(mods, settings, allow_code).load().content, folder)
    say(f"Wrote the schemas to {folder / '.schemas'}.")


def set_up_editor(content: Content, folder: Path) -> None:
    from mmo.content.schemas import write_schemas

    with writing(folder / ".vscode"):
        settings = json.dumps({"yaml.schemas": write_schemas(content, folder)}, indent=2) + "\n"
        file = folder / ".vscode" / "settings.json"
        if not file.exists():
            file.parent.mkdir(exist_ok=True)
            file.write_text(settings, encoding="utf-8")
        elif b".schemas/" not in file.read_bytes():
            typer.echo(f"{file} is yours and was left alone. Add this to it:\n{settings}")
