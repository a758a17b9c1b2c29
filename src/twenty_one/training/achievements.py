"""The achievements: for rare hands, skill, dealing and competing, never for betting big or long."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

from twenty_one.analysis.strategy.advice import Situation, follows_chart
from twenty_one.engine.cards import Cards, best_total, hard_total, is_soft, is_two_card_21, value
from twenty_one.errors import Unmodelled
from twenty_one.storage.bets import PastBet
from twenty_one.storage.history import PastRound
from twenty_one.tables.contests.tournament.circuit import VENUES, venues_won
from twenty_one.tables.results import ContestResult
from twenty_one.tables.run.content.unlocks import STAKES
from twenty_one.training.career import Career


class Achievement(Struct, frozen=True):
    name: str
    """As it is saved. It never changes."""
    group: str
    title: str
    about: str
    goal: int = 1
    in_a_round: Callable[[PastRound], Iterable[bool]] | None = None
    """Each True adds to a run, and each False ends it."""
    in_a_career: Callable[[Career], int] | None = None


def _hands(past: PastRound) -> list[PastBet]:
    return [bet for bet in past.seats[0].bets if bet.kind == "hand"]


def _a_hand(name: str, title: str, about: str, test: Callable[[PastBet], object]) -> Achievement:
    return _a_round(name, title, about, lambda past: any(map(test, _hands(past))))


def _a_round(
    name: str, title: str, about: str, test: Callable[[PastRound], object], goal: int = 1
) -> Achievement:
    return Achievement(name, "Rare hands", title, about, goal, lambda past: [bool(test(past))])


def _ranks(hand: PastBet) -> str:
    return "".join(sorted(card[0] for card in hand.cards))


def _is_natural(past: PastRound) -> bool:
    return is_two_card_21(past.seats[0].first_cards)


def _won_or_lost(past: PastRound) -> list[bool]:
    net = sum(hand.net_cents for hand in _hands(past))
    return [net > 0] if net else []


def _by_the_chart(past: PastRound) -> Iterator[bool]:
    seat = past.seats[0]
    try:
        for made in seat.decisions:
            yield follows_chart(
                Situation(past.rules, value(past.dealer_cards[0]), seat.bet_cents, made)
            )
    except Unmodelled:
        return


def _a_right_move(
    name: str, title: str, about: str, action: str, test: Callable[[Cards, int], bool]
) -> Achievement:
    def made_it(past: PastRound) -> list[bool]:
        up, judged = (
            value(past.dealer_cards[0]),
            zip(past.seats[0].decisions, _by_the_chart(past), strict=False),
        )
        return [
            True
            for made, right in judged
            if right and made.action == action and test(made.cards, up)
        ]

    return Achievement(name, "Skill", title, about, 1, made_it)


def _longest_shift(level: str, accuracy_pct: float) -> Callable[[Career], int]:
    return lambda career: max(
        (s.rounds for s in career.shifts if s.level == level and s.accuracy_pct >= accuracy_pct),
        default=0,
    )


def _results(test: Callable[[ContestResult], object]) -> Callable[[Career], int]:
    return lambda career: sum(bool(test(result)) for result in career.results)


# fmt: off
ACHIEVEMENTS = (
    _a_round("natural", "Natural", "get 21 on your first two cards", _is_natural),
    _a_round("two-naturals", "Lightning twice", "get two naturals in a row", _is_natural, 2),
    _a_round("black-jack", "The real thing", "get the ace and the jack of spades",
             lambda past: set(past.seats[0].first_cards) == {"As", "Js"}),
    _a_hand("five-card-21", "The long way", "make 21 with five cards or more",
            lambda hand: hand.total == 21 and len(hand.cards) >= 5),
    _a_hand("seven-cards", "Still standing", "hold seven cards without going bust",
            lambda hand: len(hand.cards) >= 7 and hand.outcome != "bust"),
    _a_hand("sevens", "Three sevens", "make 21 with 7, 7, 7", lambda hand: _ranks(hand) == "777"),
    _a_hand("run", "Staircase", "make 21 with 6, 7, 8", lambda hand: _ranks(hand) == "678"),
    _a_hand("three-aces", "Aces high", "hold three aces in one hand",
            lambda hand: "AAA" in _ranks(hand)),
    _a_round("four-hands", "Full house", "split to four hands",
             lambda past: any(made.hands == 3 and made.action == "split"
                              for made in past.seats[0].decisions)),
    _a_round("two-21s", "Twins", "split, and make 21 twice",
             lambda past: len(_hands(past)) > len(past.seats[0].spots)
             and sum(hand.total == 21 for hand in _hands(past)) >= 2),
    _a_round("long-bust", "Timber", "see the dealer bust with six cards or more",
             lambda past: len(past.dealer_cards) >= 6 and hard_total(past.dealer_cards) > 21),
    _a_round("perfect-pair", "Mirror image", "be dealt the very same card twice",
             lambda past: len(set(past.seats[0].first_cards)) == 1),
    Achievement("six-wins", "Rare hands", "On a roll", "win six rounds in a row", 6, _won_or_lost),

    Achievement("book-10", "Skill", "By the book", "make 10 of the chart's moves in a row", 10,
                _by_the_chart),
    Achievement("book-50", "Skill", "Well read", "make 50 of the chart's moves in a row", 50,
                _by_the_chart),
    Achievement("book-200", "Skill", "Wrote the book", "make 200 of the chart's moves in a row",
                200, _by_the_chart),
    _a_right_move("soft-18", "Not good enough", "hit a soft 18 when it is right", "hit",
                  lambda cards, up: best_total(cards) == 18 and is_soft(cards)),
    _a_right_move("soft-double", "Soft touch", "double a soft hand when it is right", "double",
                  lambda cards, up: is_soft(cards)),
    _a_right_move("brave-eights", "Into the wind", "split 8s against a ten", "split",
                  lambda cards, up: value(cards[0]) == 8 and up == 10),
    _a_right_move("surrender", "Live to fight", "surrender when it is right", "surrender",
                  lambda cards, up: True),
    Achievement("drilled", "Skill", "Second nature", "get 100 cells of a chart right in drills",
                100, in_a_career=lambda career: career.cells_right),

    Achievement("clean-shift", "Dealing", "Steady hands", "deal 5 casual rounds with no mistake",
                5, in_a_career=_longest_shift("casual", 100)),
    Achievement("clean-trainee", "Dealing", "To the cent", "deal 5 trainee rounds with no mistake",
                5, in_a_career=_longest_shift("trainee", 100)),
    Achievement("hired", "Dealing", "Hired", "deal 20 trainee rounds at 95% or better", 20,
                in_a_career=_longest_shift("trainee", 95)),

    Achievement("podium", "Competing", "On the podium", "come in the top three of five or more",
                in_a_career=_results(lambda r: (r.place or 9) <= 3 and (r.players or 0) >= 5)),
    Achievement("champion", "Competing", "Champion", "win a tournament",
                in_a_career=_results(lambda r: r.place == 1)),
    Achievement("full-table", "Competing", "Last of seven", "win a tournament of seven",
                in_a_career=_results(lambda r: (r.place, r.players) == (1, 7))),
    Achievement("circuit", "Competing", "Top of the circuit", "win at every venue", len(VENUES),
                in_a_career=lambda career: len(venues_won(career.results))),
    Achievement("flawless", "Competing", "Flawless", "play a daily with no misplay",
                in_a_career=_results(lambda r: r.accuracy_pct == 100)),
    Achievement("flawless-5", "Competing", "No fluke", "play five dailies with no misplay", 5,
                in_a_career=_results(lambda r: r.accuracy_pct == 100)),
    Achievement("over-par", "Competing", "Wrong but right", "finish a daily ahead of par",
                in_a_career=_results(lambda r: r.par_cents is not None
                                     and r.net_cents > r.par_cents)),

    Achievement("run-boss", "The run", "Boss fight", "clear three tables in a run", 3,
                in_a_career=lambda career: career.runs.get("tables", 0)),
    Achievement("run-won", "The run", "Clean sweep", "win a run",
                in_a_career=lambda career: career.runs.get("stake", 0)),
    Achievement("run-hand", "The run", "Monster", "take 25,000 with one hand of a run",
                in_a_career=lambda career: max(career.runs.get(name, 0)
                                               for name in ("hand", "2.0 hand")) >= 25_000),
    Achievement("run-gold", "The run", "Gold standard", "win a run at every stake", len(STAKES),
                in_a_career=lambda career: career.runs.get("stake", 0)),
)
# fmt: on
