"""Messages that lie over every screen for a while."""

from dataclasses import dataclass

from mmo.client import inputs
from mmo.client.hud.fading import opacity
from mmo.client.layers import Layer
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Kit
from mmo.client.ui.sheet import Sheet

_MOST = 4


@dataclass(eq=False)
class _Toast:
    path: str
    detail: str
    left: float


class Toasts(Layer):
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._toasts: list[_Toast] = []
        self.sheet = Sheet(kit, "hud/toasts", self._dismiss)

    def show(self, path: str, detail: str = "", seconds: float = 5) -> None:
        """`path` names a text, and `detail` fills its `{detail}`."""
        others = [toast for toast in self._toasts if (toast.path, toast.detail) != (path, detail)]
        self._toasts = [*others, _Toast(path, detail, seconds)][-_MOST:]

    def notify(self, key: str, detail: str = "") -> None:
        """One of `data/text/notices.yaml`, which stay long enough not to be missed."""
        self.show(f"notices.{key}", detail, seconds=12)

    def handle(self, event: inputs.Input) -> bool:
        return self.sheet.handle(event)

    def update(self, seconds: float) -> None:
        for toast in self._toasts:
            toast.left -= seconds
        self._toasts = [toast for toast in self._toasts if toast.left > 0]

    def draw(self) -> bytes:
        toasts = [
            {
                "id": toast,
                "text": self._kit.say(toast.path, detail=toast.detail),
                "opacity": opacity(toast.left),
            }
            for toast in self._toasts
        ]
        return self.sheet.draw({"toasts": toasts})

    def _dismiss(self, action: Action) -> None:
        action.item.left = 0
