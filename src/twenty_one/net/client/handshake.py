"""Opens an encrypted connection, and verifies that the server is the intended one."""

import asyncio
import contextlib
import ssl
from collections.abc import AsyncIterator
from typing import TypeVar

from msgspec import Struct

from twenty_one.errors import Failure
from twenty_one.net import protocol as p
from twenty_one.net.addresses import written
from twenty_one.net.auth import GuestsProof, Unproved
from twenty_one.net.tls import Trust, fingerprint, unverified

T = TypeVar("T")
_CONNECT_SECONDS = 8
_MAX_LINE_BYTES = 1024 * 1024


class Address(Struct, frozen=True):
    host: str
    port: int
    trust: Trust | None = None
    """How to verify a host that has supplied its own certificate."""

    def __str__(self) -> str:
        return written(self.host, self.port)


@contextlib.asynccontextmanager
async def connected(
    address: Address, tls: ssl.SSLContext | None, code: str
) -> AsyncIterator[tuple[asyncio.StreamReader, asyncio.StreamWriter, bytes]]:
    """Yield the streams and the server's certificate, before any name, code or token is sent."""
    with contextlib.ExitStack() as stack:
        async with asyncio.timeout(_CONNECT_SECONDS):
            reader, writer = await asyncio.open_connection(
                address.host, address.port, ssl=tls, limit=_MAX_LINE_BYTES
            )
            stack.callback(writer.close)
            if not tls:
                writer.write(p.encode(p.StartTls()))
            if not (await reader.readuntil()).startswith(b"TwentyOne"):
                raise Failure(f"What answers at {address} does not speak the TwentyOne protocol.")
            if not tls:
                await _expect(p.StartTls, reader, address)
                await writer.start_tls(unverified())
                await _expect(p.StartTls, reader, address)
            certificate = writer.get_extra_info("ssl_object").getpeercert(True)
            if not tls:
                await _prove(GuestsProof(code, certificate), reader, writer, address)
        if address.trust and address.trust.pinned not in (None, fingerprint(certificate)):
            raise Failure(f"The certificate of {address} does not match the fingerprint.")
        yield reader, writer, certificate


async def _prove(
    proof: GuestsProof, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, address: Address
) -> None:
    try:
        writer.write(p.encode(p.Scram(proof.opening)))
        challenge = await _expect(p.Scram, reader, address)
        writer.write(p.encode(p.Scram(proof.answer(challenge.data))))
        proof.check((await _expect(p.Scram, reader, address)).data)
    except Unproved:
        raise Failure(
            f"What answers at {address} does not know the code, so it is not your host."
        ) from None


async def _expect(kind: type[T], reader: asyncio.StreamReader, address: Address) -> T:
    message = p.read_server(await reader.readuntil())
    if isinstance(message, kind):
        return message
    if isinstance(message, p.Goodbye) and message.code != "bad-message":
        raise Failure(message.message)
    raise Failure(f"{address} will not encrypt, so nothing was sent.")
