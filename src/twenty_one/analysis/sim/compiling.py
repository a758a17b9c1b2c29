"""Compiling the kernel. A damaged or unwritable cache only costs time."""

import contextlib
import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba

_CHECKSUM = "twenty-one-kernel.sha256"


def compile_cached(kernel: Any, first_call: Callable[[], object]) -> None:
    """Numba runs whatever it finds in its cache, so the files are checked first."""
    if kernel.signatures or numba.config.DISABLE_JIT:
        return
    folder = _sound_cache(kernel)
    if folder:
        kernel.enable_caching()
    try:
        first_call()
    except OSError:  # It is compiled, but could not be saved.
        first_call()
        return
    if folder:
        with contextlib.suppress(OSError):
            (folder / _CHECKSUM).write_bytes(_checksum(folder))


def _sound_cache(kernel: Any) -> Path | None:
    """The cache's folder, emptied unless it is as it was left. None if it cannot be used."""
    try:
        folder = Path(numba.njit(cache=True)(kernel.py_func).stats.cache_path)
        record = folder / _CHECKSUM
        if not record.is_file() or record.read_bytes() != _checksum(folder):
            for path in _files(folder):
                path.unlink()
    except (OSError, RuntimeError):
        return None
    return folder


def _files(folder: Path) -> list[Path]:
    return sorted(folder.glob("kernel.*.nb[ic]"))


def _checksum(folder: Path) -> bytes:
    """Of the source too, since Numba fails on a cache that names types which have moved."""
    paths = [*_files(folder), *sorted(Path(__file__).parent.glob("*.py"))]
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).digest()
