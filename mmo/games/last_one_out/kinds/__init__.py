"""Kinds of challenge and a bot for `logic.py` and `bot.py` to build on. The gameplace knows none of them."""

from mmo.games.last_one_out.kinds.hopper import Hopper
from mmo.games.last_one_out.kinds.photo_finish import PhotoFinish
from mmo.games.last_one_out.kinds.race import Race
from mmo.games.last_one_out.kinds.survival import Survival

__all__ = ["Hopper", "PhotoFinish", "Race", "Survival"]
