"""The settings screen. A control's action is the name of the setting that it changes."""

from collections.abc import Sequence
from typing import Any, get_args

from mmo.client import inputs
from mmo.client.bindings import chord_of, role_actions
from mmo.client.menus.menu import Menu
from mmo.client.render.quality import Quality
from mmo.client.settings import Settings
from mmo.client.shell import Shell
from mmo.client.ui.controls import Action
from mmo.client.ui.kit import Values
from mmo.content.models.base import LANGUAGES

_PAGES = ("general", "picture", "sound", "mouse", "keys")
_CHOICES: dict[str, Sequence[Any]] = {
    "language": LANGUAGES,
    "interface_scale": (0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.3),
    "quality": get_args(Quality),
    "frame_limit": (30, 60, 90, 120, 144, 240, None),
}
_PERCENTAGES = ("interface_scale", "master_volume", "effects_volume", "music_volume", "mouse_speed")
_SHOWN = Settings.model_fields.keys() - {"version", "keys", "learned"}


class Options(Menu):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "menus/settings")
        self._page = _PAGES[0]
        self._rebinding: str | None = None
        self._just_bound = False  # an arrow key that has been bound must not also move the focus

    def values(self) -> Values:
        kit, settings = self.kit, self.shell.settings
        limit = settings.frame_limit
        return {
            **{name: getattr(settings, name) for name in _SHOWN},
            **{f"{name}_percent": round(getattr(settings, name) * 100) for name in _PERCENTAGES},
            **{f"on_{page}": page == self._page for page in _PAGES},
            "pages": [
                {"id": page, "name": kit.say(f"menus.{page}"), "open": page == self._page} for page in _PAGES
            ],
            "language": kit.say("menus.language"),
            "quality": kit.say(f"menus.{self.shell.quality}"),
            "frame_limit": limit or kit.say("menus.unlimited"),
            "bindings": self._bindings() if self._page == "keys" else [],
        }

    def act(self, action: Action) -> None:
        shell, (name, item, value) = self.shell, action
        if name == "page":
            self._page = item
        elif name == "rebind":
            self._rebinding = item
        elif name == "reset_keys":
            shell.change(keys={})
        elif name == "hints":
            shell.change(hints=value, learned=())
        elif options := _CHOICES.get(name):
            now = shell.quality if name == "quality" else getattr(shell.settings, name)
            index = options.index(now) + value if now in options else 0
            shell.change(**{name: options[index % len(options)]})
        elif name in _SHOWN:
            if name in ("master_volume", "effects_volume") and value != getattr(shell.settings, name):
                shell.speakers.play("ui_click")  # something to judge the volume by
            shell.change(**{name: value})

    def handle(self, event: inputs.Input) -> bool:
        just_bound, self._just_bound = self._just_bound, False
        if not self._rebinding:
            return (just_bound and isinstance(event, inputs.Stepped)) or super().handle(event)
        match event:
            case inputs.KeyDown(key="escape") | inputs.PointerDown() | inputs.FocusLost():
                self._rebinding = None
            case inputs.KeyDown(key=key) if key not in ("alt", "f11"):
                self._rebind(self._rebinding, chord_of(event))
                self._rebinding, self._just_bound = None, True
        return True

    def close(self) -> None:
        self.shell.save_settings()

    def _rebind(self, action: str, chord: str) -> None:
        shell, before = self.shell, self.shell.bindings.chords
        shell.change(keys=shell.bindings.rebound(action, chord))
        for other, name in self._names().items():
            if other != action and shell.bindings.chords[other] != before[other]:
                shell.toasts.show("menus.swapped", f"{name}: {shell.bindings.label(other, self.kit)}")

    def _names(self) -> dict[str, str]:
        kit, content = self.kit, self.kit.content
        roles = {action: content.roles[role] for action, role in role_actions(content).items()}
        names = {}
        for action in self.shell.bindings.chords:
            if action in roles:
                names[action] = kit.say("actions.role", name=roles[action].name.say(kit.language))
            elif not action.startswith("role_"):
                names[action] = kit.say(action if "." in action else f"actions.{action}")
        return names

    def _bindings(self) -> list[Values]:
        kit = self.kit
        waiting = kit.say("menus.press_a_key")
        return [
            {
                "id": action,
                "name": name,
                "key": waiting if action == self._rebinding else self.shell.bindings.label(action, kit),
            }
            for action, name in self._names().items()
        ]
