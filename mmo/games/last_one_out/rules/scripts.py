"""Runs a challenge's Python, from the game's own folder or from a mod that the host trusts."""

import sys
from collections.abc import Sequence
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

from mmo.content.folders import SHIPPED
from mmo.games.last_one_out.folders import ROOT
from mmo.games.last_one_out.models import Challenge
from mmo.games.last_one_out.rules.fuse import LAP, Fuse, fused


class Scripts:
    def __init__(self, trusted: Sequence[Path]) -> None:
        self._roots = (*reversed(trusted), SHIPPED)
        self._found: dict[tuple[str, str], Path | None] = {}

    def find(self, challenge: Challenge, name: str) -> Path | None:
        key = challenge.folder, name
        if key not in self._found:
            files = (root / "scenes" / ROOT / challenge.folder / name for root in self._roots)
            self._found[key] = next(filter(Path.is_file, files), None)
        return self._found[key]

    def load(self, challenge: Challenge, name: str, fuse: Fuse) -> Any:
        """A fresh module each time, so that no state leaks from one round or match into another."""
        file = self.find(challenge, name)
        if file is None:
            raise FileNotFoundError(f"this host has no {name} for {challenge.folder}")
        spec = spec_from_file_location("challenge", file)
        assert spec
        module = sys.modules["challenge"] = module_from_spec(spec)  # where dataclasses look for it
        vars(module)[LAP] = fuse.lap
        exec(fused(file.read_bytes(), str(file)), vars(module))
        return module
