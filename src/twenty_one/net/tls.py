import hashlib
import re
import ssl
from pathlib import Path

from msgspec import Struct

from twenty_one.errors import Refusal


class Trust(Struct, frozen=True):
    """How a client verifies the server: by fingerprint, a named authority or the system's CAs."""

    authority: str | None = None
    pinned: str | None = None

    def context(self) -> ssl.SSLContext:
        try:
            context = ssl.create_default_context(cafile=self.authority)
        except OSError as error:
            raise Refusal(
                "bad-tls", f"{self.authority}: not a usable certificate ({error.strerror})."
            ) from None
        # On since Python 3.13, this refuses an authority made by a plain `openssl req -x509`.
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT
        if self.pinned:
            context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        return context


def read_fingerprint(typed: str) -> str:
    digits = typed.lower().removeprefix("sha256").replace(":", "").strip("= ")
    if not re.fullmatch(r"[0-9a-f]{64}", digits):
        raise Refusal("bad-tls", "A fingerprint is the certificate's SHA-256: 64 hex digits.")
    return digits


def fingerprint(der: bytes) -> str:
    return hashlib.sha256(der).hexdigest()


def unverified() -> ssl.SSLContext:
    """A TLS context that skips certificate checks, for a server that proves it knows the code."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


def token_hint(certificate: bytes, token_hash: str) -> str:
    """A hash that tells a client which token to send. It is valid only with this certificate."""
    return hashlib.sha256(f"{fingerprint(certificate)}/{token_hash}".encode()).hexdigest()


def server_tls(certificate: str, key: str | None) -> tuple[ssl.SSLContext, bytes]:
    """The context, and the certificate in DER."""
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key, password="")
        pem = Path(certificate).read_text(encoding="latin-1")
        first = pem[pem.index(ssl.PEM_HEADER) : pem.index(ssl.PEM_FOOTER) + len(ssl.PEM_FOOTER)]
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise Refusal(
            "bad-tls", f"Cannot use {certificate} as a PEM certificate with its key: {reason}."
        ) from None
    return context, ssl.PEM_cert_to_DER_cert(first)
