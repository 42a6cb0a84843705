"""CPU milliseconds a tick through `Game`, in five kinds of place, at the usual size and ten times that."""

import json
import time
from collections.abc import Callable
from math import ceil, cos, sin, sqrt, tau
from random import Random

import typer

from mmo import Game
from mmo.handles import Player
from mmo.protocol.clock import THINK_TICKS, TICK

IMMORTAL = {f"stats.{kind}.health": 1e9 for kind in ("player", "enemy", "archer", "shaman", "brute", "boss")}
Stage = tuple[Game, list[Player]]


def ring(game: Game, x: float, z: float, count: int, radius: Callable[[int], float]) -> None:
    for slot in range(count):
        angle = slot * tau / count
        game.spawn("enemy/enemy", at=(x + radius(slot) * cos(angle), z + radius(slot) * sin(angle)))


def field(players: int) -> Stage:
    """Players 60 m apart, each with three enemies in sight and seven out of it."""
    game, side = Game(scene="field", overrides=IMMORTAL), ceil(sqrt(players))
    party = [game.join("Bot", at=(n % side * 60, n // side * 60)) for n in range(players)]
    for player in party:
        ring(game, *player.position, 10, lambda slot: 6 if slot % 3 == 1 else 26)
    return game, party


def world(players: int) -> Stage:
    """The shipped world with its walls, trees and rocks; three enemies a player."""
    game, dice = Game(overrides=IMMORTAL), Random(0)
    spots = ((dice.uniform(0, tau), dice.uniform(16, 42)) for _ in range(players))
    party = [game.join("Bot", at=(far * cos(angle), far * sin(angle))) for angle, far in spots]
    for player in party:
        ring(game, *player.position, 3, lambda _: 5)
    return game, party


def pile(players: int) -> Stage:
    """Everyone on one spot and in every threat table; three enemies a player."""
    game = Game(scene="field", overrides=IMMORTAL)
    ring(game, 0, 0, 3 * players, lambda slot: 3 + slot % 6)
    return game, [game.join("Bot", at=(n % 5 * 0.3, n // 5 * 0.1)) for n in range(players)]


def maze(players: int) -> Stage:
    """Twenty walls a player, and three enemies who must find their way round them."""
    side, dice = ceil(sqrt(players * 20)), Random(0)
    walls = {
        f"wall{n}": {
            "at": [n % side * 5 + 2.5, 0, n // side * 5 + 2.5],
            "turn": dice.choice((0, 90)),
            "solid": {"size": [5, 3, 0.4]},
        }
        for n in range(players * 20)
    }
    game = Game(scene="field", overrides=IMMORTAL | {"scenes.field.children": walls})
    party = [
        game.join("Bot", at=(dice.randrange(side) * 5, dice.randrange(side) * 5)) for _ in range(players)
    ]
    for player in party:
        for dx, dz in ((15, 0), (0, -15), (-10, 10)):
            enemy = game.spawn("enemy/enemy", at=(player.position[0] + dx, player.position[1] + dz))
            enemy.hurt(1e4, by=player)
    return game, party


def dungeons(players: int) -> Stage:
    """Each player in a dungeon of their own, fighting its first pack."""
    game, party = Game(overrides=IMMORTAL), []
    for n in range(players):
        spot = n % 20 * 3 - 30, 20 + n // 20 * 3
        game.spawn("portal/gate", at=spot)
        party.append(game.join("Bot", at=spot))
        game.advance(TICK)
        party[-1].place((0, 16))
    return game, party


CASES = {field: 20, world: 30, pile: 5, maze: 5, dungeons: 10}  # with the usual number of players


def milliseconds(game: Game, party: list[Player], seconds: float) -> float:
    """The players walk in small circles, and fight back by auto-attack."""
    began, turns = time.process_time(), round(seconds / TICK / THINK_TICKS)
    for _ in range(turns):
        for number, player in enumerate(party):
            angle = game.time * 1.5 + number * 0.37
            player.move((0.6 * cos(angle), 0.6 * sin(angle)))
        game.advance(THINK_TICKS * TICK)
    return (time.process_time() - began) * 1000 / (turns * THINK_TICKS)


def main(only: str = "") -> None:
    result = {}
    for case, usual in CASES.items():
        for players in (usual, usual * 10) if only in case.__name__ else ():
            stage = case(players)
            first = milliseconds(*stage, seconds=3)
            result[f"{case.__name__}_{players}"] = steady = round(milliseconds(*stage, seconds=6), 3)
            hits = len(stage[0].events("Damaged"))
            print(
                f"{case.__name__:9}{players:4} players {steady:7.3f} ms ({first:.3f} at first), {hits} hits"
            )
    print(json.dumps(result))


if __name__ == "__main__":
    typer.run(main)
