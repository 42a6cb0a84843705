"""The secrets by which servers know this player: one file for each server key."""

import secrets
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from mmo.home import write_private

SECRET_BYTES = 32


class KeyringError(Exception):
    """A pass cannot be read or written. The message names the file."""


class Pass(Struct, frozen=True):
    """`name` is empty until the server has made the character. `former` has recovery codes by name."""

    secret: bytes
    invite: str = ""
    name: str = ""
    recovery_code: str = ""
    town: str = ""  # only ever shown here; the server gets its cell
    former: dict[str, str] = {}
    version: int = 1

    def held_by(self, name: str, invite: str) -> "Pass":
        """A recovered character takes over the secret, so the one before it is left to its recovery code."""
        if name == self.name:
            return replace(self, invite=invite)
        former = self.former | {self.name: self.recovery_code} if self.name else self.former
        return Pass(self.secret, invite, name, former={it: code for it, code in former.items() if it != name})

    def opens(self, key: str) -> bool:
        return self.invite.endswith(f"/{key}")


class Keyring:
    def __init__(self, home: Path) -> None:
        self.folder = home / "passes"

    def pass_for(self, key: str) -> Pass:
        """A new secret is on disk before it is sent anywhere, so no character is made without it."""
        path = self.folder / f"{key}.json"
        try:
            return msgspec.json.decode(path.read_bytes(), type=Pass)
        except FileNotFoundError:
            return self.keep(key, Pass(secrets.token_bytes(SECRET_BYTES)))
        except (OSError, ValueError) as error:
            raise KeyringError(f"{path}: {error}") from error

    def keep(self, key: str, kept: Pass) -> Pass:
        path = self.folder / f"{key}.json"
        try:
            write_private(path, msgspec.json.format(msgspec.json.encode(kept)))
        except OSError as error:
            raise KeyringError(f"{path}: {error.strerror}") from error
        return kept

    def knows(self, key: str) -> bool:
        """Whether this computer has a character on that server."""
        return any(it.opens(key) for it in self.characters())

    def characters(self) -> list[Pass]:
        """The readable passes that have a character, the last used first."""
        found = []
        for path in sorted(self.folder.glob("*.json"), key=lambda path: -path.stat().st_mtime):
            try:
                found.append(self.pass_for(path.stem))
            except KeyringError:
                continue  # joining that server says what is wrong
        return [it for it in found if it.name]
