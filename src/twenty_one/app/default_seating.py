"""Who sits where, when they have not said."""

import contextlib
from collections.abc import Mapping

from msgspec import Struct

from twenty_one.engine.rulebook.files import RuleSet, change_unnamed, load_rules
from twenty_one.engine.rules import MAX_SEATS
from twenty_one.engine.shift import Level
from twenty_one.errors import Failure, Refusal
from twenty_one.tables.journal import Journal, Party
from twenty_one.tables.sittings.open_play import checked, dealers_bots
from twenty_one.text import MAX_NAME, clean_name


class Wish(Struct, frozen=True):
    """What has been asked for of open play."""

    people: tuple[str, ...] = ()
    table: RuleSet | None = None
    changes: Mapping[str, object] = {}
    """To the usual table, if none is named."""
    bots: int | None = None
    seed: str | None = None
    top: tuple[str, ...] = ()
    deals: Level | None = None
    dealer: str | None = None
    shift_id: str = ""
    """The shift to go on with."""

    @property
    def named(self) -> str | None:
        return self.dealer if self.deals else next(iter(self.people), None)


def party_for(wish: Wish, journal: Journal, for_person: bool) -> Party:
    """A person goes back to their last table and company. A script's are always the same."""
    if wish.shift_id and (left := journal.table_of_shift(wish.shift_id)) and (shift := left.shift):
        table, people = RuleSet(left.name, left.game.rules), left.game.people
        bots = len(left.game.seats) - len(people)
        return Party(table, people, bots, dealer=shift.dealer, level=shift.level, shift=shift)
    last = journal.last_played(wish.named)
    name = wish.named or (last[0] if last and (wish.deals or for_person) else None)
    name = name or usual_name(journal, for_person)
    usual = last[1] if last and for_person else load_rules()
    table, people = wish.table or change_unnamed(usual, wish.changes), wish.people
    if wish.deals:
        bots = dealers_bots(people) if wish.bots is None else wish.bots
        return checked(Party(table, people, bots, wish.seed, wish.top, name, wish.deals))
    last_bots = 0
    if last and for_person:
        company, last_bots = journal.company(name, usual.rules)
        with contextlib.suppress(Failure):  # One of them is playing somewhere else.
            people = people or journal.claim(company, None)
    people = people or (name,)
    bots = min(last_bots, MAX_SEATS - len(people)) if wish.bots is None else wish.bots
    return checked(Party(table, people, bots, wish.seed, wish.top))


def usual_name(journal: Journal, for_person: bool) -> str:
    return (for_person and journal.last_player()) or login_name()


def login_name() -> str:
    import getpass

    try:
        return clean_name(getpass.getuser()[:MAX_NAME])
    except (OSError, KeyError, ImportError, Refusal):
        return "Player"
