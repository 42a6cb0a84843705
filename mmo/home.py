"""Where saves, settings and logs are kept."""

import os
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_data_path


def home() -> Path:
    return Path(os.environ.get("MMO_HOME") or user_data_path("Hearthgate", appauthor=False))


def write_private(path: Path, data: bytes) -> None:
    """Only its owner can read the file. A kill at any moment leaves the old one or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, prefix=f"{path.stem}-", delete=False) as draft:
        draft.write(data)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)
