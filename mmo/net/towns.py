"""The towns of 15,000 people or more, each with its H3 cell at resolution 3. `towns.md` has the source."""

import gzip
import unicodedata
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

RESOLUTION = 3


class Town(NamedTuple):
    name: str
    country: str
    cell: str

    def __str__(self) -> str:
        return f"{self.name}, {self.country}"


def find_towns(typed: str, most: int = 8) -> list[Town]:
    """The largest towns with a name that begins so, whatever the case and the accents."""
    name, _, country = (_bare(part.strip()) for part in typed.partition(","))
    found = (
        town for names, town in _towns() if f"|{name}" in names and _bare(town.country).startswith(country)
    )
    return list(islice(found, most)) if name else []


@cache
def _towns() -> list[tuple[str, Town]]:
    rows = gzip.decompress(Path(__file__).with_name("towns.tsv.gz").read_bytes()).decode().splitlines()
    return [
        (_bare(f"|{name}|{aliases}"), Town(name, country, cell))
        for name, country, cell, aliases in (row.split("\t") for row in rows)
    ]


def _bare(text: str) -> str:
    if text.isascii():
        return text.lower()
    return "".join(
        char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char)
    )
