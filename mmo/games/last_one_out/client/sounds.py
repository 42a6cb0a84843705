"""What the gameplace sounds like: the countdown, signs, verdicts and the music."""

from mmo.client.shell import Shell
from mmo.games.last_one_out.client.screens import Screens
from mmo.games.last_one_out.messages import BecameSafe, DoorOpened, Eliminated, Showing, Trained
from mmo.games.last_one_out.models import rules_in
from mmo.protocol.view import View

LAST_SECONDS = {"countdown": 3, "playing": 5}  # that tick, by phase


class Sounds:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._sign: Showing | None = None
        self._clock: tuple[str, int | None] = ("", None)

    def hear(self, view: View, screens: Screens) -> None:
        play, me = self._shell.speakers.play, view.me.id
        for event in view.events:
            match event:
                case DoorOpened():
                    play("gameplace_go")
                case Trained(won=won):
                    play("gameplace_safe" if won else "gameplace_lose")
                case BecameSafe(target=player) if player == me and not screens.training:
                    play("gameplace_safe")
                case Eliminated(target=player) if not screens.training:
                    play("gameplace_lose" if player == me else "gameplace_out")
        self._keep_time(screens)
        starts, ends = screens.signs.silence or (0, 0)
        tune = (screens.challenge and screens.challenge.music) or rules_in(self._shell.kit.content).music
        self._shell.speakers.play_tune(None if starts <= screens.now < ends else tune)

    def _keep_time(self, screens: Screens) -> None:
        play, phase, left = self._shell.speakers.play, screens.board.phase, screens.seconds_left
        if phase == "celebration" and self._clock[0] != phase:
            play("gameplace_winner")
        elif left and left <= LAST_SECONDS.get(phase, 0) and self._clock != (phase, left):
            play("gameplace_tick")
        showing = screens.sign
        if showing and showing != self._sign and screens.challenge:
            sign = screens.challenge.signs.get(showing.sign)
            if sign and sign.sound:
                play(sign.sound)
        self._clock, self._sign = (phase, left), showing
