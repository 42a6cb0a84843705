"""The designer's overlay, behind F1 in solo play and in replays."""

from collections.abc import Iterable, Sequence

from mmo.client import inputs
from mmo.client.add_ons import Entry, Overlay
from mmo.client.playing import Playing
from mmo.client.render.stage import Place, Ring
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Values
from mmo.client.ui.sheet import Sheet
from mmo.host.actors import LiveActor
from mmo.protocol.view import View
from mmo.solo import LocalConnection
from mmo.workbench.inspector import Inspector
from mmo.workbench.journal import Journal
from mmo.workbench.pace import Pace
from mmo.workbench.reloader import Reloader

_REFRESH = 0.1  # seconds; faster figures cannot be read, and laying them out costs a millisecond or two
_PACE_KEYS = ("pause", "step", "slower", "faster")


class Workbench(Overlay):
    """The log and the meter follow the game while it is closed too. Only looking never costs a record."""

    def __init__(self, playing: Playing, connection: LocalConnection, reloader: Reloader) -> None:
        self.pace = Pace(playing, connection)
        self.journal = Journal(playing.shell.kit)
        self._playing, self._connection, self._reloader = playing, connection, reloader
        self._shell = shell = playing.shell
        self._inspector = Inspector(playing, connection)
        self._sheet = Sheet(shell.kit, "workbench/overlay", self._act, shell.speakers.play)
        self._values: Values = {}
        self._stale_in, self._edition = 0.0, 0

    def receive(self, view: View) -> None:
        self.journal.follow(view, self._connection.content, self._reloader.edition)

    def do(self, action: str) -> None:
        page, _, name = action.partition(".")
        if action == "workbench.toggle":
            self._toggle()
        elif page == "workbench" and self.inspecting:
            self._act(Action(name))

    def pause_entries(self) -> Sequence[Entry]:
        return [Entry("workbench.toggle", self._open_from_menu)]

    def handle(self, event: inputs.Input) -> bool:
        if not self.inspecting or self._playing.mode.mouse.held:
            return False
        if isinstance(event, inputs.PointerMoved):
            self.journal.pointed_at = any(it.name == "log" for it in self._sheet.root.under(event.x, event.y))
        return self._sheet.handle(event) or self._sheet.covers(event)

    def update(self, seconds: float) -> None:
        self._stale_in -= seconds
        if self.pace.paused and self.inspecting:  # a new target or a spawn must show without a tick
            self._playing.show(self._connection.look())

    def moment(self, since_tick: float) -> tuple[float, Place | None] | None:
        view = self._playing.view
        return (view.time, None) if view and self.pace.paused else None

    def rings(self) -> Iterable[Ring]:
        me = self._me() if self.inspecting else None
        focus = self._sheet.focus
        return self._inspector.rings(me, focus and focus.face.values.get("id")) if me else ()

    def draw(self) -> bytes:
        me = self._me() if self.inspecting and not self._shell.layers.covered else None
        if not me:
            return b""
        bindings, kit = self._shell.bindings, self._shell.kit
        if self._stale_in <= 0 or self._edition != kit.edition:
            self._stale_in, self._edition = _REFRESH, kit.edition
            self._values = {
                **{f"{name}_key": bindings.label(f"workbench.{name}", kit) for name in _PACE_KEYS},
                **self.pace.values(),
                **self._inspector.values(me, self._reloader.edition),
                **self.journal.values(),
                "tick": me.zone.tick,
            }
        return self._sheet.draw(self._values)

    def _me(self) -> LiveActor | None:
        return self._connection.host.find(self._connection.player)

    def _toggle(self) -> None:
        self.inspecting = not self.inspecting
        self._stale_in = 0
        if not self.inspecting and self._connection.editable:  # nothing else would show why time is off
            self.pace.reset()

    def _open_from_menu(self) -> None:
        self._shell.layers.remove(self._shell.layers.stack[-1])
        self._toggle()

    def _act(self, action: Action) -> None:
        self._stale_in = 0
        if action.name == "copy":
            self._shell.window.clipboard.copy(action.item)
            self._shell.toasts.show("workbench.copied", action.item)
        elif action.name == "speed":
            self.pace.do("faster" if action.value > 0 else "slower")
        elif action.name in _PACE_KEYS:
            self.pace.do(action.name)
        elif me := self._me():
            self._inspector.act(action, me)
            self.journal.act(action)
