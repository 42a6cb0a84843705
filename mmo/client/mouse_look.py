"""Dragging with either button turns the camera. A press that hardly moves is a click."""

from collections.abc import Callable

from mmo.client import inputs
from mmo.client.camera import Camera
from mmo.client.shell import Shell

_RADIANS_A_PIXEL = 0.004
_SLOP = 6  # points that a click may wander


class MouseLook:
    def __init__(self, shell: Shell, camera: Camera, click: Callable[[float, float], None]) -> None:
        self.held: inputs.PointerDown | None = None
        self.dragging = False
        self._shell, self.camera, self._click = shell, camera, click
        self._wandered = 0.0

    def handle(self, event: inputs.Input) -> None:
        match event:
            case inputs.PointerDown() if not self.held:
                self.held, self._wandered = event, 0
            case inputs.PointerMoved(dx=dx, dy=dy) if self.held:
                self._drag(dx, dy)
            case inputs.PointerUp(button=button) if self.held and button == self.held.button:
                if not self.dragging:
                    self._click(self.held.x, self.held.y)
                self._let_go()
            case inputs.FocusLost():
                self._let_go()
            case inputs.Scrolled(notches=notches):
                self.camera.zoom(notches)

    def turn(self, dx: float, dy: float) -> None:
        settings = self._shell.settings
        speed = _RADIANS_A_PIXEL * settings.mouse_speed
        self.camera.orbit(
            speed * (-dx if settings.invert_x else dx), speed * (-dy if settings.invert_y else dy)
        )

    def _drag(self, dx: float, dy: float) -> None:
        self._wandered += abs(dx) + abs(dy)
        if self._wandered > self._shell.kit.pixels(_SLOP):
            self.dragging = True
            self._shell.window.capture_pointer(True)
            self.turn(dx, dy)

    def _let_go(self) -> None:
        self.held, self.dragging = None, False
        self._shell.window.capture_pointer(False)
