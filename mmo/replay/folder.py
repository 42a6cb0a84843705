"""The user's own replays."""

from datetime import datetime
from itertools import count
from pathlib import Path

from mmo.home import home


def fresh_path() -> Path:
    """Named after this moment, so that the names sort by age."""
    return unused(home() / "replays" / f"{datetime.now():%Y-%m-%d_%H-%M-%S}.replay")


def unused(file: Path) -> Path:
    """The file, or else the first free one of `name-2`, `name-3` and so on."""
    names = (file.with_stem(f"{file.stem}-{number}") if number > 1 else file for number in count(1))
    return next(name for name in names if not name.exists())


def saved_replays() -> list[Path]:
    return sorted((home() / "replays").glob("*.replay"), key=lambda file: file.stem, reverse=True)
