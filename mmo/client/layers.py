"""The stack of screens. Drawing goes up it, and input comes down."""

from mmo.client import inputs


class Layer:
    modal = False  # whether the layers below go without input
    pauses = False  # whether a game that can wait stands still below it

    def handle(self, event: inputs.Input) -> bool:
        """Whether the event is used up."""
        return False

    def update(self, seconds: float) -> None:
        """Once a frame, before anything is drawn."""

    def draw(self) -> bytes:
        """Its quads. A layer that shows the world draws that here too."""
        return b""

    def bail_out(self) -> bool:
        """A frame has raised. Whether this layer has ended the likely cause, so that the window can go on."""
        return False

    def close(self) -> None:
        """It has left the stack."""


class Layers:
    def __init__(self) -> None:
        self.stack: list[Layer] = []

    @property
    def paused(self) -> bool:
        return any(layer.pauses for layer in self.stack)

    @property
    def covered(self) -> bool:
        return any(layer.modal for layer in self.stack)

    def push(self, layer: Layer) -> None:
        if layer.modal:
            self.handle(inputs.FocusLost())
        self.stack.append(layer)

    def remove(self, layer: Layer) -> None:
        if layer in self.stack:
            self.stack.remove(layer)
            layer.close()

    def clear(self) -> None:
        while self.stack:
            self.remove(self.stack[-1])

    def handle(self, event: inputs.Input) -> None:
        for_all = isinstance(event, inputs.KeyUp | inputs.PointerUp | inputs.FocusLost)
        for layer in self.stack[::-1]:
            if (layer.handle(event) or layer.modal) and not for_all:
                return

    def update(self, seconds: float) -> None:
        for layer in self.stack[:]:
            if layer in self.stack:  # one below may have closed it
                layer.update(seconds)

    def draw(self) -> bytes:
        """Of several menus only the topmost shows."""
        menus = [layer for layer in self.stack if layer.modal]
        return b"".join(layer.draw() for layer in self.stack if layer not in menus[:-1])
