"""Everybody's body and paint, as this window shows them."""

from collections.abc import Callable
from functools import partial
from math import sin
from typing import cast

from moderngl import Texture

from mmo.client.render.gpu import Shaders
from mmo.client.render.stage import Place
from mmo.client.shell import Shell
from mmo.games.chameleon.anatomy import Anatomy
from mmo.games.chameleon.client.gpu_canvas import GpuCanvas, Press
from mmo.games.chameleon.client.puppeteer import Preview, Puppeteer
from mmo.games.chameleon.client.puppets import Puppet
from mmo.games.chameleon.client.shown import Shown, ShownCpuCanvas
from mmo.games.chameleon.client.wardrobe import Wardrobe
from mmo.games.chameleon.messages import Figure
from mmo.games.chameleon.models import Motion, numbers_of
from mmo.games.chameleon.paint.canvas import Canvas
from mmo.games.chameleon.paint.coat import Coat
from mmo.games.chameleon.paint.skin import Pixels, skin_of
from mmo.physics.terrain import Terrain
from mmo.protocol.intentions import Message

PATH_SETTING = "chameleon_paints_on_gpu"
HUNTER_RESOLUTION = 256
RIM, EASEL_RIM = 0.07, 0.2  # how much darker an outline is: enough for a close look, and for painting by
REVEALING = (1.0, 0.3, 0.65)  # the colour of a hider's rim once there is no more hiding


class Company:
    def __init__(self, shell: Shell, send: Callable[[Message], None]) -> None:
        self._shell, self.numbers = shell, numbers_of(shell.kit.content)
        numbers, ctx = self.numbers, shell.window.ctx
        self.hider, self._hunter = Anatomy(numbers, numbers.hider), Anatomy(numbers, numbers.hunter)
        self.skin = skin_of(self.hider, numbers.paint.resolution)
        self._hunter_skin = skin = skin_of(self._hunter, HUNTER_RESOLUTION)
        colours = [numbers.hunter.colours.get(name, numbers.paint.base_colour) for name in self._hunter.names]
        self._uniform = Shown(ctx, skin.coloured(colours))
        self._press = Press(ctx, self.hider, self.skin)
        blank = self.skin.blank(numbers.paint.base_colour)
        self._bare = Shown(ctx, blank)  # for the player's own body while its coat is on the way
        # Low quality is for software drivers, where the CPU path is by far the faster.
        self.on_gpu = bool(getattr(shell.settings, PATH_SETTING, shell.quality != "low"))
        self.wardrobe = Wardrobe(self._canvas(), blank, send)
        self.puppets: dict[int, Puppet] = {}
        self._figures: list[Figure] = []
        self._puppeteer: Puppeteer | None = None
        self._textures: dict[Coat, Texture] = {}  # the longest unrefreshed first

    def switch_path(self) -> None:
        self.on_gpu = not self.on_gpu
        self._shell.change(**{PATH_SETTING: self.on_gpu})
        self.wardrobe.move_to(self._canvas())
        self._textures = {}

    def move(self, placed: list[tuple[Figure, Place]], terrain: Terrain, seconds: float) -> None:
        known, self.puppets, self._figures = self.puppets, {}, []
        for figure, place in placed:
            if figure.pose in self.numbers.poses:
                self._figures.append(figure)
                anatomy = self._hunter if figure.role == "hunter" else self.hider
                puppet = known.get(figure.id)
                if not puppet or puppet.anatomy is not anatomy:
                    puppet = Puppet(anatomy, place, figure.pose, figure.grip)
                puppet.move(place, figure.pose, figure.grip, cast(Motion, figure.motion), terrain, seconds)
                self.puppets[figure.id] = puppet

    def draw(
        self, shaders: Shaders, me: int, show_me: bool, over: bool, painting: bool, preview: Preview | None
    ) -> None:
        """Others come after the veil has closed again, so that it shows nobody but the player."""
        if not self._puppeteer or self._puppeteer.shaders is not shaders:
            self._puppeteer = Puppeteer(shaders)
        pulse = (*REVEALING, 0.75 + 0.25 * sin(self._shell.stage.time * 9))
        for figure in sorted(self._figures, key=lambda figure: figure.id != me):
            puppet, coat, own = self.puppets[figure.id], self.wardrobe.coats.get(figure.id), figure.id == me
            if not own:
                self._shell.stage.scenery.close_veil()
            if own and not show_me:
                continue
            if figure.role == "hunter":
                self._puppeteer.draw(puppet, self._hunter_skin, self._uniform.texture())
            elif coat or own:
                rim = (0, 0, 0, EASEL_RIM if own and painting else RIM)
                flash = pulse if over or figure.role == "revealed" else rim
                texture = self._textures[coat] if coat else self._bare.texture()
                self._puppeteer.draw(puppet, self.skin, texture, flash, preview if own else None)

    def refresh(self, me: int) -> None:
        """Before drawing: brings the player's own coat up to date, any new ones, and one of the others."""
        coats = self.wardrobe.coats
        others = [coat for coat in self._textures if coat in coats.values() and coat is not coats.get(me)]
        self._textures = {coat: self._textures[coat] for coat in others[1:]}
        for coat in coats.values():
            if coat not in self._textures:
                self._textures[coat] = cast(Shown, coat.canvas).texture()

    def _canvas(self) -> Callable[[Pixels], Canvas]:
        if self.on_gpu:
            return partial(GpuCanvas, self._press)
        return partial(ShownCpuCanvas, self._shell.window.ctx, self.hider, self.skin)
