"""The workbench with a replay's controls: seeking, taking over, and how far it reproduces."""

from time import perf_counter

from mmo.client import inputs
from mmo.client.playing import Playing
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Values
from mmo.client.ui.sheet import Sheet
from mmo.protocol.clock import TICK, ticks
from mmo.solo import ReplayConnection
from mmo.workbench.combat_log import who
from mmo.workbench.overlay import Workbench
from mmo.workbench.reloader import Reloader

_SKIP = 10  # seconds
_SEEKING, _SCOUTING = 0.05, 0.003  # seconds of each frame
_KEYS = {
    "space": "pause",
    ".": "step",
    "down": "slower",
    "up": "faster",
    "left": "back",
    "right": "on",
    "home": "start",
    "tab": "follow",
    "enter": "take_over",
}


class Viewer(Workbench):
    """A second playback scouts ahead, so that the bar tells where the replay goes astray before it does."""

    def __init__(self, playing: Playing, connection: ReplayConnection, reloader: Reloader) -> None:
        super().__init__(playing, connection, reloader)
        self._replay = connection
        self._scout = connection.playback.twin()
        self._bar = Sheet(self._shell.kit, "workbench/replay", self._steer, self._shell.speakers.play)
        self._left_at = 0  # the tick of the take-over
        if replaced := connection.playback.replaced:
            self._shell.toasts.show("replay.mended", ", ".join(replaced)[:300], seconds=12)

    def handle(self, event: inputs.Input) -> bool:
        if isinstance(event, inputs.KeyDown) and (name := self._meaning(event.key)):
            self._steer(Action(name))
            return True
        on_bar = not self._playing.mode.mouse.held and (self._bar.handle(event) or self._bar.covers(event))
        return on_bar or super().handle(event)

    def update(self, seconds: float) -> None:
        replay = self._replay
        if replay.goal is not None:
            self._playing.speed = 0
            self._catch_up()
            return
        if replay.playback.over and not replay.editable:
            self.pace.set(paused=True)
        until = perf_counter() + _SCOUTING
        while not (self._scout.over or self._scout.divergence) and perf_counter() < until:
            self._scout.step()
        super().update(seconds)

    def draw(self) -> bytes:
        return b"" if self._shell.layers.covered else super().draw() + self._bar.draw(self._bar_values())

    def _meaning(self, key: str) -> str | None:
        if self._replay.editable:
            return "hand_back" if key == "backspace" else None
        return _KEYS.get(key)

    def _steer(self, action: Action) -> None:
        replay = self._replay
        now = replay.playback.tick if replay.goal is None else replay.goal
        match action.name:
            case "seek":
                self._seek(round(action.value * replay.playback.length))
            case "back" | "on":
                self._seek(now + ticks(_SKIP if action.name == "on" else -_SKIP))
            case "start":
                self._seek(0)
            case "pause" if replay.playback.over and not replay.editable:
                self.pace.paused = False
                self._seek(0)
            case "follow":
                replay.follow_next()
                self._playing.show(replay.look())
            case "take_over" if replay.goal is None:
                self._left_at = now
                replay.take_over()
                self.pace.reset()
            case "hand_back":
                self.pace.paused = True
                self._seek(self._left_at)
            case _:
                self._act(action)

    def _seek(self, tick: int) -> None:
        self._replay.seek(tick)
        if self._replay.playback.tick == 0:
            self.journal.clear()

    def _catch_up(self) -> None:
        until = perf_counter() + _SEEKING
        for view in self._replay.catch_up():
            self.receive(view)
            if perf_counter() > until:
                return
        self._playing.show(self._replay.look(), cut=True)
        self._playing.show(self._replay.look())  # with the answers to any inquiry that the cut has led to
        self.pace.set(self.pace.paused)

    def _bar_values(self) -> Values:
        kit, replay = self._shell.kit, self._replay
        playback, host = replay.playback, replay.host
        now = playback.tick if replay.goal is None else replay.goal
        return {
            **self.pace.values(),
            "in_control": replay.editable,
            "position": round(now / max(1, playback.length), 3),
            "time": kit.duration(now * TICK),
            "length": kit.duration(playback.length * TICK),
            "player": who(host.find(replay.player), host.content).name.say(kit.language),
            "several": len(host.realm.players) > 1,
            **self._verdict(),
        }

    def _verdict(self) -> Values:
        kit, scout = self._shell.kit, self._scout
        if astray := scout.divergence or self._replay.playback.divergence:
            times = {"agreed": kit.duration(astray.agreed * TICK), "time": kit.duration(astray.tick * TICK)}
            text = kit.say(f"replay.astray_{astray.cause}", **times, made_with=scout.replay.made_with)
            return {"verdict": text, "verdict_colour": "ff9c86"}
        key = "faithful" if scout.over else "checking"
        text = kit.say(f"replay.{key}", percent=100 * scout.tick // max(1, scout.length))
        return {"verdict": text, "verdict_colour": "9be37f" if scout.over else "d9b97f"}
