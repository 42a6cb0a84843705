from mmo.cli.options import Mods, Settings, recipe_from


def play(mods: Mods = None, settings: Settings = None) -> None:
    """Open the game."""
    recipe_from(mods, settings).load()
