"""What an hour of solo play costs to record, store, open and seek through."""

import json
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from mmo.bots.bot import Bot
from mmo.content import load
from mmo.protocol.clock import THINK_TICKS, ticks
from mmo.protocol.intentions import Move
from mmo.replay import Playback, read_replay
from mmo.solo import SoloConnection


def timed(work):
    began = time.process_time()
    result = work()
    return result, round(time.process_time() - began, 2)


def play_an_hour(game):
    """A bot decides, and its movement goes out as one numbered frame a tick, as a keyboard's does."""
    bot, move = Bot(1), Move(0, 0)
    for tick in range(1, ticks(3600) + 1):
        for intention in bot.decide(game.look(), game.content) if tick % THINK_TICKS == 0 else ():
            if isinstance(intention, Move):
                move = intention
            else:
                game.send(intention)
        game.send(Move(move.dx, move.dz, move.yaw, move.sprint, frame=tick))
        game.tick()


if __name__ == "__main__":
    game = SoloConnection(load(), seed=1)
    play_an_hour(game)
    with TemporaryDirectory() as folder:
        file = Path(folder, "hour.replay")
        _, saving = timed(lambda: game.recorder.save(file))
        playback, opening = timed(lambda: Playback(read_replay(file), game.content))
        _, seeking = timed(lambda: playback.seek(playback.length))
        figures = {"kilobytes": file.stat().st_size // 1000, "save_s": saving, "open_s": opening}
    clears = game.look().progress.clears
    print(
        json.dumps(
            figures | {"seek_to_end_s": seeking, "clears": clears, "reproduces": not playback.divergence}
        )
    )
