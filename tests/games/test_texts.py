"""No text on the tavern games' screens is cut short, in either language."""

from unittest.mock import patch

import pytest

from mmo.content import load
from mmo.games.last_one_out.messages import GiveUp, PickChallenge, StartChallenge
from mmo.games.last_one_out.models import challenges_in
from mmo.protocol.commands import Join, StartMatch
from mmo.solo import SoloConnection

CONTENT = load(overrides={"last_one_out.pause": 0.1})


@pytest.fixture
def desk(open_desk):
    from mmo.games.chameleon.client import Chameleon  # these need the display
    from mmo.games.last_one_out.client import LastOneOut

    desk = open_desk(
        content=CONTENT, connect=lambda: SoloConnection(CONTENT, seed=1), add_ons=[Chameleon(), LastOneOut()]
    )
    desk.app.play()
    desk.wait(0.1)
    return desk


def cut_texts(desk):
    """Those that the screen ends with an ellipsis now."""
    cut, typeface = [], desk.shell.kit.typeface
    for language in "de", "en":
        desk.shell.change(language=language)
        with patch.object(typeface, "line", wraps=typeface.line) as line:
            desk.frame(0)
        assert line.called
        cut += [call.args[0] for call in line.call_args_list if call.args[0].endswith("…")]
    return cut


def test_each_challenge_fits_the_board_the_picker_and_the_timer(desk):
    connection = desk.playing.connection
    desk.stage(StartMatch("last_one_out", (connection.player,), {"unlock_all": True}))
    for challenge in challenges_in(CONTENT):
        for intention in PickChallenge(challenge), StartChallenge(), GiveUp():
            connection.send(intention)
            desk.until(lambda ends=desk.view.time + 0.3: desk.view.time >= ends)
            assert cut_texts(desk) == []


def test_each_phase_of_a_full_chameleon_room_fits(desk):
    players = (*(desk.stage(Join(f"Player {it}", "tank")) for it in range(9)), desk.view.me.id)
    desk.stage(
        StartMatch("chameleon", players, {"hunters": players[:2], "hide_seconds": 1, "seek_seconds": 1})
    )
    desk.press("Tab", "r")
    for phase in "hiding", "seeking", "resolving":
        desk.until(lambda phase=phase: desk.playing.mode.hunt.phase == phase)
        assert cut_texts(desk) == []
