"""What players may type. The server enforces it, and the client knows it so as to say so early."""

import re
import unicodedata

LONGEST_NAME = 20
LONGEST_LINE = 240
_NAME = re.compile(r"[^\W_]+(?:[ '-][^\W_]+)*")


def plain(text: str) -> str:
    """One line, without the characters that steer a terminal or the direction of writing."""
    words = unicodedata.normalize("NFC", text[:LONGEST_LINE]).split()
    return "".join(filter(str.isprintable, " ".join(words))).strip()


def is_name(text: str) -> bool:
    """Letters and digits, with single spaces, hyphens or apostrophes between them."""
    return 2 <= len(text) <= LONGEST_NAME and bool(_NAME.fullmatch(text))


def folded(name: str) -> str:
    """Names that differ only in case or in the form of their letters are one name."""
    return unicodedata.normalize("NFKC", plain(name)).casefold()
