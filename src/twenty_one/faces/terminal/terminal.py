"""Patches Textual's assumptions about the terminal while the full screen runs."""

import codecs
import contextlib
import functools
import sys
from collections.abc import Iterator
from typing import Any


@contextlib.contextmanager
def any_terminal() -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    from textual.drivers import linux_driver

    def forgiving(encoding: str) -> Any:
        return functools.partial(codecs.getincrementaldecoder(encoding), errors="replace")

    # Textual draws on standard error, which may be a file, and crashes on invalid UTF-8.
    with (
        _replaced(sys, "__stderr__", sys.__stdout__),
        _replaced(linux_driver, "getincrementaldecoder", forgiving),
    ):
        yield


@contextlib.contextmanager
def _replaced(module: object, name: str, value: object) -> Iterator[None]:
    before = getattr(module, name)
    setattr(module, name, value)
    try:
        yield
    finally:
        setattr(module, name, before)
