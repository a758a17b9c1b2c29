"""The tables that a player may go on to from the shop."""

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.tables.run.content.tables import HOUSE_RULES, PRIZES
from twenty_one.tables.run.content.tricks import CUT, TRICKS
from twenty_one.tables.run.hooks import Gives
from twenty_one.tables.run.seeds import one_of
from twenty_one.tables.run.shop import a_charm, with_free_offer
from twenty_one.tables.run.state import Run


class NextTable(Struct, frozen=True):
    target: int
    rule: str = ""
    """The name of a house rule, or of the boss."""
    prize: str = ""


def next_tables(run: Run, seed: str) -> tuple[NextTable, ...]:
    """The plain one and the hard one, or else the boss alone."""
    if run.meets_boss:
        return (NextTable(run.target, run.boss.name),)
    key = f"{seed}/table/{run.table}"
    rule = one_of(list(HOUSE_RULES), f"{key}/rule")
    rare = a_charm(run, "rare", f"{key}/charm", set(run.charms))
    prizes = [rare, rare, rare, one_of(list(TRICKS), f"{key}/trick"), CUT.name, *PRIZES]
    prize = one_of(prizes, f"{key}/prize")
    if prize in PRIZES and run.extra_slots and _gift(prize).slots:
        prize = rare
    return NextTable(run.target), NextTable(replace(run, rule=rule).target, rule, prize)


def cash_beside(prize: str) -> int:
    """A trick or a cut alone would never be worth a house rule."""
    return 4 if prize in TRICKS or prize == CUT.name else 0


def with_prize(run: Run, prize: str) -> Run:
    """A charm, trick or cut waits in the shop, where the player can make room for it."""
    if prize not in PRIZES:
        return with_free_offer(replace(run, cash=run.cash + cash_beside(prize)), prize)
    gift = _gift(prize)
    return replace(run, cash=run.cash + gift.cash, extra_slots=run.extra_slots + gift.slots)


def _gift(prize: str) -> Gives:
    gift = PRIZES[prize].hook
    assert isinstance(gift, Gives)
    return gift
