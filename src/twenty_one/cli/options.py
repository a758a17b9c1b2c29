"""Options, each defined once so that it means the same on every command."""

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from twenty_one.app.preferences import SPEED_NAMES, THEME_NAMES
from twenty_one.storage.paths import database_path
from twenty_one.text import is_printable, quoted

F = TypeVar("F", bound=Callable[..., Any])


def together(*options: Callable[[F], F]) -> Callable[[F], F]:
    def add(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return add


def choice(
    flag: str, values: Sequence[str], help: str, default: str | None = None
) -> Callable[[F], F]:
    kind = click.Choice(values, case_sensitive=False)
    return click.option(flag, type=kind, default=default, help=help)


def number(
    flag: str, least: int, most: int | None, help: str, usual: int | None = None
) -> Callable[[F], F]:
    kind = click.IntRange(least, most)
    return click.option(flag, type=kind, default=usual, metavar="N", help=help)


def seconds(flag: str, least: float, most: float, help: str, usual: float) -> Callable[[F], F]:
    kind = click.FloatRange(least, most)
    return click.option(flag, type=kind, default=usual, metavar="SECONDS", help=help)


def _plain_text(ctx: click.Context, param: click.Parameter, text: str | None) -> str | None:
    if text and not is_printable(text):
        raise click.BadParameter("it must be printable text.")
    return text


def _tags(ctx: click.Context, param: click.Parameter, text: str | None) -> tuple[float, ...] | None:
    if text is None:
        return None
    from twenty_one.app.wording.counting import read_tags

    tags, told = read_tags(text)
    if told:
        click.echo(told, err=True)
    return tags


def _indices(ctx: click.Context, param: click.Parameter, text: str | None) -> str | None:
    if text is None:
        return None
    from twenty_one.analysis.counting.plays import SETS
    from twenty_one.app.wording.counting import read_set

    if text not in SETS and os.path.lexists(at_home(text) or ""):
        return text

    if not (named := read_set(text)):
        raise click.BadParameter(f"{quoted(text)} is no file, nor one of {', '.join(SETS)}.")
    return named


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
bots = number("--bots", 0, 7, "Add computer players.")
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
    "--period", metavar="PERIOD", help="today, week, month, year, all, 10d or a first day."
)
coach_sees = choice(
    "--coach-sees", ["hand", "shoe"], "Judge by the hand and up card, or by every card shown."
)
count = click.option(
    "--count",
    "tags",
    metavar="SYSTEM",
    callback=_tags,
    help="hi-lo, ko, hi-opt-1, hi-opt-2, omega-2, zen, halves, red-7, or your tags.",
)
indices = click.option(
    "--indices",
    metavar="SET",
    callback=_indices,
    help="Index plays: none, top, all, illustrious, or a file of your own.",
)
standard = together(coach_sees, count, indices)
dealer = click.option("--dealer", metavar="NAME", help="Whose shift it is.")
level = choice(
    "--level",
    ["casual", "trainee"],
    "A trainee calls totals and works out payouts.",
    default="casual",
)
study = together(rules, one_player, db)
report = together(as_json, click.option("--plain", is_flag=True, expose_value=False, hidden=True))
game = together(rules, bots, seed, cards, db, no_save)
looks = together(
    plain,
    as_json,
    words,
    ascii_only,
    choice("--speed", SPEED_NAMES, "How quickly cards arrive on the full screen."),
    choice("--theme", THEME_NAMES, "The full screen's colours."),
)
face = together(
    looks,
    click.option("--brief/--full", default=None, help="Line by line: say less, or everything."),
    choice(
        "--coach", ["quiet", "warn", "off"], "warn offers a second thought before a costly move."
    ),
    standard,
    click.option("--quiz/--no-quiz", default=None, help="Be asked for the count now and then."),
)


def saved_at(given: dict[str, Any]) -> Path | None:
    """The database, unless the options say that nothing is saved."""
    is_saved = not given.get("no_save") and given.get("cards") is None
    return database_path(given["db"]) if is_saved else None


def command_name() -> str:
    """What to type here. PowerShell reads 21 as a number."""
    return "twenty-one" if sys.platform == "win32" else "21"


def at_home(path: str | None) -> str | None:
    """With ~ expanded, which no shell on Windows does."""
    return path and os.path.expanduser(path)  # noqa: PTH111 (Path's raises for an unknown user)
