from importlib.resources import as_file, files
from pathlib import Path
from shutil import copytree
from typing import Annotated

import typer

from mmo.cli.schema import set_up_editor
from mmo.cli.terminal import give_up, say, writing
from mmo.content import load


def new_mod(folder: Annotated[Path, typer.Argument(metavar="DIR", file_okay=False)]) -> None:
    """Start a mod, with a first change and with schemas for your editor."""
    content = load()
    with writing(folder), as_file(files("mmo.cli") / "starter_mod") as starter:
        if folder.exists() and any(not it.name.startswith(".") for it in folder.iterdir()):
            give_up(f"{folder} is not empty, so nothing was written.")
        copytree(starter, folder, dirs_exist_ok=True)
    set_up_editor(content, folder)
    shown = f'"{folder}"' if " " in str(folder) else folder
    say(f"Edit {folder / 'data' / 'stats' / 'enemy.yaml'}, then try:")
    say(f"  mmo compare solo-damage --mod {shown}")
    say(f"  mmo play --mod {shown}")
