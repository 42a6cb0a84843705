"""The rules part: what the host runs."""

from mmo.games.last_one_out.rules.gameplace import Gameplace

MATCH = Gameplace
