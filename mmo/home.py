"""Where saves, settings and logs are kept, and how a file is written so that nothing is lost."""

import os
from functools import partial
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    return Path(os.environ.get("MMO_HOME") or user_data_path("Hearthgate", appauthor=False))


def write_whole(path: Path, data: bytes, mode: int = 0o666) -> None:
    """A kill or a full disk at any moment leaves the old file or the new one."""
    target = Path(os.path.realpath(path))  # a link stays a link
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=mode)) as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def write_private(path: Path, data: bytes) -> None:
    """Only its owner can read the file."""
    write_whole(path, data, mode=0o600)


def is_replaceable(path: Path, mark: bytes) -> bool:
    """Whether nothing is there but an empty file, or one of ours with this mark near its start."""
    if not path.is_file():
        return not path.exists()
    with path.open("rb") as stream:
        start = stream.read(256)
    return not start or mark in start
