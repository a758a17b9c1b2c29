"""Sitting down at a table on this machine, as a player or as the dealer."""

from typing import TYPE_CHECKING, Any

import click

from twenty_one.analysis.strategy.habits import best_known_chart
from twenty_one.app.default_seating import Wish, party_for, usual_name
from twenty_one.app.parsing.amounts import read_cards
from twenty_one.app.session import Session
from twenty_one.cli.named_table import chosen_rules, rule_changes
from twenty_one.cli.playing import is_full_screen, play
from twenty_one.cli.report_defaults import ReportDefaults
from twenty_one.errors import Refusal
from twenty_one.tables.journal import Journal
from twenty_one.tables.sittings.open_play import distinct_names
from twenty_one.text import clean_name

if TYPE_CHECKING:
    from twenty_one.app.menus.requests import Conversation


def sit_down(given: dict[str, Any]) -> None:
    named, changes, dealer = given["table"], given["changes"], given.get("dealer")
    wish = Wish(
        distinct_names(given["people"]),
        None if named is None else chosen_rules(named, changes),
        rule_changes(changes),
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
            best_known_chart(party.table.rules)
        session.start(party)
        return None

    play(given, start)


def rehearse(given: dict[str, Any]) -> None:
    """With the plan's bankroll. The rounds are saved as practice, and the rack is left alone."""
    from twenty_one.training.plan_practice import PlanPractice

    if given["table"] or given["changes"] or given["cards"] or given["people"][1:]:
        raise click.UsageError("--plan is for one player, at the plan's own table.")
    if not (plan := ReportDefaults(given).plan):
        raise Refusal("no-plan", "You have no plan yet. `21 ramp --save` makes one.")

    def start(session: Session) -> None:
        name = next(iter(distinct_names(given["people"])), usual_name(session.journal, True))
        best_known_chart(plan.rules)
        session.start(PlanPractice(name, plan, session.journal, given["bots"], given["seed"]))

    play(given, start)
