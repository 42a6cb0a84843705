"""Keeps content in step with its files."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from mmo.content import ContentError, Recipe
from mmo.content.faults import Fault, Origin
from mmo.content.recipe import Edition
from mmo.content.tree import Value
from mmo.workbench.watch import Watch


class Reloader:
    """`edition` is the last that was sound and accepted. `faults` is what holds back the files' state."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.edition = recipe.first_edition
        self.faults: list[Fault] = []
        self.watch = Watch([recipe.base / "data", recipe.base / "scenes", *recipe.mods])
        self._touched: set[Path] = set()  # since `edition`

    def poll(self, accept: Callable[[Edition], None]) -> None:
        """After a save, offers the new edition to `accept`, which may refuse it with a ContentError."""
        if (saved := self.watch.saved()) is None:
            return
        self._touched |= saved
        try:
            self._refuse_emptied_files()
            edition = self.recipe.load()
            accept(edition)
        except ContentError as error:
            self.faults = error.faults
        else:
            self.edition, self.faults = edition, []
            self._touched.clear()

    def close(self) -> None:
        self.watch.close()

    def _refuse_emptied_files(self) -> None:
        """An empty file is valid, but here it is far more likely the first half of a save."""
        empty = set()
        for file in self._touched:
            with suppress(OSError):
                if file.is_file() and not file.stat().st_size:
                    empty.add(file.resolve())
        used = set(_files(self.edition.tree)) if empty else ()
        if emptied := [file for file in used if Path(file).resolve() in empty]:
            message = "the file is empty; delete it to drop what it held"
            raise ContentError(Fault(Origin(file, 1), message) for file in emptied)


def _files(value: Value) -> Iterator[str]:
    yield value.origin.file
    for inner in value.entries.values():
        yield from _files(inner)
