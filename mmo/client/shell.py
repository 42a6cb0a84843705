"""What every screen works with."""

from collections.abc import Sequence

from mmo.client.add_ons import AddOn
from mmo.client.audio.speakers import Speakers
from mmo.client.bindings import EVERYWHERE, Bindings
from mmo.client.layers import Layers
from mmo.client.render.quality import Quality, fitting_quality
from mmo.client.render.stage import Stage
from mmo.client.settings import Settings, SettingsFile
from mmo.client.toasts import Toasts
from mmo.client.ui.kit import Kit
from mmo.client.window import Window
from mmo.content import Content
from mmo.home import home


class Shell:
    """`quality` overrides the setting for this run, until the player picks another."""

    def __init__(
        self, window: Window, content: Content, quality: Quality | None = None, add_ons: Sequence[AddOn] = ()
    ) -> None:
        self.window = window
        self._keys = EVERYWHERE | {action: chord for each in add_ons for action, chord in each.keys.items()}
        self._mode_keys = [each.mode_keys for each in add_ons]
        self.kit = Kit(content)
        self.toasts = Toasts(self.kit)
        self.kit.on_complaint = lambda message: self.toasts.notify("misfit", message)
        self._file = SettingsFile(home(), self.toasts.notify)
        self.kit.language = self.settings.language  # for what is said before the first frame
        if self.settings.quality is None:
            self._file.change(quality=fitting_quality(self.window.ctx))
        self.quality: Quality = quality or self.settings.quality or "low"
        self.stage = Stage(self.window.ctx, content, self.quality)
        self.speakers = Speakers(content)
        self.layers = Layers()
        self.change()

    @property
    def settings(self) -> Settings:
        return self._file.now

    def change(self, **changes: object) -> None:
        """Change settings and put them into effect."""
        self._file.change(**changes)
        settings = self.settings
        if "quality" in changes and settings.quality:
            self.quality = settings.quality
            self.stage.set_quality(self.quality)
        self.stage.shakes = settings.camera_shake
        self.bindings = Bindings(settings.keys, self.window.key_cap, self._keys, self._mode_keys)
        self.window.set_mode(settings.fullscreen, settings.vsync)
        self.speakers.set_volumes(settings.master_volume, settings.effects_volume, settings.music_volume)

    def save_settings(self) -> None:
        self._file.save()

    def set_content(self, content: Content) -> None:
        if content is not self.kit.content:
            self.stage.set_content(content)
            self.speakers.set_content(content)
            self.kit.fit(content, self.settings.language, self.window.size, self.settings.interface_scale)

    def close(self) -> None:
        self.layers.clear()
        self.save_settings()
        self.speakers.close()
        self.window.close()
