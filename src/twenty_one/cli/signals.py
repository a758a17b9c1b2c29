"""Ctrl-C, `kill` and a closed terminal all end a command in the same orderly way."""

import contextlib
import signal
from collections.abc import Callable, Iterator
from types import FrameType

_ENDINGS = [getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]


class Stopped(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number


def exit_status(interrupt: BaseException) -> int:
    """As shells have it: 130 for Ctrl-C, and 143 for SIGTERM."""
    return 128 + (interrupt.number if isinstance(interrupt, Stopped) else signal.SIGINT)


@contextlib.contextmanager
def raising() -> Iterator[None]:
    """An ending raises Stopped, wherever the program is."""

    def stop(number: int) -> None:
        raise Stopped(number)

    with _handled(stop):
        yield


@contextlib.contextmanager
def deferred(wind_down: Callable[[], object]) -> Iterator[None]:
    """For an event loop: an ending calls `wind_down`, and raises Stopped after the block."""
    received: list[int] = []

    def note(number: int) -> None:
        received.append(number)
        with contextlib.suppress(RuntimeError):  # The loop has ended already.
            wind_down()

    with _handled(note):
        yield
    if received:
        raise Stopped(received[0])


@contextlib.contextmanager
def _handled(handle: Callable[[int], None]) -> Iterator[None]:
    def handler(number: int, frame: FrameType | None) -> None:
        handle(number)

    # One that is ignored stays so: that is how nohup works.
    heeded = [number for number in _ENDINGS if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, handler) for number in heeded}
    try:
        yield
    finally:
        for number, old in before.items():
            signal.signal(number, old)
