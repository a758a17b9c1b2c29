import time

from msgspec import Struct

from twenty_one.net.event_loop import MOST_CONNECTIONS


class Limits(Struct, frozen=True):
    connections: int = min(2000, MOST_CONNECTIONS)
    per_address: int = 64
    hello_seconds: float = 60
    wrong_code_seconds: float = 1
    messages_a_second: float = 200
    message_burst: int = 400
    chats_a_second: float = 1
    chat_burst: int = 10
    unsent_bytes: int = 256 * 1024


class Allowance:
    """A token bucket: `burst` at once, and `rate` a second after that."""

    def __init__(self, rate: float, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._at = float(burst), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left, self._at = min(self._burst, self._left + (now - self._at) * self._rate), now
        if self._left < 1:
            return False
        self._left -= 1
        return True
