"""Sitting down at a table on this machine, as a player or as the dealer."""

from typing import TYPE_CHECKING, Any

from twenty_one.app.parsing.amounts import read_cards
from twenty_one.app.seating import Wish, party_for
from twenty_one.app.session import Session
from twenty_one.cli import options
from twenty_one.cli.output import prepare_bots
from twenty_one.cli.playing import is_full_screen, play
from twenty_one.tables.journal import Journal
from twenty_one.tables.local import distinct_names
from twenty_one.text import clean_name

if TYPE_CHECKING:
    from twenty_one.app.menus.requests import Conversation


def sit_down(given: dict[str, Any]) -> None:
    named, changes, dealer = given["table"], given["changes"], given.get("dealer")
    wish = Wish(
        distinct_names(given["people"]),
        None if named is None else options.chosen_rules(named, changes),
        options.rule_changes(changes),
        given["bots"],
        given["seed"],
        read_cards(given["cards"] or ""),
        given.get("level"),
        None if dealer is None else clean_name(dealer),
    )

    def start(session: Session) -> "Conversation[bool] | None":
        if (
            wish.table or not session.for_person
        ):  # A wrong call is refused before a file is touched.
            party_for(wish, Journal(), for_person=False)
        party = party_for(wish, session.journal, session.for_person)
        if is_full_screen(given) and not (wish.deals or session.journal.last_played(wish.named)):
            from twenty_one.app.menus.lobby import welcome

            return welcome(session, wish, party)
        if party.bots:
            prepare_bots(party.table.rules)
        session.start(party)
        return None

    play(given, start)
