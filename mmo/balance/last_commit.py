"""The content as it was last committed."""

import subprocess
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory


@contextmanager
def last_commit(folder: Path) -> Iterator[Path | None]:
    """A copy of the folder's committed `data/` and `scenes/`, or None if git does not track them."""
    command = ["git", "-C", str(folder), "archive", "--format=zip", "HEAD", "data", "scenes"]
    archive = subprocess.run(command, capture_output=True, check=False) if which("git") else None
    if not archive or archive.returncode:
        yield None
        return
    with TemporaryDirectory(prefix="last-commit-") as copy:
        zipfile.ZipFile(BytesIO(archive.stdout)).extractall(copy)
        yield Path(copy)
