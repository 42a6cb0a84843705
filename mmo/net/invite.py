"""Where a server is, and the key by which it is known."""

import re
from base64 import b32encode
from hashlib import sha256
from typing import NamedTuple, Self

from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

PORT = 7878
HOST = re.compile(r"[a-z0-9_]([a-z0-9_.-]{0,252})|[0-9a-f:.]{2,45}", re.IGNORECASE | re.ASCII)
_INVITE = re.compile(r"hearthgate://\[?(\S+?)\]?:(\d{1,5})/([a-z2-7]{32})\b", re.IGNORECASE | re.ASCII)
_LONGEST = 1000  # characters that are searched for an invite


class Invite(NamedTuple):
    host: str
    port: int
    key: str

    def __str__(self) -> str:
        return f"hearthgate://{self.address}/{self.key}"

    @property
    def address(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @classmethod
    def parse(cls, text: str) -> Self:
        """Finds the invite in whatever was pasted. Raises `ValueError` if there is none."""
        found = _INVITE.search(text[:_LONGEST])
        if not (found and HOST.fullmatch(found[1]) and 0 < int(found[2]) < 1 << 16):
            raise ValueError("an invite looks like hearthgate://HOST:PORT/KEY, with a key of 32 characters")
        return cls(found[1].lower(), int(found[2]), found[3].lower())


def fingerprint(certificate: x509.Certificate) -> str:
    """160 bits of the public key's SHA-256, so that a renewed certificate keeps its invite."""
    key = certificate.public_key().public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)
    return b32encode(sha256(key).digest()[:20]).decode().lower()
