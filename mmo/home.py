"""Where saves, settings and logs are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    return Path(os.environ.get("MMO_HOME") or user_data_path("Hearthgate", appauthor=False))
