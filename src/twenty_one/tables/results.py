"""How people have done in contests."""

from collections.abc import Iterable

from msgspec import Struct


class ContestResult(Struct, frozen=True):
    """The field names match the database's columns."""

    kind: str
    which: str
    """A daily's date, or a tournament's venue if it has one."""
    net_cents: int
    place: int | None = None
    players: int | None = None
    par_cents: int | None = None
    accuracy_pct: float | None = None


def that_count(results: Iterable[ContestResult]) -> list[ContestResult]:
    """The results that count: every one with a place, and only the first try at any other."""
    kept: dict[object, ContestResult] = {}
    for number, result in enumerate(results):
        kept.setdefault(number if result.place else (result.kind, result.which), result)
    return list(kept.values())
