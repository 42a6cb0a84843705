"""How a package above the client joins in. `mmo/cli/add_ons.py` lists those that ship."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from mmo.client.layers import Layer
from mmo.client.render.stage import Place, Ring
from mmo.protocol.view import View

if TYPE_CHECKING:
    from mmo.client.app import App
    from mmo.client.hud.hints import Controls
    from mmo.client.mode import Mode
    from mmo.client.playing import Playing


class Entry(NamedTuple):
    """A button of the title or the pause menu. `text` is a path in `data/text/`, such as `online.join`."""

    text: str
    act: Callable[[], object]


class Offer(NamedTuple):
    """What the interact key does near `at`. The nearest wins, and one without a place comes last."""

    text: str
    act: Callable[[], object]
    at: tuple[float, float] | None = None
    reach: float = 3.0  # metres


class Follower:
    """Follows the game as it is played: first the mode, then each overlay."""

    def receive(self, view: View) -> None:
        """Each view, as it arrives."""

    def do(self, action: str) -> None:
        """A bound key has been pressed."""

    def controls(self) -> "Controls":
        """For the pause menu to list."""
        return {}

    def cost_of_leaving(self) -> str:
        """The path of a text with which the pause menu warns, if there is any."""
        return ""

    def offers(self, view: View) -> Iterable[Offer]:
        return ()


class Overlay(Follower, Layer):
    """Lies over one run of play, from its start to its end, and sees input before the game does."""

    inspecting = False  # whether it shows the target's threat and statuses, in the place of the HUD's

    def mode(self, view: View) -> "Mode | None":
        """Asked on each arrival in a zone or scene: what replaces the usual HUD, camera and controls."""
        return None

    def pause_entries(self) -> Sequence[Entry]:
        return ()

    def rings(self) -> Iterable[Ring]:
        """To draw on the ground in this frame."""
        return ()

    def moment(self, since_tick: float) -> tuple[float, Place | None] | None:
        """The game time to show and the player's predicted place, where the newest view will not do."""
        return None


class AddOn:
    """Lives as long as the window. An action is named by the path of its text, such as `online.chat`."""

    keys: Mapping[str, str] = {}  # default chords by action, for every zone
    mode_keys: Mapping[str, str] = {}  # the `keys` of its mode, which may reuse those of other modes

    def banner(self, app: "App") -> Layer | None:
        """Lies over every screen for as long as the window is open, and takes no input."""
        return None

    def title_entries(self, app: "App") -> Sequence[Entry]:
        return ()

    def overlay(self, playing: "Playing") -> Overlay | None:
        """Asked whenever play starts. `playing.connection` tells what kind of play it is."""
        return None
