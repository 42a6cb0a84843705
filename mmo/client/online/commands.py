"""What a line that is typed into the chat asks for."""

from collections.abc import Collection
from typing import NamedTuple

from mmo.net.messages import AskAlong, LeaveParty, Say, SetTie, Tie, Visit
from mmo.net.words import folded
from mmo.protocol.intentions import Message

_REPORTS, SANCTIONS = ("status", "who", "bans"), ("kick", "ban", "unban")  # the operator's
_TIES: dict[str, Tie] = {"friend": "friend", "mute": "mute", "block": "block"}


class ForOperator(NamedTuple):
    command: str
    name: str = ""


def read(
    line: str, emotes: Collection[str], names: Collection[str], whisperer: str
) -> Message | ForOperator | None:
    """None if it is not understood. `names` tell where a whisper's name ends, as it can have spaces."""
    if not line.startswith("/"):
        return Say("say", line)
    word, _, rest = line[1:].partition(" ")
    word, rest = word.lower(), rest.strip()
    name = rest.strip('"')
    match word:
        case "s" | "say":
            return Say("say", rest)
        case "p" | "party":
            return Say("party", rest)
        case "r" | "reply" if whisperer:
            return Say("whisper", rest, whisperer)
        case "w" | "whisper" if rest:
            to, text = _addressed(rest, names)
            return Say("whisper", text, to)
        case "invite" if name:
            return AskAlong(name)
        case "leave":
            return LeaveParty()
        case "visit" if name:
            return Visit(name)
    if name and (tie := _TIES.get(word.removeprefix("un"))):
        return SetTie(name, tie, on=not word.startswith("un"))
    if word in emotes:
        return Say("emote", word)
    if word in _REPORTS:
        return ForOperator(word)
    return ForOperator(word, name) if word in SANCTIONS else None


def _addressed(rest: str, names: Collection[str]) -> tuple[str, str]:
    """The longest known name that it begins with, or what stands in quotes, or its first word."""
    if rest.startswith('"'):
        name, _, text = rest[1:].partition('"')
        return name, text.strip()
    words, known = rest.split(" "), set(map(folded, names))
    count = next((it for it in range(len(words) - 1, 1, -1) if folded(" ".join(words[:it])) in known), 1)
    return " ".join(words[:count]), " ".join(words[count:])
