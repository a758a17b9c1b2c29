"""What each move in a decision is worth, and what the one that was made cost."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from twenty_one.analysis.odds.chart import chart_move
from twenty_one.analysis.odds.side_bets import insurance_worth, natural_chance
from twenty_one.analysis.strategy.habits import habit_chart
from twenty_one.engine.cards import NO_CARDS, Cards, Counts, count, value, without
from twenty_one.engine.commands import ActionName, Command, Question
from twenty_one.engine.hand import Hand, Means
from twenty_one.engine.money import DOLLAR
from twenty_one.engine.rules import Rules
from twenty_one.engine.state import Decision
from twenty_one.engine.variants import variant_of
from twenty_one.engine.view import GameView
from twenty_one.errors import Refusal

if TYPE_CHECKING:
    from twenty_one.analysis.odds.analysis import Odds

Sees = Literal["hand", "shoe"]


class Situation(Struct, frozen=True):
    rules: Rules
    up: int
    seats_bet_cents: int
    decision: Decision

    @property
    def bet_cents(self) -> int:
        return self.decision.bet_cents or self.seats_bet_cents

    @property
    def doubles_free(self) -> bool:
        return variant_of(self.rules).is_free(self.decision.held, "double")

    @property
    def affordable_double(self) -> int:
        if self.doubles_free:
            return self.bet_cents
        return min(self.bet_cents, self.decision.rack_cents // DOLLAR * DOLLAR)


class Advice(Struct, frozen=True):
    situation: Situation
    ev: dict[ActionName, float]
    """Each move's worth per unit bet. `ace` is counting a low ace as 11 and playing on well."""
    natural: float
    odds: "Odds | None" = None
    for_less: float | None = None
    """The worth of the double or insurance that was made, if it could have been for more."""
    by_index: tuple[ActionName, int] | None = None
    """The move that an index makes in the chart's place, and the count."""

    @property
    def best(self) -> ActionName:
        if self.by_index:
            return self.by_index[0]
        nearly = max(self.ev.values()) - 1e-12
        tied = [move for move, worth in self.ev.items() if worth >= nearly]
        return tied[1] if tied[0] == "ace" and len(tied) > 1 else tied[0]


def situation_at(
    view: GameView, question: Question | None, command: Command | None = None
) -> Situation:
    if not question or question.player is None or not question.about:
        raise Refusal(
            "nothing-to-decide", "There is nothing to decide now. Hints are for playing a hand."
        )
    seat, command = view.seat(question.player), command or Command(question.actions[0])
    assert seat
    bet = seat.bet_on(view.hand(question.about).spot)
    decision = view.decision(question, command.action, command.cents or bet)
    return Situation(view.rules, value(view.dealer[0]), bet, decision)


def opening_moves(rules: Rules, cards: Cards, up: int) -> tuple[ActionName, ...]:
    """The moves open to an unsplit hand with chips to spare."""
    hand, variant = Hand(cards), variant_of(rules)
    return (
        ("stand",) if variant.ends_by_itself(hand, Means()) else variant.moves(hand, Means(up=up))
    )


def advise(situation: Situation, sees: Sees = "hand", many: bool = False) -> Advice:
    if sees == "shoe":
        mine = count((*situation.decision.cards, "A23456789T"[situation.up - 1]))
        try:
            return _advise(situation, without(situation.decision.seen, mine), many=False)
        except Refusal:
            pass  # The discards will be shuffled back in, so a fresh shoe is the better guess.
    return _advise(situation, NO_CARDS, many)


def _advise(situation: Situation, others: Counts, many: bool) -> Advice:
    rules, up, made = situation.rules, situation.up, situation.decision
    if made.phase == "insurance":
        unseen = without(variant_of(rules).full_shoe, count((*made.cards, "A"), others))
        natural = natural_chance(up, unseen)
        worth, share = insurance_worth(natural), 2 * made.cents / situation.bet_cents
        for_less = share * worth if made.action == "insure" and 0 < share < 1 else None
        return Advice(situation, {"no": 0.0, "insure": worth}, natural, for_less=for_less)
    from twenty_one.analysis.odds.analysis import hand_odds

    moves = made.options if made.phase == "play" else opening_moves(rules, made.cards, up)

    def odds_for(double_cents: int) -> "Odds":
        share = double_cents / situation.bet_cents
        return hand_odds(rules, made.held, up, moves, others, made.hands, share, many)

    odds = odds_for(made.added_cents or situation.affordable_double or situation.bet_cents)
    ev, smaller = odds.ev, odds_for(made.cents).ev.get("double") if _is_smaller(situation) else None
    if made.phase == "surrender":
        ev = {"no": odds.before_peek(max(ev.values())), "surrender": -0.5}
    return Advice(situation, ev, odds.natural, odds, smaller)


def _is_smaller(situation: Situation) -> bool:
    made = situation.decision
    is_paid_for = made.action == "double" and not situation.doubles_free
    return is_paid_for and made.cents < situation.affordable_double


def follows_chart(situation: Situation) -> bool:
    made = situation.decision
    if made.phase == "insurance":
        return made.action == "no"
    if made.ace_low and made.action in ("stand", "double") and Hand(made.cards).soft:
        return False
    # The chart's doubles, and so its rescues, are for the whole bet.
    if _is_smaller(situation) or 0 < made.added_cents < situation.bet_cents:
        return False
    chart = habit_chart(situation.rules, "chart")
    without_double = [move for move in made.options if move != "double"]
    short = situation.affordable_double < situation.bet_cents
    choices = (made.options, without_double) if short else (made.options,)
    return any(
        made.action == chart_move(chart, made.held, situation.up, open_) for open_ in choices
    )


def cost(advice: Advice) -> float:
    """How far the move that was made falls short of the best, per unit bet."""
    made, smaller = advice.situation.decision.action, advice.for_less
    return max(0.0, advice.ev[advice.best] - (advice.ev[made] if smaller is None else smaller))
