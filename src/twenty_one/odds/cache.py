"""Whole-table odds, kept on disk. A missing, damaged or unwritable cache only costs time."""

import contextlib
import os
from collections.abc import Callable
from pathlib import Path

import msgspec
import platformdirs
from msgspec.structs import replace

from twenty_one.game.rules import Rules
from twenty_one.game.shuffle import digest
from twenty_one.odds.chart import TableOdds
from twenty_one.rulebook.keys import rules_key

METHOD = 1
"""Raise this whenever a change to the method changes a figure."""
_known: dict[Path, TableOdds] = {}


def table_odds(rules: Rules, progress: Callable[[], object] = lambda: None) -> TableOdds:
    if odds := cached_odds(rules):
        return odds
    from twenty_one.odds.whole_table import solve_table

    path = _path(rules)
    odds = _known[path] = solve_table(rules, progress=progress)
    text = msgspec.json.encode(odds).decode()
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"{digest(path.name + text)}\n{text}", encoding="utf-8")
    return odds


def cached_odds(rules: Rules) -> TableOdds | None:
    path = _path(rules)
    if path not in _known and (odds := _read(path)):
        _known[path] = odds
    return _known.get(path)


def _read(path: Path) -> TableOdds | None:
    with contextlib.suppress(OSError, ValueError, msgspec.DecodeError):
        checksum, text = path.read_text(encoding="utf-8").split("\n")
        if checksum == digest(path.name + text):
            return msgspec.json.decode(text, type=TableOdds)
    return None


def cache_folder() -> Path:
    named = os.environ.get("TWENTY_ONE_CACHE")
    return Path(named) if named else platformdirs.user_cache_path("twenty-one", appauthor=False)


def _path(rules: Rules) -> Path:
    that_matter = replace(rules, penetration=0, insurance=False, side_bets=(), min_bet=1, max_bet=0)
    key = digest(rules_key(that_matter))
    return cache_folder() / f"odds-{METHOD}-{key[:24]}"
