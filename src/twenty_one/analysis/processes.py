"""Processes for the other cores. NumPy's small steps hold the lock that threads would share."""

import multiprocessing
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor

from twenty_one.progress import unwatched, watching

_MOST_ON_WINDOWS = 61
"""A pool there refuses more processes."""


def start_at_once() -> bool:
    """By forking, which is safe only on Linux and with no other thread."""
    return sys.platform == "linux" and threading.active_count() == 1


def process_pool(jobs: int) -> ProcessPoolExecutor:
    jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    context = multiprocessing.get_context("fork" if start_at_once() else "spawn")
    pool = ProcessPoolExecutor(jobs, context, _leave_signals_to_the_parent)
    # A Ctrl-C that lands while a process is starting would be swallowed, with a traceback.
    _hold_signals(True)
    try:
        with watching(unwatched):  # A fork would otherwise draw its own bars over its parent's.
            for _ in range(jobs):
                pool.submit(int)
    finally:
        _hold_signals(False)
    return pool


def _hold_signals(are_held: bool) -> None:
    if sys.platform != "win32":
        how = signal.SIG_BLOCK if are_held else signal.SIG_UNBLOCK
        signal.pthread_sigmask(how, (signal.SIGINT, signal.SIGTERM, signal.SIGHUP))


def _leave_signals_to_the_parent() -> None:
    for number in signal.valid_signals():
        if callable(signal.getsignal(number)):
            signal.signal(number, signal.SIG_IGN if number == signal.SIGINT else signal.SIG_DFL)
    _hold_signals(False)
