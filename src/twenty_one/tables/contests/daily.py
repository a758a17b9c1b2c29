"""Twenty hands that are the same for everyone on a date. Their cards and rules never change."""

import datetime
from collections.abc import Callable, Sequence
from typing import ClassVar, Self

from msgspec import Struct
from msgspec.structs import asdict, replace

from twenty_one.analysis.odds.chart import chart_move
from twenty_one.analysis.strategy.advice import Situation, advise, cost, follows_chart
from twenty_one.analysis.strategy.habits import habit_chart
from twenty_one.engine.cards import DECK, Card, Cards, value
from twenty_one.engine.chips import Chips
from twenty_one.engine.commands import ActionName, Command
from twenty_one.engine.money import DOLLAR, signed
from twenty_one.engine.naming import Lettering, card_name, card_names, move_name, plural
from twenty_one.engine.questions import questions
from twenty_one.engine.round import apply, play_house
from twenty_one.engine.rules import Rules
from twenty_one.engine.seat import Seat
from twenty_one.engine.shoe import Shoe
from twenty_one.engine.shuffle import shuffled
from twenty_one.engine.state import Decision, Game
from twenty_one.engine.terms import Terms
from twenty_one.engine.view import GameView
from twenty_one.errors import Refusal
from twenty_one.tables.contest import Contest, Turn
from twenty_one.tables.journal import Journal, Record
from twenty_one.tables.results import ContestResult
from twenty_one.tables.sheet import Sheet
from twenty_one.tables.view import View

HANDS = 20
BET_CENTS = 10 * DOLLAR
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


class DailyHand(Struct, frozen=True):
    up_card: Card
    net_cents: int
    decisions: tuple[Decision, ...]


class DailyMisplay(Struct, frozen=True):
    hand: int
    cards: Cards
    up_card: Card
    phase: str
    made: ActionName
    better: ActionName


class Score(Struct, frozen=True):
    par_cents: int
    """What the chart's play makes on the same cards."""
    accuracy_pct: float
    misplays: tuple[DailyMisplay, ...]


class Daily(Contest, frozen=True):
    kind: ClassVar[str] = "daily"
    key: ClassVar[str] = "daily"
    coach_off: ClassVar[str] = "The coach is off until the end of the daily."

    date: str
    practice: bool = False
    hands: tuple[DailyHand, ...] = ()
    score: Score | None = None
    """None until the end, since it would coach."""
    streak: int = 0

    @property
    def finished(self) -> bool:
        return self.score is not None

    @property
    def net_cents(self) -> int:
        return sum(hand.net_cents for hand in self.hands)

    @property
    def title(self) -> str:
        return f"daily of {self.date}"

    def intercept(self, game: Game, player: str, command: Command) -> None:
        if command.action in ("sit-out", "leave"):
            raise Refusal(
                "illegal-move", "Every hand of the daily is played. quit keeps your place."
            )

    def next_shoe(self, game: Game, key: str) -> Shoe:
        return shoe_for(self.date, len(self.hands) + 1)

    def after_round(self, game: Game) -> Turn:
        (seat,) = game.seats
        played = DailyHand(game.dealer[0], seat.net_cents, game.decisions)
        daily = replace(self, hands=(*self.hands, played))
        if len(daily.hands) == HANDS:
            daily = replace(daily, score=_score(daily))
            game = replace(game, seats=(replace(seat, answered=True),))
        return daily, game, []

    def result(self, seat: int) -> ContestResult:
        assert self.score
        marks = self.score.par_cents, self.score.accuracy_pct
        return ContestResult(self.kind, self.date, self.net_cents, None, None, *marks)

    def in_career(self, results: Sequence[ContestResult]) -> Self:
        return replace(self, streak=streak_to(self.date, results))

    def heading(self, view: GameView, name: str | None) -> tuple[str, str]:
        hand = f"hand {min(len(self.hands) + 1, HANDS)} of {HANDS}"
        return f"daily {self.date}{', practice' * self.practice} · {hand}", signed(self.net_cents)

    def tips(self, view: GameView, name: str) -> list[str]:
        told = "20 hands at $10, the same for everyone today. Can you match the best play?"
        return [] if self.hands else [told]

    def sheet(self, view: GameView, people: Sequence[str], lettering: Lettering) -> Sheet:
        if not (score := self.score):
            return Sheet(f"You have played {len(self.hands)} of the daily's hands.")
        made, par = signed(self.net_cents), signed(score.par_cents)
        lines = [_told(one, lettering) for one in score.misplays] or ["No hand was misplayed."]
        streak = f"Your streak: {plural(self.streak, 'day')}."
        return Sheet(
            f"You made {made}, and par is {par}. Accuracy {score.accuracy_pct:g}%.",
            (*lines, "This was practice." if self.practice else streak),
            share=self._share(score, lettering == "symbols"),
        )

    def summary(self, view: GameView) -> dict[str, object]:
        told = {"date": self.date, "practice": self.practice, "net_cents": self.net_cents}
        told |= dict.fromkeys(("par_cents", "accuracy_pct", "share"))
        if score := self.score:
            told |= asdict(score) | {"streak": self.streak}
            told |= {"share": self._share(score, True), "share_ascii": self._share(score, False)}
        return {"daily": told}

    def _share(self, score: Score, symbols: bool) -> str:
        """A mark for each hand says only whether it was played right."""
        right, wrong = "🟩🟥" if symbols else "#x"
        missed = {one.hand for one in score.misplays}
        marks = "".join(wrong if hand in missed else right for hand in range(1, HANDS + 1))
        against_par = self.net_cents - score.par_cents
        result = f"{signed(against_par)} against par" if against_par else "level with par"
        ending = "practice" if self.practice else f"streak {self.streak}"
        accuracy = f"{score.accuracy_pct:g}% accuracy"
        return f"TwentyOne daily {self.date}\n{marks}\n{result}, {accuracy}, {ending}"


class DailyDeal(Struct, frozen=True):
    """A begun daily comes first, whatever its date. Each date has one try that counts."""

    date: str | None = None
    today: Callable[[], datetime.date] = datetime.date.today

    def record(self, journal: Journal, people: Sequence[str]) -> Record:
        name, today = people[0], self.today()
        begun, finished = dict[str, Record](), dict[str, Record]()
        for record in journal.contests([name], Daily.kind):
            daily = record.contest
            assert isinstance(daily, Daily)
            # A clock can go back by a day or two, and that day's result is then shown again.
            if daily.finished and daily.date > str(today - datetime.timedelta(3)):
                finished[daily.date] = record
            elif not daily.finished and (daily.hands or record.game.is_open):
                begun[daily.date] = record
            else:
                journal.forget(record)
        date = self.date or min(begun, default=str(today))
        if kept := begun.get(date) or (None if self.date else finished.get(date)):
            return kept
        counts = date == str(today) and journal.keeps_history
        return new_daily(name, date, not counts or date in dates_played(journal.results(name)))

    def after(self, view: View) -> None:
        return None


def new_daily(name: str, date: str, practice: bool) -> Record:
    return Record(Daily.kind, _game(name), contest=Daily(date, practice), is_practice=practice)


def shoe_for(date: str, hand: int) -> Shoe:
    key = f"daily/{date}/{hand}"
    cards = shuffled(DECK * RULES.decks, key)
    return Shoe(cards[:-_DEALERS_CARDS], key, dealers_draws=cards[-_DEALERS_CARDS:])


def dates_played(results: Sequence[ContestResult]) -> set[str]:
    return {result.which for result in results if result.kind == Daily.kind}


def streak_to(date: str, results: Sequence[ContestResult]) -> int:
    played, day, streak = dates_played(results), datetime.date.fromisoformat(date), 0
    while streak < len(played) and str(day - datetime.timedelta(streak)) in played:
        streak += 1
    return streak


def _told(one: DailyMisplay, lettering: Lettering) -> str:
    held = f"{card_names(one.cards, lettering)} against {card_name(one.up_card, lettering)}"
    made, better = move_name(one.made, one.phase), move_name(one.better, one.phase)
    return f"Hand {one.hand}: {held}. You chose {made}; {better} is better."


def _game(name: str) -> Game:
    seat = Seat(name, _STACK, bet_cents=BET_CENTS)
    return Game(RULES, (seat,), terms=Terms(BET_CENTS, BET_CENTS))


def _score(daily: Daily) -> Score:
    """The chart's move is right, and so is the best move for the very cards held."""
    misplays, decisions = [], 0
    for number, hand in enumerate(daily.hands, 1):
        for made in hand.decisions:
            decisions += 1
            situation = Situation(RULES, value(hand.up_card), BET_CENTS, made)
            if not follows_chart(situation) and cost(advice := advise(situation)) > 1e-9:
                seen = made.cards, hand.up_card, made.phase
                misplays.append(DailyMisplay(number, *seen, made.action, advice.best))
    par = sum(_par(daily.date, number) for number in range(1, HANDS + 1))
    accuracy = 100 * (1 - len(misplays) / decisions) if decisions else 100.0
    return Score(par, round(accuracy, 1), tuple(misplays))


def _par(date: str, hand: int) -> int:
    game, chart = replace(_game("Par"), shoe=shoe_for(date, hand)), habit_chart(RULES, "chart")
    game, _ = apply(game, "Par", Command("bet", BET_CENTS))
    while game.is_open:
        (question,) = questions(game)
        if not question.about:
            game, _ = play_house(game)
        elif "insure" in question.actions:
            game, _ = apply(game, "Par", Command("no"))
        else:
            held = game.seats[0].hands[question.about.hand]
            game, _ = apply(
                game, "Par", Command(chart_move(chart, held, game.up, question.actions))
            )
    return game.seats[0].net_cents
