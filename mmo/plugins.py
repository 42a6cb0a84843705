"""Finds the parts of the tavern games by name, so that the packages below them need no list of games."""

from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, Literal

Part = Literal["messages", "models", "folders", "rules", "ledger", "client"]

GAMES = tuple(sorted(file.parent.name for file in Path(__file__).with_name("games").glob("*/__init__.py")))


def part(game: str, name: Part) -> ModuleType:
    return import_module(f"mmo.games.{game}.{name}")


@cache
def parts(name: Part) -> dict[str, ModuleType]:
    """By game, for the games that have this part."""
    folder = Path(__file__).with_name("games")
    having = (it for it in GAMES if (folder / it / name).is_dir() or (folder / it / f"{name}.py").is_file())
    return {game: part(game, name) for game in having}


def offered(name: Part, attribute: str) -> list[Any]:
    """What each game's part defines under this name."""
    return [getattr(module, attribute) for module in parts(name).values() if hasattr(module, attribute)]
