"""A result, split into what the table cost, what mistakes cost, and luck."""

import math
from collections.abc import Iterable
from functools import cache

from msgspec import Struct, field
from msgspec.structs import replace

from twenty_one.analysis.counting.saved_plan import Trip
from twenty_one.analysis.odds.cache import table_odds
from twenty_one.analysis.odds.side_bets import side_bet_odds
from twenty_one.analysis.strategy.advice import Situation, cost
from twenty_one.analysis.strategy.standard import Standard
from twenty_one.engine.cards import Card, Cards, Counts, value
from twenty_one.engine.commands import ActionName
from twenty_one.engine.rules import Rules
from twenty_one.errors import Unmodelled
from twenty_one.storage.history import PastRound
from twenty_one.training.betting_gain import BettingGain

_COSTLIEST = 5
_POINTS = 120


class Misplay(Struct, frozen=True, order=True):
    cost_cents: int
    round: int
    cards: Cards
    up_card: Card
    made: ActionName
    better: ActionName
    phase: str


class Point(Struct, frozen=True):
    """Running totals after a round."""

    rounds: int = 0
    result_cents: int = 0
    luck_free_cents: int = 0
    decisions: int = 0
    mistakes: int = 0


class Betting(Struct):
    """Against the player's plan."""

    bets: int = 0
    wrong: int = 0
    cost_cents: float = 0

    def add(self, plan: Trip, bet_cents: int, seen: Counts, red_sevens: int | None) -> None:
        self.bets += 1
        if (cents := plan.misbet_cents(bet_cents, seen, red_sevens)) is not None:
            self.wrong, self.cost_cents = self.wrong + 1, self.cost_cents + cents


class Review(Struct):
    rounds: int = 0
    decisions: int = 0
    mistakes: int = 0
    result_cents: int = 0
    expected_cents: int = 0
    counting_cents: int = 0
    """The part of that which came of betting with the count."""
    mistakes_cents: int = 0
    luck_cents: int = 0
    luck_deviation_cents: int = 0
    """One standard deviation of luck over these rounds."""
    start_cents: int = 0
    left_out: int = 0
    """Rounds of a game whose odds are not known. No other figure counts them."""
    standards: list[Standard] = field(default_factory=list)
    """Those that the moves were judged by."""
    betting: Betting = field(default_factory=Betting)
    """Of the rounds at the plan's table, since it was made."""
    costliest: list[Misplay] = field(default_factory=list)
    points: list[Point] = field(default_factory=lambda: [Point()])

    @property
    def luck_percentile(self) -> float:
        """The share of such runs, in %, that are less lucky."""
        deviations = self.luck_cents / (self.luck_deviation_cents or math.inf)
        return 50 * (1 + math.erf(deviations / math.sqrt(2)))


def review(
    rounds: Iterable[PastRound],
    plan: Trip | None = None,
    **changes: object,
) -> Review:
    """Review the first seat of each round, by the standard that it was played by, with changes."""
    gains: dict[Rules, BettingGain] = {}
    whole, stride, edge_of = Review(), 1, cache(_house_edge)
    expected = lost = variance = 0.0
    last = Point()
    for past in rounds:
        seat, rules = past.seats[0], past.rules
        if (edge := edge_of(rules)) is None:
            whole.left_out += 1
            continue
        if not whole.rounds:
            whole.start_cents = seat.bankroll_cents - seat.net_cents
        whole.rounds += 1
        whole.result_cents += seat.net_cents
        standard = (seat.standard or Standard()).changed(**changes)
        if standard not in whole.standards:
            whole.standards.append(standard)
        if past.seen:
            if rules not in gains:
                gains[rules] = BettingGain(rules)
            gains[rules].add(past.seen, seat.opening_cents)
            if plan and plan.rules == rules and past.at.timestamp() >= plan.since:
                whole.betting.add(plan, seat.opening_cents, past.seen, past.red_sevens)
        if seat.bets[0].outcome != "void":
            due, slipped = -edge * seat.opening_cents, _judge(whole, past, standard)
            main = seat.net_cents
            for bet in seat.bets:
                if bet.kind not in ("hand", "insurance"):
                    mean, spread = side_bet_odds(bet.kind, rules)
                    expected += mean * bet.stake_cents
                    variance += spread * bet.stake_cents**2
                    main -= bet.net_cents
            expected, lost = expected + due, lost + slipped
            variance += (main - due + slipped) ** 2
        last = Point(
            whole.rounds,
            whole.result_cents,
            round(expected - lost),
            whole.decisions,
            whole.mistakes,
        )
        if whole.rounds % stride == 0:
            whole.points.append(last)
        if len(whole.points) > 2 * _POINTS:
            whole.points, stride = whole.points[::2], 2 * stride
    if whole.points[-1] != last:
        whole.points.append(last)
    is_a_counter = "counting" in changes or any(one != Standard() for one in whole.standards)
    whole.counting_cents = round(sum(gain.cents(is_a_counter) for gain in gains.values()))
    whole.expected_cents, whole.mistakes_cents = (
        round(expected) + whole.counting_cents,
        -round(lost),
    )
    whole.points = [_with_counting(point, whole) for point in whole.points]
    whole.luck_cents = whole.result_cents - whole.expected_cents - whole.mistakes_cents
    whole.luck_deviation_cents = round(math.sqrt(variance))
    return whole


def _with_counting(point: Point, whole: Review) -> Point:
    so_far = whole.counting_cents * point.rounds // max(1, whole.rounds)
    return replace(point, luck_free_cents=point.luck_free_cents + so_far)


def _house_edge(rules: Rules) -> float | None:
    try:
        return table_odds(rules).house_edge_pct / 100
    except Unmodelled:
        return None


def _judge(whole: Review, past: PastRound, standard: Standard) -> float:
    """Note the round's decisions, and return what they cost in cents."""
    seat, up, lost = past.seats[0], past.dealer_cards[0], 0.0
    for made in seat.decisions:
        whole.decisions += 1
        situation = Situation(past.rules, value(up), seat.bet_cents, made)
        if standard.excuses(situation):
            continue
        advice = standard.advise(situation, many=True)
        if (cents := cost(advice) * situation.bet_cents) > 1e-6:
            whole.mistakes += 1
            lost += cents
            misplay = Misplay(
                round(cents), past.round, made.cards, up, made.action, advice.best, made.phase
            )
            whole.costliest = sorted([*whole.costliest, misplay], reverse=True)[:_COSTLIEST]
    return lost
