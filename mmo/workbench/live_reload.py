"""Applies saved files to the open window, and shows what changed or what is wrong."""

from typing import Any

from mmo.client.app import App
from mmo.client.layers import Layer
from mmo.client.playing import Playing
from mmo.client.ui.sheet import Sheet
from mmo.content import Content
from mmo.content.paths import differences
from mmo.content.recipe import Edition
from mmo.workbench.reloader import Reloader

_CHANGES = 4  # named in one toast
_FAULTS = 5
_VALUE = 40  # characters


class LiveReload(Layer):
    def __init__(self, app: App, reloader: Reloader) -> None:
        self._app, self._reloader = app, reloader
        self._kit, self._toasts = app.shell.kit, app.shell.toasts
        self._sheet = Sheet(self._kit, "workbench/faults")

    def update(self, seconds: float) -> None:
        if seconds:  # not before the first frame, which must not wait for the watch
            self._reloader.poll(self._apply)
        if trouble := self._reloader.watch.trouble:
            self._toasts.show("workbench.not_watching", trouble, seconds=12)
            self._reloader.watch.trouble = ""

    def draw(self) -> bytes:
        if not (faults := self._reloader.faults):
            return b""
        lines = [{"text": str(fault)[:400]} for fault in faults[:_FAULTS]]
        return self._sheet.draw({"faults": lines, "more": max(0, len(faults) - _FAULTS)})

    def close(self) -> None:
        self._reloader.close()

    def _apply(self, edition: Edition) -> None:
        shell, content = self._app.shell, edition.content
        if content == self._reloader.edition.content:
            if self._reloader.faults:
                self._toasts.show("workbench.sound_again")
            return
        before = shell.kit.content
        playing = next((layer for layer in shell.layers.stack if isinstance(layer, Playing)), None)
        if playing and not _reload_game(playing, content):
            self._toasts.show("workbench.saved_for_later")
        else:
            shell.set_content(content)
            self._toasts.show("workbench.reloaded", self._summary(before, content))
        self._app.content = content

    def _summary(self, before: Content, after: Content) -> str:
        changes = list(differences(before, after))
        lines = [self._describe(*change) for change in changes[:_CHANGES]]
        if len(changes) > _CHANGES:
            lines.append(self._kit.say("workbench.more", count=len(changes) - _CHANGES))
        return "\n".join(lines)

    def _describe(self, path: str, old: Any, new: Any) -> str:
        if old is None or new is None:
            return self._kit.say("workbench.added" if old is None else "workbench.removed", key=path)
        return self._kit.say("workbench.changed", key=path, old=_brief(old), new=_brief(new))


def _reload_game(playing: Playing, content: Content) -> bool:
    """False for a game that runs on content of its own: a server's or a replay's."""
    from mmo.solo import LocalConnection  # the title does without

    connection = playing.connection
    if not (isinstance(connection, LocalConnection) and connection.editable):
        return False
    connection.reload(content)
    playing.show(connection.look())  # the game may be paused
    return True


def _brief(value: Any) -> str:
    if isinstance(value, tuple):
        text = f"[{', '.join(map(_brief, value[:_VALUE]))}]"
    else:
        text = f"{value:.10g}" if isinstance(value, float) else str(value)
    return text if len(text) <= _VALUE else text[: _VALUE - 1] + "…"
