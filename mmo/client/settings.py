"""The player's settings, and the file that keeps them."""

import json
import locale
import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from mmo.client.render.quality import Quality
from mmo.home import write_private

Volume = Annotated[float, Field(ge=0, le=1)]

_FILE = "settings.json"


def _system_language() -> Literal["en", "de"]:
    name = os.environ.get("LANG") or locale.getlocale()[0] or ""
    return "de" if name.lower().startswith(("de", "german")) else "en"


class Settings(BaseModel):
    """Keys that this version does not know are kept, for the version that wrote them."""

    model_config = ConfigDict(extra="allow", frozen=True, allow_inf_nan=False)

    version: int = 1
    language: Literal["en", "de"] = Field(default_factory=_system_language)
    interface_scale: Annotated[float, Field(ge=0.5, le=2)] = 1
    hints: bool = True
    quality: Quality | None = None  # until the first start has picked one
    fullscreen: bool = False
    vsync: bool = True
    frame_limit: Annotated[int, Field(ge=10, le=1000)] | None = 144
    camera_shake: bool = True
    master_volume: Volume = 0.8
    effects_volume: Volume = 0.8
    music_volume: Volume = 0.5
    mouse_speed: Annotated[float, Field(ge=0.05, le=10)] = 1
    invert_x: bool = False
    invert_y: bool = False
    keys: dict[str, str] = {}  # only those that differ from the defaults
    learned: tuple[str, ...] = ()  # the hints that have done their job


class SettingsFile:
    """`tell` takes a key in `data/text/notices.yaml` and its detail."""

    def __init__(self, folder: Path, tell: Callable[[str, str], None]) -> None:
        self._path, self._tell = folder / _FILE, tell
        self._writable = True
        self.now = self._saved = self._load()

    def change(self, **changes: Any) -> None:
        self.now = self.now.model_copy(update=changes)

    def save(self) -> None:
        """Write what has changed. A kill at any moment leaves the old file or the new one."""
        if not self._writable or (self.now == self._saved and self._path.exists()):
            return
        self._saved = self.now
        try:
            write_private(self._path, self.now.model_dump_json(indent=2).encode())
        except OSError as error:
            self._tell("settings_not_saved", error.strerror or str(error))

    def _load(self) -> Settings:
        try:
            stored = self._path.read_bytes()
            settings, whole = _salvage(stored)
            if not whole:
                names = (self._path.with_name(f"settings.damaged-{number}.json") for number in count(1))
                kept = self._path.rename(next(name for name in names if not name.exists()))
                self._tell("settings_damaged", str(kept))
            return settings
        except FileNotFoundError:
            pass
        except OSError as error:
            self._writable = False
            self._tell("settings_not_saved", error.strerror or str(error))
        return Settings()


def chosen_language(folder: Path) -> str:
    """For a message before the window opens. It leaves a damaged file for the window to report."""
    with suppress(OSError):
        return _salvage((folder / _FILE).read_bytes())[0].language
    return _system_language()


def _salvage(stored: bytes) -> tuple[Settings, bool]:
    """All that can be used of a file, and whether that is all of it."""
    try:
        values = json.loads(stored)
        return Settings.model_validate(values), True
    except ValidationError as error:
        faulty = {fault["loc"][0] for fault in error.errors() if fault["loc"]}
        usable = {key: values[key] for key in values.keys() - faulty} if faulty else {}
        return Settings.model_validate(usable), False
    except (ValueError, RecursionError):
        return Settings(), False
