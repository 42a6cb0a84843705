"""Joining as the character that this computer has on a server."""

from dataclasses import dataclass

from msgspec.structs import replace

from mmo.content import Content
from mmo.net.invite import Invite
from mmo.net.keyring import Keyring, KeyringError, Pass
from mmo.net.link import Link, LinkError, digest
from mmo.net.messages import PROTOCOL, RELEASE, Hello
from mmo.net.towns import Town
from mmo.net.words import plain


@dataclass(frozen=True)
class Visitor:
    """`name` counts only if a new character is made."""

    keyring: Keyring
    invite: Invite
    name: str = ""
    role: str = ""
    recovery_code: str = ""
    town: Town | None = None

    def join(self, content: Content) -> Link:
        """Blocks, and raises `LinkError`. The secret is that of the invite's key, which the link checks."""
        try:
            return self._join(self.keyring.pass_for(self.invite.key), content)
        except KeyringError as error:
            raise LinkError("keyring", str(error)) from error

    def _join(self, kept: Pass, content: Content) -> Link:
        cell = self.town.cell if self.town else ""
        wishes = plain(self.name), self.role, plain(self.recovery_code), cell
        hello = Hello(PROTOCOL, RELEASE, kept.secret, *wishes, digest(content.to_json()), bool(kept.name))
        try:
            link = Link(self.invite, hello, content)
        except LinkError as error:
            if error.reason != "forgotten":
                raise
            self.keyring.keep(self.invite.key, replace(kept, name=""))  # so the next try makes a new one
            raise LinkError(error.reason, kept.name) from None
        try:
            self.keyring.keep(self.invite.key, kept.held_by(link.name, str(self.invite)))
        except KeyringError:
            link.close()
            raise
        return link
