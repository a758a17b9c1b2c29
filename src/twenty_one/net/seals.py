"""A token, sealed so that only a server which already holds its hash can open it.

This is the client's proof in SCRAM (RFC 5802): the token, XORed with an HMAC keyed by its hash. So
a server is known by what it stores, whatever its address and code, and one that merely claims to be
it learns nothing.
"""

import hmac

from twenty_one.engine.shuffle import digest
from twenty_one.net.phrases import spoken


def sealed(token: str, nonce: str, code: str) -> str:
    """The token is 32 ASCII characters."""
    return _masked(token.encode(), digest(token), nonce, code).hex()


def unsealed(seal: str, token_hash: str, nonce: str, code: str) -> str:
    return _masked(bytes.fromhex(seal), token_hash, nonce, code).decode("latin-1")


def _masked(data: bytes, token_hash: str, nonce: str, code: str) -> bytes:
    mask = hmac.digest(token_hash.encode(), f"{nonce}/{spoken(code)}".encode(), "sha256")
    return bytes(one ^ other for one, other in zip(data, mask, strict=True))
