"""A run's state. The player may know all of `Run`; the order of the cards is the game's secret."""

from functools import lru_cache
from typing import ClassVar, Literal, NamedTuple

from msgspec import Struct, field

from twenty_one.engine.cards import Cards
from twenty_one.engine.naming import plural
from twenty_one.engine.state import Game
from twenty_one.tables.contest import Contest
from twenty_one.tables.run.content.charms import CHARMS
from twenty_one.tables.run.content.tables import (
    BOSSES,
    HOUSE_RULES,
    PRIZES,
    ROOMS,
    STEEPER,
    TARGETS,
    USUAL,
)
from twenty_one.tables.run.content.tricks import COPY, CUT, MARKS, TRICKS
from twenty_one.tables.run.content.unlocks import DECKS, STAKES
from twenty_one.tables.run.hooks import Bends, Effect, RunFacts, bends_of, by_name, mark_of
from twenty_one.tables.run_result import TABLES, Mode, RunResult

EVERYTHING = CHARMS | TRICKS | MARKS | HOUSE_RULES | PRIZES | BOSSES | DECKS | by_name(CUT, COPY)


class Offer(Struct, frozen=True):
    kind: Literal["charm", "trick", "remove", "copy", "mark"]
    name: str
    price: int
    place: int
    """On the shelves, from 1. It stays the same when another is bought."""


class BestHand(Struct, frozen=True):
    cards: Cards = ()
    take: int = 0


class Run(Contest, frozen=True):
    kind: ClassVar[str] = "run"
    key: ClassVar[str] = "run"

    mode: Mode
    deck_name: str
    stake: int
    """From 1."""
    deck: Cards
    bosses: tuple[str, ...]
    unlocked: tuple[str, ...]
    """The deeds that had been done when it began."""
    lives: int
    cash: int
    week: str = ""
    phase: Literal["shop", "table", "won", "over"] = "shop"
    table: int = 1
    visits: int = 0
    """How many times this table's shop has been stocked before."""
    rerolls: int = 0
    offers: tuple[Offer, ...] = ()
    charms: tuple[str, ...] = ()
    extra_slots: int = 0
    grown: dict[str, float] = field(default_factory=dict)
    tricks: tuple[str, ...] = ()

    rule: str = ""
    """The house rule of the table in play, if the hard one was chosen."""
    prize: str = ""
    take: int = 0
    hands_left: int = 0
    """With the one in play."""
    chips: int = 0
    carried: int = 0
    """Chips that the house adds to the next bet."""
    swaps: int = 0
    sleeve: Cards = ()
    shuffles: int = 0
    """At this table, in all its tries."""
    swapped: int | None = None
    """The hand of this deal that has had a swap."""
    in_force: tuple[str, ...] = ()
    """The tricks that last for this deal."""
    shown_place: int | None = None
    """The place in the shoe of a card that a trick has turned face up."""

    streak: int = 0
    hands: int = 0
    """How many have been bet on."""
    cards_cut: int = 0
    tricks_used: int = 0
    tries: tuple[bool, ...] = ()
    score: int = 0
    best: BestHand = BestHand()
    earned: dict[str, int] = field(default_factory=dict)
    """Each charm's share of the score."""
    paid: dict[str, int] = field(default_factory=dict)
    """The cash that each charm has paid."""
    deeds: tuple[str, ...] = ()
    hinted: bool = False

    @property
    def finished(self) -> bool:
        return self.phase == "over"

    @property
    def title(self) -> str:
        return f"weekly run of {self.week}" if self.week else f"run, at {self.place}"

    @property
    def cleared(self) -> int:
        return self.table - 1

    @property
    def is_won(self) -> bool:
        return self.cleared >= TABLES

    @property
    def room(self) -> int:
        return self.cleared // 3 % len(ROOMS)

    @property
    def boss(self) -> Effect:
        """Of this room."""
        return BOSSES[self.bosses[self.cleared // 3 % len(self.bosses)]]

    @property
    def boss_table(self) -> int:
        return self.cleared // 3 * 3 + 3

    @property
    def meets_boss(self) -> bool:
        return self.table == self.boss_table

    @property
    def hardship(self) -> Effect | None:
        """The boss or the house rule of this table."""
        return self.boss if self.meets_boss else HOUSE_RULES.get(self.rule)

    @property
    def live_charms(self) -> tuple[str, ...]:
        if not (self.meets_boss and self.charms and isinstance(hook := self.boss.hook, Bends)):
            return self.charms
        off = ""
        if hook.first_charm_off:
            off = self.charms[0]
        elif hook.best_charm_off:
            off = max(sorted(self.charms), key=lambda name: self.earned.get(name, 0))
        elif hook.charms_off_in_turn and self.phase == "table":
            off = sorted(self.charms)[self.hands_left % len(self.charms)]
        return tuple(name for name in self.charms if name != off)

    @property
    def bends(self) -> Bends:
        hardship = (self.hardship.name,) if self.hardship else ()
        return _bends(self.stake, (self.deck_name, *self.live_charms, *self.in_force, *hardship))

    @property
    def slots(self) -> int:
        return self.bends.slots + self.extra_slots

    @property
    def facts(self) -> RunFacts:
        """Between tables, it is as it will be for the next one's first hand."""
        is_at_a_table = self.phase == "table"
        return RunFacts(
            cash=self.cash,
            streak=self.streak,
            hands_left=self.hands_left if is_at_a_table else self.bends.hands,
            swaps=self.swaps if is_at_a_table else max(0, self.bends.swaps),
            empty_slots=max(0, self.slots - len(self.charms)),
            cards_cut=self.cards_cut,
            marked_cards=len(marked_cards(self.deck)),
            tricks_used=self.tricks_used,
        )

    @property
    def most_bet(self) -> int:
        return min(self.chips, self.bends.most_bet)

    @property
    def bets(self) -> range:
        most = self.most_bet
        return range(min(most, max(1, self.bends.least_bet)), most + 1)

    @property
    def even_bet(self) -> int:
        """An even share of the chips that are left, to the nearest."""
        share = (2 * self.chips + self.hands_left) // (2 * self.hands_left)
        return min(max(share, self.bets[0]), self.bets[-1])

    @property
    def target(self) -> int:
        usual = TARGETS[min(self.table, TABLES) - 1] * STEEPER ** max(0, self.table - TABLES)
        return int(round(usual * (100 + self.bends.target_pct) / 100, -1))

    @property
    def place(self) -> str:
        return f"table {self.table} of {TABLES}" if self.table <= TABLES else f"table {self.table}"

    @property
    def lives_left(self) -> str:
        return plural(self.lives, "life", "lives")

    @property
    def unknown_names(self) -> list[str]:
        """What it holds that this version does not have."""
        names = [self.deck_name, self.rule, self.prize, *self.charms, *self.tricks, *self.bosses]
        names += [*self.in_force, *map(mark_of, self.deck), *(one.name for one in self.offers)]
        return [name for name in dict.fromkeys(names) if name and name not in EVERYTHING]

    def run_result(self, seed: str) -> RunResult:
        reached = self.cleared if self.finished and self.lives else self.table
        return RunResult(
            seed, self.mode, self.week, self.deck_name, self.stake,
            reached, self.score, self.charms, self.tries, self.hinted,
        )  # fmt: skip

    @staticmethod
    def is_a_best(name: str, figure: int) -> bool:
        return 1 <= figure <= len(STAKES) if name.startswith("stake") else figure >= 0

    @property
    def bests(self) -> dict[str, int]:
        if self.mode != "own":
            return {f"weekly {self.week}": self.score} if self.mode == "weekly" else {}
        bests = {"score": self.score, "tables": self.cleared, "hand": self.best.take}
        if self.is_won:
            bests |= {"stake": self.stake, f"stake with {self.deck_name}": self.stake}
        return bests | {f"deed {deed}": 1 for deed in self.deeds}


class RunState(NamedTuple):
    run: Run
    game: Game
    seed: str


@lru_cache(maxsize=64)
def marked_cards(deck: Cards) -> Cards:
    return tuple(card for card in deck if mark_of(card))


@lru_cache(maxsize=1024)
def _bends(stake: int, names: tuple[str, ...]) -> Bends:
    return bends_of([USUAL, *STAKES[:stake], *(EVERYTHING[name] for name in names)])
