"""What is wrong with content, and where."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple


class Origin(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Fault(NamedTuple):
    origin: Origin
    message: str

    def __str__(self) -> str:
        return printable(f"{self.origin}: {self.message}")


class ContentError(Exception):
    """All the faults that were found, one `file:line: message` a line."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def printable(text: str) -> str:
    """Escapes control characters, so that text from a file cannot steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def closest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    word, choices = word.lower()[:100], list(known)
    in_a_folder = [choice for choice in choices if choice.endswith(f"/{word}")]
    matches = in_a_folder or get_close_matches(word, choices, n=1, cutoff=cutoff)
    return matches[0] if matches else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, or all of them if they are few."""
    choices = sorted(known)
    if match := closest(word, choices):
        return f"; did you mean `{match}`?"
    return f"; known here: {', '.join(choices)}" if 0 < len(choices) <= 12 else ""
