"""Twenty hands that are the same for everyone on a date. Their cards and rules never change."""

import datetime

from msgspec.structs import replace

from twenty_one.analysis.odds.chart import chart_move
from twenty_one.analysis.strategy.advice import Situation, advise, cost, follows_chart
from twenty_one.analysis.strategy.habits import habit_chart
from twenty_one.engine.cards import DECK, value
from twenty_one.engine.chips import Chips
from twenty_one.engine.commands import Command
from twenty_one.engine.daily import BET_CENTS, HANDS, Daily, DailyHand, DailyMisplay, Score
from twenty_one.engine.questions import questions
from twenty_one.engine.round import apply, play_house
from twenty_one.engine.rules import Rules
from twenty_one.engine.seat import Seat
from twenty_one.engine.shoe import Shoe
from twenty_one.engine.shuffle import shuffled
from twenty_one.engine.state import Game
from twenty_one.engine.terms import Terms
from twenty_one.errors import Refusal
from twenty_one.tables.contests.open_play import OpenPlay, Turn
from twenty_one.tables.journal import Journal, Record
from twenty_one.tables.shuffles import Shuffles

# fmt: off
RULES = Rules(
    decks=6, penetration=0.0, soft_17="stand", blackjack="natural", blackjack_pays="3:2",
    hole_card="peek", ace_choice=False, double="any", double_after_split=True, split_hands=4,
    resplit_aces=True, hit_split_aces=False, surrender="late", insurance=True, charlie=0,
    side_bets=(), min_bet=10, max_bet=10,
)
# fmt: on
_STACK = Chips(red=100, green=20, black=10)
"""Enough to lose four doubled hands and the insurance, every time."""
_DEALERS_CARDS = 20


def new_daily(name: str, date: str, practice: bool) -> Record:
    return Record("daily", _game(name), daily=Daily(date, practice))


def daily_to_play(journal: Journal, name: str, today: str, asked: str | None) -> Record:
    """A begun daily comes first, whatever its date. Each date has one try that counts."""
    begun: dict[str, Record] = {}
    finished: dict[str, Record] = {}
    for record in journal.contests([name], "daily"):
        assert record.daily
        date = record.daily.date
        # A clock can go back by a day or two, and that day's result is then shown again.
        is_recent = (
            datetime.date.fromisoformat(today) - datetime.date.fromisoformat(date)
        ).days < 3
        if record.finished and is_recent:
            finished[date] = record
        elif not record.finished and (record.daily.hands or record.game.is_open):
            begun[date] = record
        else:
            journal.forget(record)
    date = asked or min(begun, default=today)
    if date in begun:
        return begun[date]
    if not asked and date in finished:
        return finished[date]
    return new_daily(name, date, practice=date != today or date in journal.dailies_done(name))


def shoe_for(date: str, hand: int) -> Shoe:
    key = f"daily/{date}/{hand}"
    cards = shuffled(DECK * RULES.decks, key)
    return Shoe(cards[:-_DEALERS_CARDS], key, dealers_draws=cards[-_DEALERS_CARDS:])


class DailyDeal(OpenPlay):
    def step_away(self, record: Record, player: str, command: Command) -> Turn:
        raise Refusal("illegal-move", "Every hand of the daily is played. quit keeps your place.")

    def goes_on_unaided(self, record: Record) -> bool:
        return record.game.is_open

    def next_shoe(self, record: Record, shuffles: Shuffles) -> Shoe:
        assert record.daily
        return shoe_for(record.daily.date, len(record.daily.hands) + 1)

    def after_round(self, record: Record) -> Turn:
        game, daily = record.game, record.daily
        assert daily
        (seat,) = game.seats
        daily = replace(
            daily, hands=(*daily.hands, DailyHand(game.dealer[0], seat.net_cents, game.decisions))
        )
        if len(daily.hands) == HANDS:
            daily = replace(daily, score=_score(daily))
            game = replace(game, seats=(replace(seat, answered=True),))
        return replace(record, game=game, daily=daily), []


def _game(name: str) -> Game:
    return Game(
        RULES, (Seat(name, _STACK, bet_cents=BET_CENTS),), terms=Terms(BET_CENTS, BET_CENTS)
    )


def _score(daily: Daily) -> Score:
    """The chart's move is right, and so is the best move for the very cards held."""
    misplays, decisions = [], 0
    for number, hand in enumerate(daily.hands, 1):
        for made in hand.decisions:
            decisions += 1
            situation = Situation(RULES, value(hand.up_card), BET_CENTS, made)
            if not follows_chart(situation) and cost(advice := advise(situation)) > 1e-9:
                misplays.append(
                    DailyMisplay(
                        number, made.cards, hand.up_card, made.phase, made.action, advice.best
                    )
                )
    par = sum(_par(daily.date, number) for number in range(1, HANDS + 1))
    accuracy = 100 * (1 - len(misplays) / decisions) if decisions else 100.0
    return Score(par, round(accuracy, 1), tuple(misplays))


def _par(date: str, hand: int) -> int:
    game, _ = apply(
        replace(_game("Par"), shoe=shoe_for(date, hand)), "Par", Command("bet", BET_CENTS)
    )
    while game.is_open:
        (question,) = questions(game)
        if not question.about:
            game, _ = play_house(game)
            continue
        held = game.seats[0].hands[question.about.hand]
        move = (
            "no"
            if "insure" in question.actions
            else chart_move(habit_chart(RULES, "chart"), held, game.up, question.actions)
        )
        game, _ = apply(game, "Par", Command(move))
    return game.seats[0].net_cents
