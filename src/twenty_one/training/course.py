"""The way from the chart to a check-out: its steps, their pass marks, and a player's progress."""

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.analysis.cache import code_digest, kept
from twenty_one.analysis.counting.saved_plan import Trip
from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.strategy.standard import Standard
from twenty_one.engine.money import DOLLAR
from twenty_one.engine.rulebook.files import RuleSet, plain_casino
from twenty_one.progress import ShareOut, in_turn
from twenty_one.storage.database import Database
from twenty_one.storage.learning import Mark, course_marks, keep_mark

CARDS_IN_A_COUNT = 20
_UNIT, _SPREAD, _BANKROLL, _AN_HOUR = 10 * DOLLAR, 12, 15_000 * DOLLAR, 100


class Hurdle(Struct, frozen=True):
    name: str
    """That of its drill."""
    title: str
    questions: int = 0
    right: int = 0
    seconds: float = 0
    """For the median answer."""

    def is_passed_by(self, right: int, seconds: float) -> bool:
        return right >= self.right and seconds <= self.seconds


HURDLES = (
    Hurdle("strategy", "the chart", 40, 38, 3),
    Hurdle("count", "the running count", 5, 4, CARDS_IN_A_COUNT),
    Hurdle("decks", "the decks left", 10, 9, 6),
    Hurdle("true", "the true count", 20, 18, 7),
    Hurdle("bets", "the bets", 20, 18, 6),
    Hurdle("indices", "the index plays", 30, 27, 4),
    Hurdle("check-out", "the check-out"),
)


class Course:
    def __init__(
        self, database: Database, name: str, counting: Counting, counts_cards: bool = True
    ) -> None:
        self._database, self._name, self._counting = database, name, counting
        self._marks = course_marks(database, name)
        skipped = () if counting.is_balanced else ("decks", "true")
        self.hurdles = [hurdle for hurdle in HURDLES if hurdle.name not in skipped]
        self.hurdles = self.hurdles if counts_cards else self.hurdles[:1]

    @property
    def next(self) -> Hurdle | None:
        return next((hurdle for hurdle in self.hurdles if not self.has_passed(hurdle)), None)

    def has_passed(self, hurdle: Hurdle) -> bool:
        return bool((mark := self._marks.get(self._key(hurdle))) and mark.passed)

    def best(self, hurdle: Hurdle) -> int | None:
        """The most right answers."""
        return mark.best if (mark := self._marks.get(self._key(hurdle))) else None

    def has_been_taught(self, hurdle: Hurdle) -> bool:
        return f"lesson {self._key(hurdle)}" in self._marks

    def note_lesson(self, hurdle: Hurdle) -> None:
        keep_mark(self._database, self._name, f"lesson {self._key(hurdle)}", Mark(0, False))
        self._marks = course_marks(self._database, self._name)

    def note(self, hurdle: Hurdle, right: int, has_passed: bool) -> None:
        keep_mark(self._database, self._name, self._key(hurdle), Mark(right, has_passed))
        self._marks = course_marks(self._database, self._name)

    def _key(self, hurdle: Hurdle) -> str:
        """What was learnt of one count says little of another."""
        is_any_counts = hurdle.name in ("strategy", "decks", "true")
        return hurdle.name if is_any_counts else f"{hurdle.name} {self._counting.name}"


def starter_plan(standard: Standard, share_out: ShareOut = in_turn) -> Trip:
    """For someone who has saved none. Its figures are estimates."""
    table, counting = plain_casino(), standard.counting
    key = repr((table, counting, code_digest("training")))
    plan = kept("starter", key, Trip, lambda: _estimated_plan(table, counting, share_out))
    return plan if standard.indices == "none" else replace(plan, indices=standard.indices)


def _estimated_plan(table: RuleSet, counting: Counting, share_out: ShareOut) -> Trip:
    from twenty_one.analysis.counting.estimates import estimated
    from twenty_one.analysis.counting.ramps import Span, best_score
    from twenty_one.analysis.counting.removal import removal_of

    removal_of(table.rules, share_out)  # It is the slow part of an estimate, and is kept.
    outlook = estimated(table.rules, counting)
    bets = best_score(outlook, Span(_UNIT, _UNIT, _SPREAD * _UNIT))
    return Trip(
        table=table.name,
        rules=table.rules,
        counting=counting,
        indices="illustrious" if counting == Counting() else "top",
        unit_cents=_UNIT,
        spread=dict(outlook.spread(bets, _UNIT)),
        bankroll_cents=_BANKROLL,
        rounds_an_hour=_AN_HOUR,
        hourly_cents=round(_AN_HOUR * outlook.mean(bets)),
        edges=dict(zip(outlook.counts, outlook.edges.tolist(), strict=True)),
    )
