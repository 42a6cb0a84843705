"""CPU microseconds for each actor that a call on `Game` concerns, in a usual crowd and in ten times that."""

import gc
import json
import time
from collections.abc import Callable
from math import ceil, sqrt

from mmo import Game

USUAL = 50  # players, with ten enemies each


def timings(count: int) -> dict[str, float]:
    game, side, result = Game(scene="field"), ceil(sqrt(count)), {}
    spots = [(n % side * 60, n // side * 60) for n in range(count)]
    players, enemies = [], []

    def timed(name: str, actors: int, call: Callable[[], object], then_seconds: float = 0) -> None:
        gc.collect()  # or the collector would charge its pass over the whole heap to some call
        began = time.process_time()
        call()
        game.advance(then_seconds)
        result[name] = round((time.process_time() - began) / actors * 1e6, 1)

    timed("join", count, lambda: players.extend(game.join("Bot", at=spot) for spot in spots))
    around = [(x + 5 + 2 * n, z) for x, z in spots for n in range(10)]
    timed("spawn", len(around), lambda: enemies.extend(game.spawn("enemy/enemy", at) for at in around))
    game.advance(1)
    timed("group", len(enemies), lambda: game.group("enemies"))
    timed("sees", len(enemies), lambda: players[0].sees)
    timed("digest", len(enemies), game.digest)
    timed("read", len(enemies), lambda: [(it.health, it.threat, it.current_target) for it in enemies])
    timed("use", count, lambda: [player.use("aoe") for player in players])
    timed("switch_role", count, lambda: [player.switch_role("tank") for player in players])
    timed("place", len(enemies), lambda: [it.place((it.position[0], it.position[1] + 1)) for it in enemies])
    timed("kill", len(enemies), lambda: [enemy.hurt(1e6) for enemy in enemies], then_seconds=4)
    timed("die", count, lambda: [player.hurt(1e6) for player in players], then_seconds=4)
    timed("leave", count, lambda: [player.leave() for player in players])
    return result


def main() -> None:
    timings(5)  # loads and warms up
    usual, large = timings(USUAL), timings(10 * USUAL)
    for name in usual:
        print(f"{name:12}{usual[name]:9.1f}{large[name]:9.1f}")
    print(json.dumps({name: [usual[name], large[name]] for name in usual}))


if __name__ == "__main__":
    main()
