"""Challenges with no rules of their own. Whatever plays the `Director` decides for them."""

from mmo import Game
from mmo.games.last_one_out.messages import GameplaceBoard, StartChallenge
from mmo.games.last_one_out.models import challenges_in
from tests.rig import shipped
from tests.staging import TICK, until, write_files

LOGIC = """
from tests.games.last_one_out.stand_ins import Director

class Logic:
    def init(self, context):
        self.director = Director.current
        self.director.init(context)

    def start(self):
        self.director.start()

    def tick(self):
        self.director.tick()

    def stop(self, reason):
        self.director.stop(reason)
"""
BOT = "class Bot:\n    def init(self, logic, me): pass\n    def tick(self): pass\n"
FLOOR = "children:\n  floor: {at: [0, -1, 20], solid: {size: [20, 1, 40]}}\n"
FOLDERS = {
    "0 - Lesson": ("round_time: 0", FLOOR, BOT),
    "1 - Open": ("round_time: 0", FLOOR, BOT),
    "2 - Timed": ("round_time: 1", FLOOR + "  Challenge Start: {at: [0, 0, 30]}\n", BOT),
    "3 - Decisive": ("round_time: 0\ndecisive: true", FLOOR, BOT),
    "4 - Botless": ("round_time: 0", "", None),
}


def write_mod(root):
    """It takes the shipped challenges out."""
    files = {}
    for folder, (sheet, scene, bot) in FOLDERS.items():
        path = f"scenes/challenges/{folder}/"
        files |= {
            path + "challenge.yaml": f"description: About {folder}\n{sheet}\n",
            path + "map.yaml": scene,
        }
        files |= {path + "logic.py": LOGIC} | ({path + "bot.py": bot} if bot else {})
    for challenge in challenges_in(shipped()).values():
        files[f"scenes/challenges/{challenge.folder}/challenge.yaml"] = "null"
    return write_files(root, files)


class Director:
    current = None

    def __init__(self):
        Director.current = self
        self.context, self.calls, self.on = None, [], {}

    def init(self, context):
        self.context = context
        self._hear("init")

    def start(self):
        self._hear("start")

    def tick(self):
        self.on.get("tick", lambda: None)()

    def stop(self, reason):
        self._hear(f"stop {reason}")

    def _hear(self, call):
        self.calls.append(call)
        self.on.get(call, lambda: None)()


class Table(Director):
    """A game, a match in it, and the stand-ins' signals at the test's disposal."""

    def __init__(self, mod, names="ABC", overrides=None, **settings):
        super().__init__()
        timing = {f"last_one_out.{phase}": 0.2 for phase in ("countdown", "pause", "celebration")}
        self.game = Game(seed=1, mods=[mod], allow_code=True, overrides=timing | (overrides or {}))
        self.players = [self.game.join(name) for name in names]
        self.rematch(self.players, **settings)

    def rematch(self, players, **settings):
        self.match = self.game.start_match("last_one_out", players, **settings)

    def board(self, player=None):
        present = player or next(it for it in self.players if it.alive)
        return present.board(GameplaceBoard)

    def states(self):
        return {it.name: it.state for it in self.board().standings}

    def points(self):
        return {player.name: points for player, points in self.match.result.points.items()}

    def winners(self):
        return [player.name for player in self.match.result.winners]

    def outcomes(self):
        return [event.outcome for event in self.game.events("RoundEnded")]

    def wait_for(self, phase):
        until(self.game, lambda: self.match.phase == phase)

    def open(self):
        """Gets the door open, and returns the active players by name."""
        until(self.game, lambda: self.match.phase in ("playing", "choosing"))
        self.players[0].send(StartChallenge())
        return {player.name: player for player in self.context.players}

    def play(self, safe="", out="", reason="done"):
        active = self.open()
        for name in safe:
            self.context.player_safe(active[name])
        for name in out:
            self.context.eliminate(active[name], "told to")
        self.context.ended(reason)
        self.game.advance(TICK)
