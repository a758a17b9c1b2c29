"""Saying what is wrong with the database, and what to do about it."""

import sqlite3
from pathlib import Path

import msgspec

from twenty_one.errors import Failure

FAULTS = (sqlite3.Error, msgspec.DecodeError, OverflowError)
ELSEWHERE = "Move it aside, choose another with --db, or play with --no-save."
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_DISK_FAULTS = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_PERM,
)


class Busy(Failure):
    """Another program is in the middle of a write. Nothing was done, and it can be tried again."""


def explained(path: Path, error: Exception) -> Failure:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_BUSY:
        return Busy(f"{path} is held by another program, which may be suspended. Resume or end it.")
    if isinstance(error, OSError) or code in _DISK_FAULTS:
        return cannot_save(path, getattr(error, "strerror", None) or error)
    if isinstance(error, OverflowError):
        return Failure(f"An amount is too large to save in {path}. All that was shown is saved.")
    unreadable = isinstance(error, msgspec.DecodeError) or "decode to UTF-8" in str(error)
    if unreadable or code in _DAMAGE:
        return damaged(path, error)
    return Failure(f"SQLite {sqlite3.sqlite_version} cannot use {path}: {error}.")


def damaged(path: Path, reason: object) -> Failure:
    return Failure(f"{path} is damaged ({reason}), and was left as it is.\n{ELSEWHERE}")


def cannot_save(path: Path, reason: object) -> Failure:
    return Failure(
        f"Cannot save to {path}: {reason}. All that was shown is saved.\n"
        "Free some space or fix the permissions, or use --db or --no-save."
    )
