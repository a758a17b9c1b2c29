"""A run's state, all of which the player may know. The order of the cards is the game's secret."""

from functools import lru_cache
from typing import ClassVar, Literal

from msgspec import Struct, field

from twenty_one.engine.cards import Cards
from twenty_one.engine.naming import plural
from twenty_one.tables.contest import Contest
from twenty_one.tables.contests.run.charms import CHARMS
from twenty_one.tables.contests.run.content import (
    BOSSES,
    DECKS,
    ROOMS,
    STAKES,
    STEEPER,
    TARGETS,
    USUAL,
)
from twenty_one.tables.contests.run.hooks import Bends, Effect, bends_of

SLOTS = 5
TABLES = len(TARGETS)
Mode = Literal["own", "seeded", "weekly", "practice"]
"""Only a run of one's own unlocks things. Practice is a second try at a weekly one."""


class Offer(Struct, frozen=True):
    kind: Literal["charm", "remove", "copy", "mark"]
    name: str
    text: str
    price: int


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
    grown: dict[str, float] = field(default_factory=dict)
    marks: dict[str, str] = field(default_factory=dict)
    """By card. Its copies share it."""
    take: int = 0
    chips: int = 0
    swaps: int = 0
    sleeve: Cards = ()
    swapped: int | None = None
    """The hand of this deal that has had a swap."""
    shuffles: int = 0
    """At this table, in all its tries."""
    bet: int = 3
    streak: int = 0
    hands: int = 0
    score: int = 0
    best: BestHand = BestHand()
    earned: dict[str, int] = field(default_factory=dict)
    """What each charm has added to the takes."""
    paid: dict[str, int] = field(default_factory=dict)
    """And to the cash."""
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
    def reached(self) -> int:
        """The last table that it was played at, or is about to be."""
        return self.cleared if self.finished and self.lives else self.table

    @property
    def room(self) -> int:
        return self.cleared // 3 % len(ROOMS)

    @property
    def boss(self) -> Effect:
        """Of this group of three tables."""
        return BOSSES[self.bosses[self.cleared // 3 % len(self.bosses)]]

    @property
    def boss_table(self) -> int:
        return self.cleared // 3 * 3 + 3

    @property
    def meets_boss(self) -> bool:
        return self.table == self.boss_table

    @property
    def live_charms(self) -> tuple[str, ...]:
        return self.charms[bends_of([self.boss]).charms_off :] if self.meets_boss else self.charms

    @property
    def bends(self) -> Bends:
        boss = self.boss.name if self.meets_boss else ""
        return _bends(self.deck_name, self.stake, self.live_charms, boss)

    @property
    def most_bet(self) -> int:
        return min(self.chips, self.bends.most_bet)

    @property
    def target(self) -> int:
        usual = TARGETS[min(self.table, TABLES) - 1] * STEEPER ** max(0, self.table - TABLES)
        return int(round(usual * (100 + self.bends.target_pct) / 100, -1))

    @property
    def place(self) -> str:
        return f"table {self.table}{f' of {TABLES}' * (self.table <= TABLES)}"

    @property
    def lives_left(self) -> str:
        return plural(self.lives, "life", "lives")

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


@lru_cache(maxsize=256)
def _bends(deck: str, stake: int, charms: tuple[str, ...], boss: str) -> Bends:
    held = [CHARMS[name] for name in charms] + ([BOSSES[boss]] if boss else [])
    return bends_of([USUAL, DECKS[deck], *STAKES[:stake], *held])
