"""Each end proves that it knows the table's code, in a proof tied to the server's certificate.

This is SCRAM-SHA-256-PLUS (RFC 5802 and 7677). The code is never sent. A man in the middle has a
different certificate, so any proof that they relay fails.
"""

import contextlib
import hashlib
import secrets
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from scramp import ScramClient, ScramException, ScramMechanism

from twenty_one.net.phrases import spoken

_MECHANISM = "SCRAM-SHA-256-PLUS"
_SALT = secrets.token_bytes(16)


class Unproved(Exception):
    """The other end does not know the code, or has seen another certificate."""


class GuestsProof:
    def __init__(self, code: str, certificate: bytes) -> None:
        self._scram = ScramClient([_MECHANISM], "guest", spoken(code) or "-", _binding(certificate))
        self.opening: str = self._scram.get_client_first()

    def answer(self, challenge: str) -> str:
        try:
            self._scram.set_server_first(challenge)
            return str(self._scram.get_client_final())
        except ScramException:
            raise Unproved from None

    def check(self, hosts_proof: str) -> None:
        try:
            self._scram.set_server_final(hosts_proof)
        except ScramException:
            raise Unproved from None


class HostsProof:
    """Accepts any of several codes, since seated guests may still hold an earlier one."""

    def __init__(self, codes: Iterable[str], certificate: bytes) -> None:
        nonce, mechanism = secrets.token_hex(16), ScramMechanism(_MECHANISM)
        self._scrams = [
            mechanism.make_server(lambda _, c=code: _keys(c), _binding(certificate), nonce)
            for code in codes
        ]
        self._has_challenged = False

    def answer(self, message: str) -> str:
        for scram in self._scrams:
            with contextlib.suppress(ScramException):
                if self._has_challenged:
                    scram.set_client_final(message)
                    return str(scram.get_server_final())
                scram.set_client_first(message)
                challenge: str = scram.get_server_first()
                self._has_challenged = scram is self._scrams[-1]
                if self._has_challenged:
                    return challenge
        raise Unproved


def _binding(certificate: bytes) -> tuple[str, bytes]:
    return "tls-server-end-point", hashlib.sha256(certificate).digest()


@lru_cache(maxsize=64)
def _keys(code: str) -> Any:
    return ScramMechanism(_MECHANISM).make_auth_info(spoken(code), salt=_SALT)
