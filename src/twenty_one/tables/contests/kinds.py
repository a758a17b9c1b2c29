"""A contest stands under a field of its own, in a view that programs read and in a saved table."""

from typing import Any

import msgspec
from msgspec.structs import asdict

from twenty_one.tables.contest import Contest
from twenty_one.tables.contests.daily.contest import Daily
from twenty_one.tables.contests.tournament.match import Match
from twenty_one.tables.run.state import Run
from twenty_one.tables.view import View


class PublishedView(View, frozen=True):
    match: Match | None = None
    daily: Daily | None = None


KINDS: tuple[type[Contest], ...] = (Match, Daily, Run)


def published(view: View) -> PublishedView:
    fields = asdict(view)
    if contest := fields.pop("contest"):
        fields[contest.key] = contest
    return PublishedView(**fields)


def received(view: PublishedView) -> View:
    fields: dict[str, Any] = {name: getattr(view, name) for name in View.__struct_fields__}
    fields["contest"] = contest_in(view)
    return View(**fields)


def contest_in(holder: object) -> Contest | None:
    for kind in KINDS:
        if state := getattr(holder, kind.key, None):
            return msgspec.convert(state, kind, from_attributes=True)
    return None
