"""The client's socket. It lives in a thread of its own, and reconnects by itself."""

import asyncio
import contextlib
import ssl
import threading
import time
from concurrent.futures import Future

from msgspec.structs import replace

from twenty_one.engine.events import Notice
from twenty_one.engine.shuffle import digest
from twenty_one.errors import Failure, NameTaken, Refusal
from twenty_one.net import protocol as p
from twenty_one.net.client.handshake import Address, connected
from twenty_one.net.client.shuffle_check import ShuffleCheck
from twenty_one.net.client.sitting import Arrival, RemoteSitting
from twenty_one.net.client.tokens import Tokens
from twenty_one.net.limits import Allowance, Limits
from twenty_one.net.tls import token_hint

_QUIET_SECONDS = 10
_RECONNECT_SECONDS = 120
_GOODBYE_SECONDS = 2
_ASK_THE_HOST = "Ask the host to show the invitation again."


class Client:
    def __init__(
        self, address: Address, hello: p.Hello, tokens: Tokens, shuffle_check: ShuffleCheck
    ) -> None:
        self._tokens = tokens
        self._certificate = b""
        self._address, self._hello, self._shuffle_check = address, hello, shuffle_check
        self._tls = address.trust.context() if address.trust else None
        self._loop = asyncio.new_event_loop()
        self._outbox: asyncio.Queue[p.FromClient] = asyncio.Queue()
        self._arrived: list[Arrival] = []
        self._seated: Future[RemoteSitting] = Future()
        self._thread = threading.Thread(target=self._live, daemon=True)
        self._lost_at: float | None = None

    def join(self) -> RemoteSitting:
        """Connect, and wait for the first view of the table."""
        self._thread.start()
        return self._seated.result()

    def leave(self) -> None:
        """Say goodbye, and wait briefly in case the server then reveals the shoe's secret."""
        self._seated.result().wake = lambda: None
        if self._lost_at is None:
            self._transmit(p.Bye())
            self._thread.join(_GOODBYE_SECONDS)

    def _transmit(self, message: p.FromClient) -> None:
        with contextlib.suppress(RuntimeError):  # The connection has ended, and the news says so.
            self._loop.call_soon_threadsafe(self._outbox.put_nowait, message)

    def _live(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._run())

    async def _run(self) -> None:
        while True:
            try:
                await self._rounds()
                return
            except (Refusal, Failure) as final:
                self._fail(final if isinstance(final, Failure) else Failure(str(final)))
                return
            except (OSError, EOFError, ValueError, asyncio.LimitOverrunError) as error:
                if not self._seated.done():
                    self._fail(Failure(self._unreachable(error)))
                    return
            if self._lost_at is None:
                self._lost_at = time.monotonic()
                self._arrive(Notice("reconnecting", "The connection is lost. Trying again..."))
            if time.monotonic() - self._lost_at > _RECONNECT_SECONDS:
                self._fail(Failure(f"Lost {self._address}. Join again to go back to your seat."))
                return
            await asyncio.sleep(0.5)

    async def _rounds(self) -> None:
        """Run one connection, from hello to goodbye."""
        async with connected(self._address, self._tls, self._hello.code) as connection:
            reader, writer, self._certificate = connection
            self._hello = replace(self._hello, token=self._tokens.fresh())
            writer.write(p.encode(self._hello))
            self._outbox = asyncio.Queue()
            sending = asyncio.create_task(self._send(writer))
            try:
                while self._receive(p.read_server(await self._next_line(reader))):
                    pass
            finally:
                sending.cancel()

    async def _next_line(self, reader: asyncio.StreamReader) -> bytes:
        try:
            async with asyncio.timeout(_QUIET_SECONDS):
                return await reader.readuntil()
        except TimeoutError:
            self._outbox.put_nowait(p.Ping())
            return await asyncio.wait_for(reader.readuntil(), _QUIET_SECONDS)

    async def _send(self, writer: asyncio.StreamWriter) -> None:
        """Send queued messages within the server's rate limit, which a script could exceed."""
        allowance = Allowance(0.9 * Limits().messages_a_second, Limits().message_burst // 2)
        while message := await self._outbox.get():
            while not allowance.spend():
                await asyncio.sleep(0.005)
            writer.write(p.encode(message))

    def _receive(self, message: p.FromServer | None) -> bool:
        """Handle a message. Returns whether to keep reading."""
        match message:
            case None:
                return True
            case p.Welcome() if message.protocol != p.VERSION:
                raise Failure(
                    f"The server speaks protocol {message.protocol}, and this client {p.VERSION}."
                )
            case p.Challenge(hint):
                self._claim(hint)
                return True
            case p.Welcome():
                self._welcomed(message)
            case p.Goodbye(code, told) if code not in ("bye", "closed", "kicked"):
                if code in ("name-taken", "not-admitted", "wrong-code"):
                    self._tokens.refused()
                raise Failure(told)
            case p.Pledge():
                self._outbox.put_nowait(self._shuffle_check.pledged(message))
            case p.Shuffle():
                self._shuffle_check.shuffled(message)
            case p.TableUpdate():
                self._shuffle_check.saw(message)
            case p.Secret() if verdict := self._shuffle_check.revealed(message):
                self._arrive(verdict)
        self._arrive(message)
        return not isinstance(message, p.Goodbye)

    def _claim(self, hint: str) -> None:
        """Answer a challenge with the token that matches `hint`, never with another server's."""
        self._tokens.refused()
        held = (
            one for one in self._tokens.held() if token_hint(self._certificate, digest(one)) == hint
        )
        token = next(held, None) or (p.CLAIMS in self._hello.features and self._tokens.fresh())
        if not token:
            raise NameTaken(f"The name {self._hello.name} belongs to someone who has played here.")
        self._hello = replace(self._hello, token=token)
        self._outbox.put_nowait(self._hello)

    def _welcomed(self, welcome: p.Welcome) -> None:
        self._tokens.accepted(self._hello.token)
        if self._tokens.unsaved and not self._seated.done():
            told = (
                f"Cannot save the token that owns your name ({self._tokens.unsaved}). "
                "Once you leave, only the host can give the name back."
            )
            self._arrive(Notice("token-unsaved", told))
        self._hello = replace(self._hello, table=welcome.table, friend=None)
        self._lost_at = None
        for ask in self._shuffle_check.connected():
            self._outbox.put_nowait(ask)

    def _arrive(self, arrival: Arrival) -> None:
        if self._seated.done():
            sitting = self._seated.result()
            sitting.inbox.append(arrival)
            sitting.wake()
        elif isinstance(arrival, p.TableUpdate):
            self._seated.set_result(RemoteSitting(self._arrived, arrival, self._transmit))
        elif isinstance(arrival, p.Goodbye):
            raise Failure(arrival.message)
        else:
            self._arrived.append(arrival)

    def _fail(self, failure: Failure) -> None:
        if self._seated.done():
            self._arrive(failure)
        else:
            self._seated.set_exception(failure)

    def _unreachable(self, error: Exception) -> str:
        address = self._address
        if isinstance(error, ssl.SSLCertVerificationError):
            named = address.trust and address.trust.authority
            advice = (
                f"Join by a name that its certificate holds, check {named}, or use --fingerprint."
                if named
                else "Use --fingerprint or --tls-ca."
            )
            return f"Cannot trust {address} ({error.verify_message.rstrip('.')}). {advice}"
        if isinstance(error, ssl.SSLError):
            return f"{address} does not speak TLS. Leave out the TLS options."
        if isinstance(error, EOFError | ConnectionResetError):
            return (
                f"{address} hung up at once. If it uses TLS, add --tls, --tls-ca or --fingerprint."
            )
        if isinstance(error, ConnectionRefusedError):
            return f"Cannot reach {address}: nothing is listening there. {_ASK_THE_HOST}"
        reason = getattr(error, "strerror", None) or str(error) or "no answer"
        return f"Cannot reach {address}: {reason}. {_ASK_THE_HOST}"
