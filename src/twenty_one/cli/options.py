"""Options, each defined once so that it means the same on every command."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from twenty_one.analysis.counting.systems import Counting, Tags
from twenty_one.app.preferences import SPEED_NAMES, THEME_NAMES
from twenty_one.engine.rulebook.files import RuleSet, change_unnamed, load_rules, read_rules
from twenty_one.errors import Refusal
from twenty_one.text import is_printable, printable

F = TypeVar("F", bound=Callable[..., Any])


def together(*options: Callable[[F], F]) -> Callable[[F], F]:
    def add(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return add


def _plain_text(ctx: click.Context, param: click.Parameter, text: str | None) -> str | None:
    if text and not is_printable(text):
        raise click.BadParameter("it must be printable text.")
    return text


def _tags(ctx: click.Context, param: click.Parameter, text: str | None) -> Tags | None:
    if text is None:
        return None
    from twenty_one.app.wording.counting import read_tags

    tags, told = read_tags(text)
    if told:
        click.echo(told, err=True)
    return tags


table = click.option(
    "--table", metavar="RULES", help='A name from `21 tables`, a file, or "6D H17 DAS".'
)
rule = click.option(
    "--rule",
    "changes",
    metavar="KEY=VALUE",
    multiple=True,
    help="Change one rule, as in decks=2 or das=no.",
)
rules = together(table, rule)
player = click.option(
    "--player", "people", metavar="NAME", multiple=True, help="Who plays. Repeats."
)
one_player = click.option(
    "--player", "name", metavar="NAME", help="Whose. By default the last player."
)
bots = click.option("--bots", type=click.IntRange(0, 7), metavar="N", help="Add computer players.")
seed = click.option(
    "--seed", metavar="TEXT", callback=_plain_text, help="Fix the sequence of shuffles."
)
cards = click.option(
    "--cards", metavar="CARDS", help='Stack the first shoe: "A 9 Kh 10s". Implies --no-save.'
)
db = click.option("--db", metavar="FILE", help="The database. Also TWENTY_ONE_DB.")
no_save = click.option(
    "--no-save", is_flag=True, help="Start with new racks, and touch no database."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Write JSON, for programs.")
plain = click.option("--plain", is_flag=True, help="Go line by line.")
words = click.option("--words", is_flag=True, help="Name cards in words, for screen readers.")
ascii_only = click.option("--ascii", "ascii_only", is_flag=True, help="Draw with ASCII only.")
period = click.option(
    "--period",
    "--since",
    "period",
    metavar="PERIOD",
    help="today, week, month, year, all, 10d or a first day.",
)
coach_sees = click.option(
    "--coach-sees",
    type=click.Choice(["hand", "shoe"], case_sensitive=False),
    help="Judge by the hand and up card, or by every card shown.",
)
count = click.option(
    "--count",
    "tags",
    metavar="SYSTEM",
    callback=_tags,
    help="hi-lo, ko, hi-opt-1, hi-opt-2, omega-2, zen, halves, or ten tags.",
)
indices = click.option(
    "--indices",
    type=click.Choice(["none", "top", "all"], case_sensitive=False),
    help="Which index plays are used.",
)
standard = together(coach_sees, count, indices)
dealer = click.option("--dealer", metavar="NAME", help="Whose shift it is.")
level = click.option(
    "--level",
    type=click.Choice(["casual", "trainee"], case_sensitive=False),
    default="casual",
    help="A trainee calls totals and works out payouts.",
)
study = together(rules, one_player, db)
report = together(as_json, click.option("--plain", is_flag=True, expose_value=False, hidden=True))
game = together(rules, bots, seed, cards, db, no_save)
face = together(
    plain,
    as_json,
    words,
    ascii_only,
    click.option("--brief/--full", default=None, help="Line by line: say less, or everything."),
    click.option(
        "--speed",
        type=click.Choice(SPEED_NAMES, case_sensitive=False),
        help="How quickly cards arrive on the full screen.",
    ),
    click.option(
        "--theme",
        type=click.Choice(THEME_NAMES, case_sensitive=False),
        help="The full screen's colours.",
    ),
    click.option("--home", "at_home", is_flag=True, hidden=True),
    click.option("--trouble", hidden=True, default=""),
    click.option(
        "--coach",
        type=click.Choice(["quiet", "warn", "off"], case_sensitive=False),
        help="warn offers a second thought before a costly move.",
    ),
    standard,
    click.option("--quiz/--no-quiz", default=None, help="Be asked for the count now and then."),
)


def standard_changes(sees: str | None, tags: Tags | None, indices: str | None) -> dict[str, Any]:
    given = {"sees": sees, "counting": tags and Counting(tags), "indices": indices}
    return {name: value for name, value in given.items() if value}


def command_name() -> str:
    """What to type here. PowerShell reads 21 as a number."""
    return "twenty-one" if sys.platform == "win32" else "21"


def at_home(path: str | None) -> str | None:
    """With ~ expanded, which no shell on Windows does."""
    return path and os.path.expanduser(path)  # noqa: PTH111 (Path's raises for an unknown user)


def chosen_rules(
    table: str | None, changes: tuple[str, ...], usual: RuleSet | None = None
) -> RuleSet:
    """With no table named, the changes are to the usual one."""
    if table is None:
        return change_unnamed(usual or load_rules(), rule_changes(changes))
    chosen, moot = read_rules(at_home(table) or "", rule_changes(changes))
    for note in moot:
        click.echo(f"Note: {note}", err=True)
    return chosen


def rule_changes(changes: tuple[str, ...]) -> dict[str, str | None]:
    """One with no value is a word of shorthand."""
    pairs = (change.partition("=") for change in changes)
    return {key: value if equals else None for key, equals, value in pairs}


def table_name(table: str | None) -> str | None:
    """The name that rounds at this table are saved under, for a report to look for."""
    table = table and printable(table)
    if not table or table.lower().endswith(".toml"):
        return table and Path(table).stem
    if table.lower() in ("tournament", "daily"):
        return table.lower()
    try:
        return load_rules(table).name
    except Refusal:
        return table
