"""The key by which clients know the server."""

import ssl
from datetime import UTC, datetime
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from mmo.home import write_private
from mmo.net.invite import fingerprint


def credentials(certificate: Path, key: Path | None = None) -> tuple[ssl.SSLContext, str]:
    """For PEM files, the server's side of TLS and the fingerprint. Raises `OSError` or `ValueError`."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version, context.num_tickets = ssl.TLSVersion.TLSv1_3, 0
    try:
        context.load_cert_chain(certificate, key, password="")  # never a prompt, which nobody may see
    except ssl.SSLError as error:
        raise ValueError("it must be PEM, and come with its own private key, without a passphrase") from error
    return context, fingerprint(x509.load_pem_x509_certificates(certificate.read_bytes())[0])


def own_certificate(folder: Path) -> Path:
    """Made at the first start. Clients trust the key itself, so it names no host and never expires."""
    path = folder / "key.pem"
    if not path.exists():
        key = ec.generate_private_key(ec.SECP256R1())
        name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Hearthgate")])
        span = datetime(2020, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, tzinfo=UTC)
        draft = x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), *span)
        pem, pkcs8 = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
        private = key.private_bytes(pem, pkcs8, serialization.NoEncryption())
        write_private(path, private + draft.sign(key, hashes.SHA256()).public_bytes(pem))
    return path
