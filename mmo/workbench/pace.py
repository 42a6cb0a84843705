"""How fast game time runs."""

from mmo.client.playing import Playing
from mmo.solo import LocalConnection

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)


class Pace:
    """Any use of it keeps the game out of the records."""

    def __init__(self, playing: Playing, connection: LocalConnection) -> None:
        self.speed, self.paused = 1.0, False
        self._playing, self._connection = playing, connection

    def do(self, action: str) -> None:
        match action:
            case "pause":
                self.set(paused=not self.paused)
            case "step":
                self.set(paused=True)
                self._playing.tick()
            case "slower" | "faster":
                place = SPEEDS.index(self.speed) + (1 if action == "faster" else -1)
                self.speed = SPEEDS[min(max(0, place), len(SPEEDS) - 1)]
                self.set(self.paused)

    def set(self, paused: bool) -> None:
        self.paused = paused
        self._playing.speed = 0.0 if paused else self.speed
        if self._playing.speed != 1:
            self._connection.disqualify()

    def reset(self) -> None:
        self.speed = 1.0
        self.set(paused=False)

    def values(self) -> dict[str, object]:
        return {"paused": self.paused, "speed": self._playing.shell.kit.number(self.speed, 2)}
